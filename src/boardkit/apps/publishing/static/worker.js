// Starts Python on the page's parts, then answers calls one at a time. It is a classic worker, since a page opened
// from a disk may start no other kind.

const RUNTIME = "https://runtime.invalid/";

/** The files of a part, as `parts.py` packed them. */
async function unpacked(text) {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(index.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

async function startPython({ runtime, ...parts }) {
  const files = await unpacked(runtime);
  const load = (name) => import(URL.createObjectURL(new Blob([files.get(name)], { type: "text/javascript" })));
  // Pyodide only logs a failure to compile, and then waits for ever.
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm"))) throw new Error("WebAssembly");
  // It fetches its own files, and takes a worker that can import scripts for one that cannot import modules.
  self.fetch = async (address) =>
    new Response(files.get(String(address).slice(RUNTIME.length)), { headers: { "content-type": "application/wasm" } });
  self.importScripts = undefined;
  const { loadPyodide } = await load("pyodide.mjs");
  const python = await loadPyodide({
    indexURL: RUNTIME,
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/library" },
  });
  for (const part of Object.values(parts)) {
    for (const [name, bytes] of await unpacked(part)) {
      python.FS.mkdirTree(name.slice(0, name.lastIndexOf("/") + 1));
      python.FS.writeFile(name, bytes);
    }
  }
  python.pyimport("importlib").invalidate_caches();
  return python.pyimport("boardkit.apps.publishing.calls").answer;
}

self.onmessage = ({ data: parts }) => {
  const started = startPython(parts);
  self.onmessage = async ({ data: request }) => {
    try {
      const answer = await started;
      self.postMessage(answer(request));
    } catch (error) {
      self.postMessage(JSON.stringify({ error: String(error.message), fatal: true }));
    }
  };
};
