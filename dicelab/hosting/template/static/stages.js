// One stage at a time. They are all on the page already, so a change asks nothing of Python.
var stages = (() => {
  const root = document.documentElement, bar = document.querySelector(".bar");
  const main = document.getElementById("rendered_cells"), pageName = classes.pageAt(location.href);
  const pageTitle = document.title, audience = classes.isClass ? "whole-class" : "own-work";
  const all = [...main.querySelectorAll(":scope > .stage")].map((section) => ({
    section,
    ...[...section.querySelectorAll(":scope > .stage-start")].at(-1).dataset,
  }));
  for (const each of all) each.section.dataset.for = each.for ?? "";
  let now;

  // One that is for the other audience can still be reached by its address.
  const course = () => all.filter((each) => each === now || !each.for || each.for === audience);
  const isStaged = () => root.classList.contains("staged");
  const announce = (words) => (document.querySelector(".announcer").textContent = words);
  const link = (stage, words, more) => make("a", { href: `#${stage.name}`, ...more }, words);

  function stageAt(hash) {
    const name = new URLSearchParams(`name=${hash.slice(1)}`).get("name");
    const anchor = name && document.getElementById(name);
    return all.find((each) => each.name === name) ?? all.find((each) => each.section.contains(anchor || null));
  }

  function drawStrip() {
    const shown = course(), at = shown.indexOf(now), parts = [];
    for (const each of shown) {
      if (parts.at(-1)?.[0].part === each.part) parts.at(-1).push(each);
      else parts.push([each]);
    }
    const mark = (each) => make("i", { className: each === now ? "now" : shown.indexOf(each) < at ? "done" : "" });
    const stop = (part) => {
      const marks = make("span", { className: "marks" }, ...part.map(mark));
      const onTo = link(part[0], make("b", {}, part[0].part), { ariaCurrent: part.includes(now) ? "step" : null });
      onTo.append(marks);
      onTo.dataset.place = `${at + 1}/${shown.length}`;
      return make("li", {}, onTo);
    };
    const strip = bar.querySelector(".strip"), hadFocus = strip.contains(document.activeElement);
    strip.replaceChildren(...parts.map(stop));
    strip.classList.remove("crowded");
    strip.classList.toggle("crowded", [...strip.querySelectorAll("b")].some((each) => each.scrollWidth > 1.5 * each.clientWidth));
    if (hadFocus) strip.querySelector("[aria-current]").focus();
    const line = (each) => {
      const isUnder = !parts.some(([first]) => first === each);
      const words = isUnder || each.title === each.part ? each.title : `${each.part}: ${each.title}`;
      return make("li", { className: isUnder ? "under" : "" }, link(each, words, { ariaCurrent: each === now ? "step" : null }));
    };
    document.querySelector(".contents").replaceChildren(...shown.map(line));
  }

  function remember() {
    const shown = course(), at = shown.indexOf(now);
    classes.changeOurs(({ lessons }) => {
      const isDone = Boolean(lessons[pageName]?.isDone) || at === shown.length - 1;
      lessons[pageName] = { stage: now.name, title: now.title, share: at / (shown.length - 1 || 1), isDone, at: Date.now() };
    });
  }

  function show(stage) {
    const before = now, isFocusLost = before?.section.contains(document.activeElement) || document.activeElement === document.body;
    now = stage;
    for (const each of all) each.section.classList.toggle("now", each === now);
    drawStrip();
    document.dispatchEvent(new Event("dicelab-stage"));
    const heading = now.section.querySelector("h1, h2, h3");
    if (!isStaged()) return void (now === all[0] ? before && scrollTo(0, 0) : heading.scrollIntoView());
    document.title = now === all[0] ? pageTitle : `${now.title} · ${pageTitle}`;
    if (!before || before === now) return;
    scrollTo(0, 0);
    remember();
    announce(`Stage ${course().indexOf(now) + 1} of ${course().length}: ${now.title}`);
    if (isFocusLost) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  function go(stage) {
    if (!stage) return;
    if (stage !== now) history.pushState(null, "", `#${stage.name}`);
    show(stage);
  }

  // A stage may have steps of its own, which come before the next stage. A lost page has none.
  const stepper = (way) =>
    !document.querySelector("body > .dl-lost") && now.section.querySelector(way > 0 ? "[data-onward]" : "[data-back]");
  const beside = (way) => course()[course().indexOf(now) + way];

  function move(way) {
    const step = stepper(way);
    if (!step) go(beside(way));
    else if (!step.closest("[aria-busy=true]")) step.click();
  }

  // A race has a main button of its own, which the clicker presses and the page's Next does not.
  function click(way) {
    const own = !document.querySelector("body > .dl-lost") && now.section.querySelector(`[data-clicker="${way}"]`);
    if (!own) move(way);
    else if (!own.closest("[aria-busy=true]")) own.click();
  }

  function labelButtons() {
    const onward = bar.querySelector(".onward"), words = stepper(1)?.dataset?.onward ?? "Next";
    if (onward.firstChild.textContent !== words) onward.firstChild.textContent = words;
    // Beside a panel's own gold button this one is plain, unless it takes a finished race back to its lesson.
    const own = now.section.querySelector("[data-own-main]")?.dataset.ownMain;
    onward.classList.toggle("second", own !== undefined && !(own === "over" && stepper(1)));
    onward.ariaDisabled = !stepper(1) && !beside(1);
    bar.querySelector(".back").ariaDisabled = !stepper(-1) && !beside(-1);
  }

  function setStaged(wanted) {
    classes.change((held) => (held.isWhole = !wanted));
    root.classList.toggle("staged", wanted);
    document.title = pageTitle;
    show(now);
  }

  function startAfresh() {
    go(course()[0]);
    classes.changeOurs(({ lessons }) => delete lessons[pageName]);
  }

  // The second half of a double click must not pass over a step, or give an answer away.
  bar.querySelector(".onward").addEventListener("click", (event) => (event.detail < 2 || !stepper(1)) && move(1));
  bar.querySelector(".back").addEventListener("click", () => move(-1));
  // Voila has plans of its own for links, so this listens on the way down.
  document.addEventListener("click", (event) => {
    const anchor = event.target.closest?.('a[href^="#"]'), stage = anchor && stageAt(anchor.hash);
    if (event.target.closest?.("[data-do=start_afresh]")) startAfresh();
    if (!stage || !(isStaged() || anchor.closest(".contents"))) return;
    event.preventDefault();
    event.stopPropagation();
    anchor.closest("dialog")?.close();
    go(stage);
  }, true);
  addEventListener("popstate", () => isStaged() && classes.pageAt(location.href) === pageName && show(stageAt(location.hash) ?? course()[0]));
  document.addEventListener("dicelab-stage", labelButtons);
  document.addEventListener("dicelab-lost", labelButtons);
  new MutationObserver(labelButtons).observe(main, { subtree: true, childList: true, attributeFilter: ["data-onward", "data-back", "data-own-main"] });

  // A class carries on where it stopped. A pupil starts at the top, which says whose work is here.
  const left = classes.isClass && classes.ours().lessons[pageName];
  const start = stageAt(location.hash) ?? (left?.share < 1 && stageAt(`#${left.stage}`));
  show(start || course()[0]);
  if (start && !location.hash) history.replaceState(history.state, "", `#${start.name}`);
  root.classList.add("ready");

  return { all, now: () => now, course, beside, click, isStaged, setStaged, announce, pageTitle };
})();
