// On a very busy computer the widget manager can give up while the page is still loading.
// Nothing has been entered by then, so load again, and after a few tries say so plainly.
{
  const tries = history.state?.tries ?? 0;
  const watch = setInterval(() => {
    const waiting = [...document.querySelectorAll(".output:not(:has(.dl))")];
    const failed = waiting.filter((each) => each.textContent.startsWith("Error displaying widget"));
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
