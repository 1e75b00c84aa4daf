// Runs the game on Pyodide, away from the page, so that the page never freezes while a rule or a bot is at work.

const SITE = new URL("../../", import.meta.url);
const MEGABYTE = 1e6;

/** @param {FromTheWorker} message */
const tell = (message) => self.postMessage(message);

/**
 * Fetches all the large files at once, and tells how far it has come.
 * @param {Exported["downloads"]} downloads
 * @returns {Promise<Record<string, Blob>>}
 */
async function download(downloads) {
  const total = Object.values(downloads).reduce((sum, each) => sum + each.bytes, 0);
  let done = 0;
  const one = async (/** @type {string} */ name) => {
    const { path, bytes } = downloads[name];
    const response = await fetch(new URL(path, SITE));
    if (!response.ok || !response.body) throw new Error(`The host does not have ${path} (${response.status}).`);
    const counter = new TransformStream({
      transform(part, onward) {
        done += part.length;
        const words = `Fetching the game: ${(done / MEGABYTE).toFixed(1)} of ${(total / MEGABYTE).toFixed(1)} MB`;
        tell({ type: "progress", words, part: done / total });
        onward.enqueue(part);
      },
    });
    const blob = await new Response(response.body.pipeThrough(counter)).blob();
    if (blob.size !== bytes) throw new Error(`${path} on the host is not the file that was exported.`);
    return [name, blob];
  };
  return Object.fromEntries(await Promise.all(Object.keys(downloads).map(one)));
}

/**
 * @param {Exported["downloads"]} downloads
 * @param {Record<string, Blob>} files
 */
async function startPython(downloads, files) {
  // Pyodide asks for its files by their usual names. It gets those that are here already, and the type that a browser
  // demands of WebAssembly, which not every host sends.
  self.fetch = async (address) => {
    const file = files[String(address).split("/").at(-1) ?? ""];
    return new Response(file, { status: file ? 200 : 404, headers: { "content-type": "application/wasm" } });
  };
  const load = (/** @type {string} */ name) => import(new URL(downloads[name].path, SITE).href);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(load),
  );
  const pyodide = await loadPyodide({ indexURL: SITE.href, createPyodideModule, env: { JUNK_RULES_CACHE: "off" } });
  pyodide.unpackArchive(await files["engine.zip"].arrayBuffer(), "zip");
  return pyodide;
}

/**
 * @param {string} exported the text of game.json
 * @returns {Promise<{answer(request: string): string}>} the `Host` of tables/in_a_worker.py
 */
async function startHost(exported) {
  const { downloads } = /** @type {Exported} */ (JSON.parse(exported));
  const files = await download(downloads);
  tell({ type: "progress", words: "Starting the engine", part: null });
  const { Host } = (await startPython(downloads, files)).pyimport("junk_rules.tables.in_a_worker");
  tell({ type: "progress", words: "Reading the cards", part: null });
  const host = Host(exported);
  tell({ type: "ready" });
  return host;
}

/** @type {ReturnType<typeof startHost> | null} */
let starting = null;
let timer = 0;

/** @param {{type: string, text?: string}} request The first has the text of game.json. The rest are for the host. */
async function receive(request) {
  try {
    starting ??= startHost(request.text ?? "");
    const host = await starting;
    if (request.type === "load") return;
    clearTimeout(timer);
    const { wait, ...answer } = JSON.parse(host.answer(JSON.stringify(request)));
    tell({ type: "answer", asked: request.type, ...answer });
    if (wait !== null) timer = setTimeout(() => receive({ type: "tick" }), wait * 1000);
  } catch (error) {
    const lines = String(error instanceof Error ? error.message : error).trim();
    tell({ type: "broken", text: lines.split("\n").at(-1) ?? "" });
  }
}

self.addEventListener("message", (event) => receive(event.data));
