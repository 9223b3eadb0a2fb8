// Starts Python with the page's files, then answers calls one at a time. `python.js` puts Pyodide's script before it.
/* global pyodideLoader, pyodideModule */

const RUNTIME = "https://runtime.invalid/";

function writeFiles(disk, { files, bytecode }) {
  disk.mkdir("/bytecode");
  bytecode.forEach((batch, at) => disk.writeFile(`/bytecode/${at}`, batch, { canOwn: true }));
  const paths = [...files.keys()];
  for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/") + 1)))) disk.mkdirTree(folder);
  for (const path of paths) disk.writeFile(path, files.get(path), { canOwn: true });
}

async function startPython(runtime, library) {
  // Validate the WebAssembly first: if it fails to compile, Pyodide only logs the error and then hangs.
  if (!WebAssembly.validate(runtime.get("pyodide.asm.wasm"))) throw new Error("WebAssembly");
  // Serve Pyodide's fetches from memory. Hide `importScripts`, or Pyodide refuses to run in a classic worker.
  self.fetch = async (address) =>
    new Response(runtime.get(String(address).slice(RUNTIME.length)), {
      headers: { "content-type": "application/wasm" },
    });
  self.importScripts = undefined;
  const python = await pyodideLoader()({
    indexURL: RUNTIME,
    lockFileContents: new TextDecoder().decode(runtime.get("pyodide-lock.json")),
    createPyodideModule: pyodideModule(),
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/library" },
    fsInit: async (disk) => writeFiles(disk, await library),
  });
  return {
    answer: python.pyimport("boardkit.apps.publishing.calls").answer,
    takeNewBytecode: python.pyimport("sitecustomize").take_new,
  };
}

function handOver(batch) {
  if (!batch) return;
  const bytes = batch.toJs();
  batch.destroy();
  self.postMessage(bytes, [bytes.buffer]);
}

async function serve(request, started, keepsBytecode) {
  try {
    const { answer, takeNewBytecode } = await started;
    const reply = answer(request);
    if (keepsBytecode) handOver(takeNewBytecode());
    self.postMessage(reply);
  } catch (error) {
    self.postMessage(JSON.stringify({ error: String(error.message), fatal: true }));
  }
}

// The first message holds Pyodide, the second holds the other files, and each later one is a call.
self.onmessage = ({ data: { runtime, keepsBytecode } }) => {
  const library = new Promise((resolve) => {
    self.onmessage = ({ data }) => (typeof data === "string" ? serve(data, started, keepsBytecode) : resolve(data));
  });
  const started = startPython(runtime, library);
};
