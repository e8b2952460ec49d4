// On a very busy computer the widget manager can give up while the page is still loading, and
// if the kernel has gone by then, Voila shows each panel as plain text.
// Nothing has been entered by then, so load again, and after a few tries say so plainly.
{
  const tries = history.state?.tries ?? 0;
  const panels = [...document.querySelectorAll(".output")].filter((each) =>
    each.textContent.includes("application/vnd.jupyter.widget-view+json"),
  );
  const hasFailed = (panel) =>
    panel.textContent.startsWith("Error displaying widget") ||
    (panel.querySelector(".jp-RenderedText") && !panel.querySelector(".jupyter-widgets"));
  const watch = setInterval(() => {
    const waiting = panels.filter((each) => !each.querySelector(".dl"));
    const failed = waiting.filter(hasFailed);
    if (waiting.length && !failed.length) return;
    clearInterval(watch);
    const again = failed.length > 0 && tries < 3;
    history.replaceState({ tries: again ? tries + 1 : 0 }, "");
    for (const each of failed) {
      each.textContent = again ? "Loading again…" : "This part did not load. Wait a minute, then reload the page.";
    }
    if (again) location.reload();
  }, 500);
}
