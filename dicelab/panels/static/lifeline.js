// Say so when the kernel goes away, and offer the pupil's work as a file.

const ENDED = ["dead", "restarting", "autorestarting", "terminating"];

function advice(keepers) {
  if (!keepers.length) return "Reload the page. If dicelab has stopped, start it again first.";
  if (!keepers.every((each) => each.isSafe())) return "Press Save my work, then reload the page and open that file.";
  const wait = keepers[0].inNotebook
    ? "Your work is kept in the notebook."
    : "Your work is kept, and the page will come back by itself when it can.";
  return `${wait} If nothing happens, press Save my work, then start dicelab again or open your link again.`;
}

function lifeline(model, el, keeper) {
  const wholePage = "dicelab" in document.body.dataset;
  const home = wholePage ? document.body : el;
  const banner = () => home.querySelector(":scope > .dl-lost");
  const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });
  let ended = false;

  function warn(what) {
    if (!banner()) {
      const note = Object.assign(document.createElement("div"), { className: "dl-lost" });
      note.setAttribute("role", "alert");
      home.prepend(note);
    }
    const keepers = wholePage ? [...(window.dicelabKeepers?.values() ?? [])] : [keeper()].filter(Boolean);
    const some = keepers.filter((each) => each.hasWork());
    banner().textContent = `${what} ${advice(keepers)} `;
    if (some.length) banner().append(button("Save my work", () => some.forEach((each) => each.save())), " ");
    if (wholePage) banner().append(button("Reload", () => location.reload()));
    const isSafe = keepers.length > 0 && keepers.every((each) => each.isSafe());
    document.dispatchEvent(new CustomEvent("dicelab-lost", { detail: { ended, isSafe } }));
  }

  const well = () => ended || banner()?.remove();
  const kernel = model.widget_manager?.kernel;
  const onStatus = (_, status) => {
    if (!ENDED.includes(status)) return;
    ended = true;
    warn("This page has stopped.");
  };
  const onConnection = (_, status) =>
    status === "connected" ? well() : ended || warn("This page has lost its connection.");
  kernel?.statusChanged.connect(onStatus);
  kernel?.connectionStatusChanged?.connect(onConnection);
  return {
    well,
    silent: () => ended || kernel?.isFetching || warn("This page is not answering."),
    close() {
      kernel?.statusChanged.disconnect(onStatus);
      kernel?.connectionStatusChanged?.disconnect(onConnection);
    },
  };
}
