// Keep one lesson's drawer in this browser, and tell Python what is there.
// In JupyterLab the extension keeps it in the notebook, and only unheard typing is kept here.

function initialize({ model }) {
  const kept = () => model.get("dicelab_kept");
  const { id, key, nearby, user, in_notebook } = kept();
  // On a page with stages, each class has drawers of its own.
  const audience = window.dicelabAudience ?? { suffix: "", name: () => "", names: () => [] };
  const drawerOf = (name) => `dicelab work/${user}/${name}${audience.suffix}`;
  const DRAWER = drawerOf(key), TYPED = `dicelab typed/${user}/${key}${audience.suffix}`;
  const unheard = {};
  let written = "", trouble = "";

  function read(name) {
    try {
      return JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  }

  // Gives what went wrong, if anything.
  function write(name, value) {
    try {
      if (value) localStorage.setItem(name, JSON.stringify(value));
      else localStorage.removeItem(name);
      return "";
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "off";
    }
  }

  function keepTyping() {
    const { stamp } = kept().drawer;
    write(TYPED, Object.keys(unheard).length && { stamp, panels: unheard });
  }

  const sendDrawer = () => post(model, { drawer: read(DRAWER), written });

  function keep() {
    const { drawer, met } = kept();
    if (Object.keys(unheard).length) keepTyping();
    if (in_notebook || [met, written, ""].includes(drawer.stamp)) return;
    // Write only over what Python has seen. Anything else is another tab's, and must be met first.
    const there = read(DRAWER);
    const its = (typeof there?.stamp === "string" && there.stamp) || "none";
    if (there && ![met, written].includes(its)) return sendDrawer();
    const wrong = write(DRAWER, drawer);
    if (!wrong) written = drawer.stamp;
    if (wrong !== trouble) post(model, { trouble: (trouble = wrong) });
  }

  const surroundings = (is_arriving = false) => ({
    class_name: audience.name(),
    names: audience.names(),
    nearby: nearby.map((name) => read(drawerOf(name))?.work).filter((work) => typeof work === "string"),
    is_arriving,
    is_sent_to_race: is_arriving && Boolean(audience.isSentToRace),
    is_back_from_race: is_arriving && Boolean(audience.isBackFromRace),
  });
  const lookAround = () => post(model, { surroundings: surroundings() });

  function onStorage(event) {
    if (event.key === DRAWER && event.newValue) sendDrawer();
    else if (nearby.map(drawerOf).includes(event.key)) lookAround();
  }

  // Panels and the banner reach this even when Python has gone.
  (window.dicelabKeepers ??= new Map()).set(id, {
    isSafe: () => !trouble && kept().is_whole,
    inNotebook: in_notebook,
    hasWork: () => Boolean(kept().drawer.work),
    save: () => saveFile(kept().file, kept().drawer.work),
    lookAround,
    prompts: () => model.get("prompts"),
    askForPrompts: () => post(model, { prompts: true }),
    typed(panel, message) {
      if (!message && !unheard[panel]) return;
      if (message) unheard[panel] = message;
      else delete unheard[panel];
      keepTyping();
    },
  });

  // JupyterLab can take the query off the address, so its extension holds on to it.
  const hello = { link: window.dicelabLink ?? location.search, typed: read(TYPED) };
  write(TYPED, null);
  if (!in_notebook) {
    trouble = write(TYPED, " ") || write(TYPED, null);
    Object.assign(hello, { drawer: read(DRAWER), trouble, surroundings: surroundings(true) });
    addEventListener("storage", onStorage);
  }
  model.on("change:dicelab_kept", keep);
  model.on("change:prompts", () => document.dispatchEvent(new Event("dicelab-prompts")));
  post(model, hello);
  document.dispatchEvent(new Event("dicelab-keeper"));
  keep();
  return () => {
    removeEventListener("storage", onStorage);
    window.dicelabKeepers.delete(id);
  };
}

export default { initialize };
