// Starts Python with the page's embedded files, then answers calls one at a time. This is a classic worker, because
// a page opened from a local file is not allowed to start a module worker.

const RUNTIME = "https://runtime.invalid/";

/** Unpacks the output of `packed` in `pages.py` into a map from file name to bytes. */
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
  // Validate the WebAssembly first: if it fails to compile, Pyodide only logs the error and then hangs.
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm"))) throw new Error("WebAssembly");
  // Serve Pyodide's fetches from memory. Hide `importScripts`, or Pyodide assumes that it cannot import modules.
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
