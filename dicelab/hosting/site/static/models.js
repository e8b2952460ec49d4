// Puts a page's widgets on it. Their scripts are anywidget's, and are given the models that it would give.
import keeper from "./keeper.js";
import panel from "./panel.js";
import { kernel, send } from "./python.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";

function modelOf(id, state) {
  const listeners = [];
  const emit = (event, ...details) => listeners.forEach(([name, listener]) => name === event && listener(...details));
  return {
    widget_manager: { kernel },
    get: (name) => state[name],
    on: (name, listener) => listeners.push([name, listener]),
    send: (content, _, buffers) => send({ model: Number(id), content }, buffers),
    hear({ content, state: changes }, buffers) {
      if (content) return emit("msg:custom", content, buffers);
      Object.assign(state, changes);
      for (const name in changes) emit(`change:${name}`);
    },
  };
}

// Each code cell's opening comment, and the elements that were built for it.
function builtCells() {
  const walk = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_COMMENT), cells = [];
  while (walk.nextNode()) {
    if (walk.currentNode.data !== "dicelab cell") continue;
    const elements = [];
    for (let node = walk.currentNode; node && node.data !== "dicelab end"; node = node.nextSibling) {
      if (node.nodeType === Node.ELEMENT_NODE) elements.push(node);
    }
    cells.push({ comment: walk.currentNode, elements });
  }
  return cells;
}

// For a teacher's cell that shows something new each time.
function afresh({ text, data = {} }) {
  if (data[WIDGET]) return make("div", { className: "output widget panel" });
  if ("text/html" in data) return make("div", { className: "prose", innerHTML: data["text/html"] });
  return make("pre", { className: "printed", tabIndex: 0 }, text ?? Object.values(data)[0]);
}

let models = {}, endings = [];
kernel.hear = (message, buffers) => models[message.model]?.hear(message, buffers);

export function startKeepers({ models: states }) {
  models = Object.fromEntries(Object.entries(states).map(([id, state]) => [id, modelOf(id, state)]));
  endings = Object.values(models).filter((model) => model.get("dicelab_kept")).map((model) => keeper.initialize({ model }));
}

export function showPanels({ cells }, built) {
  builtCells().forEach(({ comment, elements }, place) => {
    const { outputs, sum } = cells[place];
    if (sum !== built[place].sum) {
      elements.forEach((each) => each.remove());
      comment.after(...(elements = outputs.map(afresh)));
    }
    const holders = elements.filter((each) => each.matches(".output.panel"));
    for (const view of outputs.map((each) => each.data?.[WIDGET]).filter(Boolean)) {
      const el = make("div");
      holders.shift().replaceChildren(el);
      endings.push(panel.render({ model: models[view.model_id], el }));
    }
  });
}

export function takeDown() {
  endings.splice(0).forEach((end) => end());
  models = {};
}
