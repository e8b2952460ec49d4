// Gives a stage's panel the room that is left, and the largest type that fits.
// Type never goes below what the back of a room can read. Past that, the stage scrolls.
{
  const SCALES = [1.6, 1.4, 1.2, 1.1, 1, 0.95, 0.9, 0.85, 0.8];
  const root = document.documentElement;
  let step = 0, waiting;

  function measure(section) {
    section.style.setProperty("--scale", SCALES[step]);
    const shown = [...section.querySelectorAll(":scope > .output")].filter((each) => each.offsetParent && !each.matches(".tucked-away"));
    const isAlone = shown.length === 1 && shown[0] === section.lastElementChild;
    const { paddingBottom } = getComputedStyle(section), top = isAlone && shown[0].getBoundingClientRect().top + scrollY;
    const room = document.querySelector(".bar").getBoundingClientRect().top - parseFloat(paddingBottom) - top;
    section.style.setProperty("--room", isAlone ? `${Math.floor(room) - 1}px` : "");
    return root.scrollHeight <= root.clientHeight;
  }

  // Within one showing of a stage, type only shrinks, so that it does not jump with each reply.
  function fit() {
    waiting = cancelAnimationFrame(waiting);
    if (!root.isConnected || !stages.isStaged()) return;
    const { section } = stages.now(), isBoard = getComputedStyle(root).getPropertyValue("--dl-least");
    if (section.querySelector(".output:not(.tucked-away), .last")) step = Math.max(step, SCALES.indexOf(1.2));
    // Keys that are tapped again and again must not move under the finger.
    if (!isBoard || section.querySelector(".keys, .editor, .tabs:not(.trials), input[type=range]")) step = Math.max(step, SCALES.indexOf(1));
    while (!measure(section) && isBoard && step + 1 < SCALES.length) step += 1;
  }

  function afresh() {
    step = 0;
    fit();
  }

  const sizes = new ResizeObserver(() => (waiting ??= requestAnimationFrame(fit)));
  for (const each of document.querySelectorAll(".stage > .output, .stage > .prose")) sizes.observe(each);
  document.addEventListener("dicelab-stage", afresh);
  addEventListener("resize", afresh);
  document.fonts.ready.then(afresh);
  // What comes after a long question may be a short one.
  document.addEventListener("click", ({ target }) => target.closest?.("[data-onward], [data-back], [data-once]") && (step = 0));
  afresh();
}
