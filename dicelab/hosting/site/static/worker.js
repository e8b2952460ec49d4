// Python's thread: downloads and starts Pyodide, and hands the page's messages to the kernel in turn.
import plan from "./plan.js";

const HOME = new URL("../..", location), BOARD = "/dicelab";
const START = `
import sys
sys.path.insert(0, "/core")
from dicelab.hosting.site.inside.kernel import Kernel
from dicelab.hosting.site.inside.libraries import Libraries
from pyodide.ffi import to_js

def start(post, fetch, *libraries):
    Libraries(libraries, lambda name: fetch(name).to_bytes(), "/core")
    kernel = Kernel(lambda text, *files: post(text, *map(to_js, files)))
    return lambda text, *files: kernel.receive(text, [each.to_bytes() for each in files])
start`;
const tell = (kind, value, more) => postMessage({ kind, value, ...more });
const addressOf = ({ path }) => new URL(path, HOME).href;
const total = Object.values(plan.parts).reduce((sum, { size }) => sum + size, 0);
const held = {}, fetched = new Set(), fetchAside = fetch;
let arrived = 0, isFetching = 0;

async function download(name, part) {
  const counted = new TransformStream({
    transform(piece, out) {
      tell("arrived", [(arrived += piece.length), total]);
      out.enqueue(piece);
    },
  });
  try {
    const { body } = await fetch(addressOf(part));
    const whole = await new Response(body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    return [name, new Blob([whole], { type: name.endsWith(".mjs") ? "text/javascript" : "application/wasm" })];
  } catch {
    // A school's filter may have sent a page of its own, which must not stay in the browser's cache.
    fetch(addressOf(part), { cache: "reload" }).catch(() => {});
    throw "download";
  }
}

// The service worker saves what passes through it.
const store = (library, cache = "force-cache") => fetchAside(addressOf(library), { cache }).catch(() => {});

// An import cannot wait for a promise, and in WebKit a request that blocks passes by the offline store.
async function holdSaved() {
  for (const [name, library] of Object.entries(plan.libraries)) {
    held[name] ??= await caches.match(addressOf(library)).then((saved) => saved?.blob()).catch(() => null);
    if (!held[name] && fetched.has(library)) store(library); // It came before there was a store.
  }
}

function fetchLibrary(name) {
  const request = new XMLHttpRequest(), library = plan.libraries[name];
  tell("fetching", (isFetching = library.size));
  try {
    if (held[name]) return new FileReaderSync().readAsArrayBuffer(held[name]);
    request.open("GET", addressOf(library), false);
    request.responseType = "arraybuffer";
    request.send();
    const isWhole = request.response.byteLength === library.size;
    fetched.add(library);
    store(library, isWhole ? "force-cache" : "reload");
    if (isWhole) return request.response;
  } catch {
    // The panel says so.
  }
  return new ArrayBuffer(0);
}

async function startPyodide(files) {
  // Pyodide is given what was downloaded, and can fetch nothing else.
  self.fetch = async (address) => new Response(files[String(address).split("/").pop()]);
  // It would wait for ever if this failed.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => tell("stopped", error instanceof WebAssembly.CompileError ? "old" : "start"));
  const load = (name) => import(URL.createObjectURL(files[name]));
  const [{ loadPyodide }, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const env = { DICELAB_DATA: BOARD, DICELAB_SITE: HOME.href, PYTHONDONTWRITEBYTECODE: "1" };
  return loadPyodide({ indexURL: HOME.href, createPyodideModule: module.default, lockFileContents: plan.lock, env });
}

// The record board's file is kept in IndexedDB, and this tab's copy follows any other's.
async function keepBoard({ FS }) {
  const others = new BroadcastChannel("dicelab record board");
  const sync = (isReading) => new Promise((done) => FS.syncfs(isReading, (error) => done(!error))).catch(() => false);
  const changedAt = () => FS.analyzePath(`${BOARD}/records.sqlite`).object?.mtime;
  let keptAt;
  const read = () => sync(true).then(() => (keptAt = changedAt()));
  FS.mkdir(BOARD);
  FS.mount(FS.filesystems.IDBFS, {}, BOARD);
  others.onmessage = () => inTurn(read);
  await read();
  return async () => {
    if (changedAt() === keptAt) return;
    keptAt = changedAt();
    if (await sync(false)) others.postMessage("changed");
    else tell("unkept");
  };
}

async function start() {
  const files = Object.fromEntries(await Promise.all(Object.entries(plan.parts).map((each) => download(...each))));
  const python = await startPyodide(files);
  python.unpackArchive(await files["dicelab.zip"].arrayBuffer(), "zip", { extractDir: "/core" });
  const post = (text, ...buffers) => tell("json", text, { buffers });
  const receive = python.runPython(START)(post, fetchLibrary, ...Object.keys(plan.libraries));
  return { receive, saveBoard: await keepBoard(python) };
}

function fail(why) {
  console.error(why);
  tell("stopped", why === "download" ? why : "start");
}

let kernel, turn = start().then((started) => (kernel = started), fail);
const inTurn = (task) => (turn = turn.then(() => kernel && task()).catch(fail));

onmessage = ({ data: { echo, isSaved, text, buffers } }) =>
  inTurn(async () => {
    if (echo) return tell("answers", echo);
    if (isSaved) return holdSaved();
    kernel.receive(text, ...buffers);
    if (isFetching) tell("fetching", (isFetching = 0));
    await kernel.saveBoard();
  });
