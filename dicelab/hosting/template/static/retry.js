// anywidget gives a panel 2 s to start. One that takes longer is drawn, but never hears Python again.
{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(Math.max(ms, 120000));
}

// On a very busy computer the widget manager can give up while the page is still loading, and
// if the kernel has gone by then, Voila shows each widget as plain text.
// Nothing has been entered by then, so load again, and after a few tries say so plainly.
{
  const tries = history.state?.tries ?? 0;
  const widgets = [...document.querySelectorAll(".output.widget")];
  const isPanel = (widget) => widget.classList.contains("panel");
  const isDrawn = (widget) => widget.querySelector(isPanel(widget) ? ".dl" : ".jupyter-widgets");
  const hasFailed = (widget) =>
    widget.textContent.startsWith("Error displaying widget") ||
    (widget.querySelector(".jp-RenderedText") && !widget.querySelector(".jupyter-widgets"));
  const watch = setInterval(() => {
    const failed = widgets.filter(hasFailed);
    const lost = failed.some(isPanel) || (failed.length > 0 && failed.length === widgets.length);
    if (!lost && !widgets.every((each) => isDrawn(each) || hasFailed(each))) return;
    clearInterval(watch);
    const again = lost && tries < 3;
    history.replaceState({ tries: again ? tries + 1 : 0 }, "");
    for (const each of failed) {
      each.textContent = again ? "Loading again…" : "This part did not load. Wait a minute, then reload the page.";
      each.hidden = !lost; // The notebook closed it, as a progress bar does when it is full.
    }
    if (again) location.reload();
  }, 500);
}
