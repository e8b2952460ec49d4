// Start a notebook's panels when it opens, and again when its kernel or its lesson is new.

import { NAMES, codeCells, fits, isOwn, usesDicelab } from "./own-cells.js";
import { dropUntrustedScripts, isLive, showStills } from "./saved.js";
import { keepWork, sendWork } from "./work.js";

// Python would import a dicelab.py that lay beside the notebook. Afterwards, that folder comes last.
const SHUT_FOLDER = '__import__("sys").path[:] = filter(None, __import__("sys").path)';
const OPEN_FOLDER = '__import__("sys").path.append("")';
const isReady = (name) => `1 / (${name}.__module__ == "dicelab.widgets")`; // an error if not

const CHANGED = "It has been added or changed, so dicelab has not run it. Read it, click in it, and press Shift + Enter.";
const NOTES = {
  maker: `Run this cell to start the panels. ${CHANGED}`,
  panel: `Run this cell to start its panel. ${CHANGED}`,
  missing: "The cell that starts the panels has gone. Add a code cell above this one, type this in it, and run it:\n\n",
};

const clearNote = (cell) => cell.node.querySelector(".dl-note")?.remove();

function leaveNote(cell, words) {
  clearNote(cell);
  const note = Object.assign(document.createElement("p"), { className: "dl-note", textContent: words });
  note.setAttribute("role", "status");
  cell.node.prepend(note);
  if (!isOwn(cell)) cell.inputHidden = false; // Nobody should run what they cannot see.
}

// A new kernel knows nothing of the outputs on the page, whatever their numbers say.
function markAsNotRun(notebook) {
  showStills(notebook.model);
  for (const cell of codeCells(notebook)) {
    cell.toggleClass("dl-not-run", !isOwn(cell) && cell.model.executionCount !== null);
  }
}

// Runs code out of sight, and gives the names that dicelab has made already, as after a reload.
async function quietly(kernel, code) {
  const user_expressions = Object.fromEntries(Object.keys(NAMES).map((name) => [name, isReady(name)]));
  const { content } = await kernel.requestExecute({ code, silent: true, user_expressions }).done;
  return Object.keys(NAMES).filter((name) => content.user_expressions?.[name].status === "ok");
}

async function startPanels(panel, CodeCell) {
  const { content: notebook, context, sessionContext } = panel;
  const kernel = sessionContext.session?.kernel;
  if ((await kernel?.info)?.language_info.name !== "python") return;
  if (!codeCells(notebook).some(isOwn)) return;
  // A cell is looked at again as it is sent, as it may have been changed, or sent by Run All.
  const isRunning = (cell) => cell.model.executionState === "running";
  const isDue = (cell) => !cell.isDisposed && isOwn(cell) && !isRunning(cell);
  const run = (cell) => isDue(cell) && CodeCell.execute(cell, sessionContext);
  const those = (pattern) => codeCells(notebook).filter((cell) => fits(cell, pattern));
  sendWork(panel);
  const ready = await quietly(kernel, SHUT_FOLDER);
  try {
    codeCells(notebook).forEach(clearNote);
    if (!ready.length) markAsNotRun(notebook);
    for (const [name, { makes, shows, mayMake, mayShow, example }] of Object.entries(NAMES)) {
      const [own] = those(makes), [changed] = those(mayMake), panels = those(shows);
      if (!ready.includes(name) && own) {
        if ((await run(own))?.content?.status !== "ok") continue;
      } else if (!ready.includes(name)) {
        const cell = changed ?? panels[0];
        if (cell) leaveNote(cell, changed ? NOTES.maker : NOTES.missing + example(context.path));
        if (cell && panels.length) notebook.scrollToCell(cell).catch(() => {});
        continue;
      }
      for (const cell of panels) await run(cell);
      const waiting = those(mayShow).filter((cell) => !isOwn(cell) && !isRunning(cell) && !isLive(cell));
      for (const cell of waiting) leaveNote(cell, NOTES.panel);
    }
  } finally {
    await quietly(kernel, OPEN_FOLDER);
  }
}

function dress({ content: notebook }) {
  notebook.addClass("dl-notebook");
  for (const cell of notebook.widgets) {
    const tags = cell.model.getMetadata("tags");
    if (Array.isArray(tags)) cell.node.dataset.tags = tags.join(" ");
  }
  // JupyterLab would take an explorer's arrow keys to move between cells.
  notebook.node.addEventListener("keydown", (event) => {
    if (event.key?.startsWith("Arrow") && event.target.closest(".jupyter-widgets")) event.stopPropagation();
  });
}

export async function open(panel, { CodeCell, NotebookActions, commands, contents }) {
  const { context, sessionContext, content: notebook } = panel;
  await context.ready;
  const { model } = context;
  dropUntrustedScripts(model);
  let queue = Promise.resolve();
  const start = () =>
    (queue = queue
      .then(() => startPanels(panel, CodeCell))
      .catch((error) => console.warn("dicelab could not start its panels.", error)));
  keepWork(panel, { NotebookActions, contents }, start);
  if (!usesDicelab(notebook)) return;
  dress(panel);
  const sources = () => JSON.stringify([...model.cells].map((cell) => cell.sharedModel.getSource()));
  const asOpened = sources();
  showStills(model);

  function onRun(_, { notebook: where, cell, success }) {
    if (where !== notebook) return;
    clearNote(cell);
    cell.removeClass("dl-not-run");
    if (success && Object.values(NAMES).some(({ mayMake }) => fits(cell, mayMake))) start();
    // A slip stops Run All, which has already cleared the panels below it, Hand in among them.
    const isCleared = (each) => fits(each, NAMES.lesson.shows) && !each.model.outputs.length;
    if (!success && !isOwn(cell) && codeCells(notebook).some(isCleared)) setTimeout(start, 500);
  }
  NotebookActions.executed.connect(onRun, panel); // This ends when the panel is disposed of.

  // Run All would leave a pupil at the foot of the lesson, under its answers.
  commands.commandExecuted.connect(async (_, { id, result }) => {
    if (!/^notebook:(run-all-cells|restart-run-all)$/.test(id) || !panel.isVisible || !(await result)) return;
    notebook.activeCellIndex = 0;
    notebook.scrollToItem(0).catch(() => {});
  }, panel);

  await sessionContext.ready;
  let restarted = false;
  sessionContext.statusChanged.connect((_, status) => {
    if (status.endsWith("restarting")) restarted = true;
    else if (restarted && status === "idle") {
      restarted = false;
      start();
    }
  }, panel);
  sessionContext.kernelChanged.connect(start, panel);
  await start();
  await sessionContext.session?.kernel?.spec; // JupyterLab writes this into the notebook.
  if (!model.isDisposed && sources() === asOpened) model.dirty = false; // Opening is not an edit.
}
