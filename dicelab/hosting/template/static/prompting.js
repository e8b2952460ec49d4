// Tells the prompts window what goes with this stage. None of it is ever put on this page.
if (classes.isClass && window.BroadcastChannel) {
  const channel = new BroadcastChannel("dicelab prompts"), id = Math.random();
  const opener = document.querySelector("[data-tool=prompts]"), asked = new WeakSet();
  let isHeard = false;

  function tell() {
    if (!isHeard || document.hidden) return;
    for (const keeper of window.dicelabKeepers?.values() ?? []) {
      if (!asked.has(keeper)) keeper.askForPrompts();
      asked.add(keeper);
    }
    const { section, title, part } = stages.now();
    const panels = [...section.querySelectorAll(".dl[data-panel]")].map(
      ({ dataset }) => window.dicelabKeepers?.get(dataset.keeper)?.prompts()[dataset.panel] ?? { plan: [], now: [] },
    );
    channel.postMessage({
      id,
      lesson: `${stages.pageTitle.replace(/ · dicelab$/, "")} · ${classes.ours().name}`,
      place: `Stage ${stages.course().indexOf(stages.now()) + 1} of ${stages.course().length}`,
      title: title === part ? title : `${part}: ${title}`,
      next: stages.beside(1)?.title ?? "",
      isBlank: board.isBlank(),
      plan: panels.find((each) => each.plan.length)?.plan ?? [],
      now: panels.flatMap((each) => each.now),
      own: [...section.querySelectorAll("template.prompt")].map((each) => each.innerHTML),
    });
  }

  channel.onmessage = ({ data }) => {
    if (data.lesson) return; // It is from another board.
    isHeard = true;
    if (data.isOpen || (data.to === id && board.press(data.key))) tell();
  };
  for (const type of ["dicelab-stage", "dicelab-prompts", "dicelab-keeper", "dicelab-panel", "visibilitychange"]) document.addEventListener(type, tell);
  new MutationObserver(tell).observe(document.getElementById("blank"), { attributeFilter: ["open"] });
  channel.postMessage({ isAnyoneThere: true });
  addEventListener("pagehide", () => {
    isHeard = false;
    channel.close();
  });

  opener.addEventListener("click", () => {
    const isOpen = window.open(opener.dataset.address, "dicelab-prompts", "popup,width=760,height=720");
    const said = opener.parentElement.querySelector("[role=status]");
    said.textContent = isOpen ? "" : "The browser blocked the window. Allow pop-ups for this page, and press again.";
    if (isOpen) opener.closest("dialog").close();
  });
}
