// Say so when the kernel goes away, and remember in this tab what is needed to carry on.

const ENDED = ["dead", "restarting", "autorestarting", "terminating"];

function remembered(key, text) {
  try {
    if (text !== undefined) sessionStorage.setItem(`dicelab ${key}`, text);
    return sessionStorage.getItem(`dicelab ${key}`);
  } catch {
    return null; // Storage is off or full. The text is still on the page.
  }
}

// What an earlier kernel left in this tab. It is set aside before this kernel writes over it.
// Tallies add up, so that tapping on after a reload loses nothing; for races the latest counts.
function leftBehind(key, owner) {
  if (remembered(`${key} owner`) !== owner) {
    const [last, older] = [remembered(key) ?? "", remembered(`${key} earlier`) ?? ""];
    remembered(`${key} earlier`, key.startsWith("results") ? older + last : last || older);
    remembered(key, "");
    remembered(`${key} owner`, owner);
  }
  return remembered(`${key} earlier`);
}

function lifeline(model, el) {
  const wholePage = "dicelab" in document.body.dataset;
  const home = wholePage ? document.body : el;
  const banner = () => home.querySelector(":scope > .dl-lost");
  let ended = false;

  function warn(what) {
    if (!banner()) {
      const note = Object.assign(document.createElement("div"), { className: "dl-lost" });
      note.setAttribute("role", "alert");
      home.prepend(note);
    }
    banner().textContent =
      `${what} Reload the page, and you will be offered your race or results back. ` +
      "If dicelab has stopped, first copy the resume or results text, then start dicelab again and paste it in. ";
    if (wholePage) {
      const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
      reload.onclick = () => location.reload();
      banner().append(reload);
    }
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
  kernel?.connectionStatusChanged.connect(onConnection);
  return {
    well,
    silent: () => ended || warn("This page is not answering."),
    close() {
      kernel?.statusChanged.disconnect(onStatus);
      kernel?.connectionStatusChanged.disconnect(onConnection);
    },
  };
}
