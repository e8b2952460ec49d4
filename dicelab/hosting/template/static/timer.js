// A silent countdown in the corner. It runs on through stages, reloads and a trip to a race.
{
  const KEY = "dicelab timer";
  const box = document.getElementById("timer"), clock = document.querySelector(".clock");
  // In milliseconds: `ends` while it runs, or `left` while it is paused.
  let timer = forThisTab(KEY), ticking;
  const left = () => timer.left ?? Math.max(0, timer.ends - Date.now());

  function draw() {
    clearTimeout(ticking);
    clock.hidden = box.querySelector(".running").hidden = !timer;
    document.documentElement.classList.toggle("timing", Boolean(timer));
    if (!timer) return;
    const seconds = Math.ceil(left() / 1000), isPaused = "left" in timer;
    const words = seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time!";
    if (!seconds && !clock.matches(".over")) stages.announce("Time is up.");
    clock.firstChild.textContent = words;
    clock.ariaLabel = `Timer: ${words}${isPaused ? ", paused" : ""}`;
    clock.className = `clock ${seconds ? (isPaused ? "paused" : "") : "over"}`;
    clock.style.setProperty("--share", left() / timer.whole);
    box.querySelector("[data-timer=pause]").textContent = isPaused ? "Carry on" : "Pause";
    if (seconds && !isPaused) ticking = setTimeout(draw, left() % 1000 || 1000);
  }

  function set(next) {
    forThisTab(KEY, (timer = next));
    draw();
  }

  const running = (time, whole = time) => ({ ends: Date.now() + time, whole });
  const changes = {
    pause: () => ("left" in timer ? running(left(), timer.whole) : { left: left(), whole: timer.whole }),
    more: () => running(left() + 60_000),
    stop: () => null,
  };

  box.addEventListener("click", ({ target: { dataset } }) => {
    if (!dataset.seconds && !dataset.timer) return;
    set(dataset.seconds ? running(1000 * dataset.seconds) : changes[dataset.timer]());
    box.close();
    (timer ? clock : document.querySelector(".tools [data-opens=options]")).focus();
  });
  // Once it has run out, it goes with the stage or the page.
  const clearAway = () => set(timer && left() ? timer : null);
  document.addEventListener("dicelab-stage", clearAway);
  addEventListener("pagehide", () => clearTimeout(ticking));
  clearAway();
}
