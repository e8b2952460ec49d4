// The menu's choices, and the way to a race and back.
{
  const root = document.documentElement, menu = document.getElementById("options");
  const tool = (name) => menu.querySelector(`[data-tool=${name}]`);
  const work = document.querySelector(".tucked-away");
  const keepers = () => [...(window.dicelabKeepers?.values() ?? [])];

  function showWork(isOut) {
    root.classList.toggle("work-out", isOut);
    if (isOut) work.querySelector("button")?.focus();
  }

  const nameTheView = () => (tool("whole").textContent = stages.isStaged() ? "Show the whole page" : "Show one stage at a time");
  const tools = { fill: board.fill, blank: board.blank, work: () => showWork(true), whole: () => stages.setStaged(!stages.isStaged()) };
  for (const [name, act] of Object.entries(tools)) {
    tool(name).addEventListener("click", () => {
      menu.close();
      act();
    });
  }
  const home = document.querySelector('.links a:is([href$="start.ipynb"], [href="start.html"])');
  if (home) Object.assign(document.querySelector(".tools .home"), { href: home.href, hidden: false });
  tool("work").hidden = !work;
  tool("fill").hidden = !document.fullscreenEnabled;
  nameTheView();
  document.addEventListener("dicelab-stage", nameTheView);
  document.addEventListener("dicelab-classes", () => keepers().forEach((each) => each.lookAround()));

  document.addEventListener("pointerdown", ({ target }) => work?.contains(target) || showWork(false));
  document.addEventListener("keydown", ({ key }) => {
    if (!root.classList.contains("work-out") || !(key === "Escape" || key.startsWith("Page"))) return;
    showWork(false);
    document.querySelector(".tools [data-opens=options]").focus();
  });

  // A lesson's link to a race is an errand, which lasts until this tab goes to some other page.
  const ERRAND = "dicelab errand";
  document.addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href]:not(.way-back)");
    if (!link || link.pathname === location.pathname) return;
    forThisTab(ERRAND, "errand" in link.dataset ? { from: location.href, to: link.pathname } : null);
  });
  const errand = forThisTab(ERRAND);
  if (errand?.to === location.pathname) {
    forThisTab(ERRAND, { ...errand, hasBegun: true });
    window.dicelabAudience.isSentToRace = true;
    const wayBack = make("a", { className: "way-back", href: errand.from }, "Take the results back");
    wayBack.dataset.onward = wayBack.textContent;
    stages.all.find((each) => each.name === "race")?.section.querySelector(".prose").append(wayBack);
  } else if (errand) {
    const isBack = new URL(errand.from).pathname === location.pathname;
    window.dicelabAudience.isBackFromRace = isBack && errand.hasBegun;
    forThisTab(ERRAND, isBack ? { ...errand, hasBegun: false } : null);
  }
}
