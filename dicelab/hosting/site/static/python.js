// The page's end of Python, which starts once for all the pages of this tab.
import { fail, loaded, loading, warn } from "./notice.js";

const megabytes = (size) => `${Math.max(0.1, size / 1e6).toFixed(1)} MB`;
const waiting = new Map(), watchers = new Set();
let worker, asked = 0, isUp = false;

// Panels watch this as they would a Jupyter kernel.
const statusChanged = { connect: (it) => watchers.add(it), disconnect: (it) => watchers.delete(it) };
export const kernel = { statusChanged, isFetching: false, hear() {} };

function stopped(why) {
  worker.terminate();
  isUp = false;
  if (watchers.size) watchers.forEach((watcher) => watcher(kernel, "dead"));
  else fail(dicelabTroubles[why]);
}

const NEWS = {
  arrived([size, total]) {
    if (size < total) loading(`Please wait. Getting dicelab (${megabytes(total)})…`, size / total);
    else loading("Please wait. Starting…");
  },
  stopped,
  fetching(size) {
    kernel.isFetching = size > 0;
    if (size) loading(`Getting what that needs (${megabytes(size)})…`);
    else loaded();
  },
  unkept: () => warn("This browser could not keep the record board. Press Download CSV before you leave."),
  answers(number) {
    waiting.get(number)();
  },
  json(text, { buffers }) {
    const message = JSON.parse(text);
    if (!message.answers) return kernel.hear(message, buffers);
    isUp = true;
    waiting.get(message.answers)(message);
  },
};

export function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => stopped("download");
  worker.onmessage = ({ data }) => NEWS[data.kind](data.value, data);
}

export const send = (message, buffers = []) => worker.postMessage({ text: JSON.stringify(message), buffers });

export const useSaved = () => worker.postMessage({ isSaved: true });

function ask(post) {
  const number = (asked += 1);
  post(number);
  return new Promise((answer) => waiting.set(number, answer)).finally(() => waiting.delete(number));
}

export const runCells = (sources) => ask((number) => send({ asked: number, sources }));

// Once Python has answered all that was sent, or is plainly busy with something long.
export const caughtUp = () =>
  isUp && Promise.race([ask((echo) => worker.postMessage({ echo })), new Promise((go) => setTimeout(go, 3000))]);
