// Keep a pupil's work in the notebook's metadata, and its panels' stills up to date.

import { usesDicelab } from "./own-cells.js";
import { dropUntrustedScripts, renewStills, showStills } from "./saved.js";

const WORK = "dicelab_work";
// The work goes as the request's metadata, so nothing from the notebook is ever run as code.
const TAKE = `get_ipython().dicelab_notebook = get_ipython().parent_header["metadata"]["${WORK}"]`;
const PAUSE = 1000;

export function sendWork({ context, sessionContext }) {
  const metadata = { [WORK]: context.model.getMetadata(WORK) ?? {} };
  sessionContext.session?.kernel?.requestExecute({ code: TAKE, silent: true, stop_on_error: false }, true, metadata);
}

// `onOtherWork` is called when the file brings in work that the kernel may not have seen.
export function keepWork(panel, { NotebookActions, contents }, onOtherWork) {
  const { context, sessionContext, content: notebook } = panel, { model } = context;
  const frames = new Map();
  let saving = Promise.resolve(), soon, reverting, writing = false, isSaving = false;

  // Two saves at once would each take the other for a change on disk.
  const save = context.save.bind(context);
  async function saveWithStills() {
    renewStills(model, frames);
    isSaving = true;
    await save().finally(() => (isSaving = false));
  }
  context.save = () => (saving = saving.catch(() => {}).then(saveWithStills));

  function saveSoon() {
    clearTimeout(soon);
    soon = setTimeout(async () => {
      if (context.isDisposed) return;
      // A cell that is waiting to run has no output, so that would be saved without its panel.
      const isWhole = ![...model.cells].some((cell) => cell.executionState === "running");
      await context.save().then(() => isWhole || whenIdle(), () => {});
    }, PAUSE);
  }

  function whenIdle() {
    if (context.isDisposed) return;
    if (sessionContext.session?.kernel?.status === "busy") setTimeout(whenIdle, PAUSE);
    else saveSoon();
  }

  function keep({ key, drawer }, isOurs) {
    const drawers = model.getMetadata(WORK) ?? {};
    if (!drawer.stamp || drawers[key]?.stamp === drawer.stamp) return;
    writing = true;
    model.setMetadata(WORK, { ...drawers, [key]: drawer });
    writing = false;
    // JupyterLab's own autosave waits two minutes. A second tab follows, but leaves the saving.
    if (isOurs && context.contentsModel?.writable) saveSoon();
  }

  // On Binder, yesterday's notebook is uploaded over today's open one. The next save would undo that.
  contents.fileChanged.connect((_, { type, newValue }) => {
    if (type !== "save" || newValue?.path !== context.path || isSaving || !usesDicelab(notebook)) return;
    clearTimeout(soon);
    clearTimeout(reverting);
    reverting = setTimeout(async () => {
      writing = true;
      await context.revert().finally(() => (writing = false));
      dropUntrustedScripts(model);
      showStills(model);
      onOtherWork();
    }, PAUSE / 2);
  }, panel);

  sessionContext.iopubMessage.connect((_, { content, parent_header }) => {
    const { frame, dicelab_kept } = (content.comm_id && content.data?.state) || {};
    if (frame?.html) frames.set(content.comm_id, frame.html);
    if (dicelab_kept?.in_notebook) keep(dicelab_kept, parent_header.session === sessionContext.session?.kernel?.clientId);
  }, panel);

  NotebookActions.executionScheduled.connect((_, { notebook: where }) => {
    if (where === notebook && model.defaultKernelLanguage === "python" && usesDicelab(notebook)) sendWork(panel);
  }, panel);

  model.metadataChanged.connect((_, { key, newValue }) => {
    if (key === WORK && newValue && !writing) onOtherWork();
  }, panel);
}
