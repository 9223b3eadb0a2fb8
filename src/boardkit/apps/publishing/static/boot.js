// This is the page's only inline script. It turns each embedded module into a blob URL, then runs `main.js`.
{
  const { modules, settings } = JSON.parse(document.getElementById("program").textContent);
  const addresses = {};
  const addressOf = (name) => {
    if (!addresses[name]) {
      const source = modules[name].replace(/from "\.\/([\w.-]+)"/g, (_, other) => `from "${addressOf(other)}"`);
      addresses[name] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return addresses[name];
  };
  const all = JSON.stringify({ ...settings, worker: modules["worker.js"] });
  modules["settings.js"] = `export const settings = ${all}`;
  import(addressOf("main.js"));
}
