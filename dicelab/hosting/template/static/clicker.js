// The keys that a clicker sends, and the board's own: blank, and full screen.
var board = (() => {
  const WAYS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
  const BLANKS = ["b", "B", "."];
  const KEEPS_KEYS = `input:not([type=file], [type=checkbox]), textarea, select, [contenteditable], [data-keys],
    [role=slider], [role=tab], [role=listbox], [role=spinbutton]`;
  const root = document.documentElement, cover = document.getElementById("blank");

  const blank = () => (cover.open ? cover.close() : cover.showModal());
  const fill = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.())?.catch(() => {});

  // A key from here or from the prompts window. True if it was one of ours.
  function press(key) {
    if (cover.open && (key in WAYS || BLANKS.includes(key))) cover.close();
    else if (key in WAYS) {
      document.querySelector("dialog[open]")?.close();
      stages.click(WAYS[key]);
    } else if (BLANKS.includes(key)) blank();
    else return false;
    return true;
  }

  function isForScrolling({ key, target }) {
    const within = target.closest(".scroll, .scrolling, pre, dialog") ?? root;
    if (["ArrowUp", "ArrowDown"].includes(key)) return within.scrollHeight > within.clientHeight;
    return ["ArrowLeft", "ArrowRight"].includes(key) && within.scrollWidth > within.clientWidth;
  }

  // A slider or menu that a finger left the focus on is not being worked by keys.
  let touched;
  addEventListener("pointerdown", ({ target }) => (touched = target.closest?.("label, .noUi-target") ?? target), true);

  // A clicker has only these, so a control gives up any that it has no use for.
  function isSpare({ key, target }) {
    if (!target.closest(".stage")) return false;
    if (BLANKS.includes(key)) return target.matches(".counting input, input[type=range]");
    return key.startsWith("Page") && (target.matches("input[type=text]") || (touched?.contains(target) && !target.matches("textarea")));
  }

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!stages.isStaged() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Tab") touched = null;
    if (target.closest(KEEPS_KEYS)) {
      if (key === "Escape" && !target.closest("dialog")) target.blur(); // so that the clicker is heard again
      if (!isSpare(event)) return;
    }
    if (isForScrolling(event) || (event.shiftKey && key in WAYS)) return;
    // A held key would run through the answers.
    if (event.repeat) return void (key in WAYS && event.preventDefault());
    if (key.toLowerCase() === "f") fill();
    else if (press(key)) event.preventDefault();
  });

  return { blank, fill, press, isBlank: () => cover.open };
})();
