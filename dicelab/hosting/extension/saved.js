// What an earlier kernel left in a notebook.

const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

// Saved widgets become stills on opening, so any other comes from this kernel.
export const isLive = (cell) => cell.model.outputs.toJSON().some((output) => output.data?.[VIEW]);

// anywidget runs the script in a saved widget as the notebook opens, whoever wrote it.
export function dropUntrustedScripts(model) {
  const code = [...model.cells].filter((cell) => cell.type === "code");
  if (code.length && code.every((cell) => cell.trusted)) return;
  const saved = Object.values(model.getMetadata("widgets")?.[STATE]?.state ?? {});
  if (saved.some((each) => /anywidget/.test(each?.model_module))) model.deleteMetadata("widgets");
}

// A saved widget would say "model not found", so show the still that was saved with it.
export function showStills(model) {
  if (model.getMetadata("widgets")) return; // Its author chose to save the widgets too.
  for (const cell of model.cells) {
    const outputs = cell.outputs?.toJSON() ?? [];
    const widgets = outputs.filter((output) => output.data?.[VIEW]);
    for (const { data } of widgets) {
      delete data[VIEW];
      data["text/plain"] = "Run this cell to use its controls.";
    }
    if (widgets.length) cell.outputs.fromJSON(outputs);
  }
}

// An export shows each panel's still, which was taken when its cell ran. `frames` has the latest.
export function renewStills(model, frames) {
  const parsed = (innerHTML) => Object.assign(document.createElement("template"), { innerHTML });
  for (const { sharedModel } of model.cells) {
    sharedModel.getOutputs?.().forEach((output, place) => {
      const html = frames.get(output.data?.[VIEW]?.model_id);
      const still = html && parsed([output.data["text/html"]].flat().join(""));
      if (!still?.content?.querySelector(".dl > .body")) return;
      still.content.querySelector(".dl > .body").replaceWith(parsed(html).content);
      const renewed = { ...output, data: { ...output.data, "text/html": still.innerHTML } };
      // A silent change is saved but not drawn, so the live panel keeps its focus.
      sharedModel.updateOutputs(place, place + 1, [renewed], "silent-change");
    });
  }
}
