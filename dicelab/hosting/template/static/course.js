// The start page: who it is for, what they have done, and what comes next.
{
  const main = document.getElementById("rendered_cells"), routes = [...main.querySelectorAll(".route")];
  const linkOf = (card) => card.querySelector("a"), progressOf = (link) => classes.ours().lessons[classes.pageAt(link.href)];
  const lessons = [...main.querySelectorAll(".course > li")];
  const who = make("div", { className: "front line register-of-classes", role: "group", ariaLabel: "Who it is for" });
  const upNext = make("section", { className: "up-next", ariaLabel: "Up next" });
  main.querySelector(".welcome, .menu").after(who, upNext);

  // A code for homework is a pupil's first need, and a class's last.
  if (classes.isClass) main.append(main.querySelector('.menu:has([href^="homework."]):not(:has(h1, h2))') ?? "");

  const chooser = (words, isOn, onclick) => make("button", { type: "button", ariaPressed: isOn, onclick }, words);

  function drawClasses() {
    const change = make("button", { type: "button", className: "quiet" }, "Add or rename a class");
    change.dataset.opens = "classes";
    const choices = classes.all().map(({ id, name }) => chooser(name, id === classes.ours().id, () => classes.choose(id)));
    if (who.textContent !== `For${choices.map((each) => each.textContent).join("")}${change.textContent}`) {
      who.replaceChildren(make("b", {}, "For"), ...choices, change);
    }
  }

  function mark(card, isTaken) {
    const progress = progressOf(linkOf(card));
    const state = progress?.isDone ? "done" : progress?.share && lessons.includes(card) ? "begun" : isTaken ? "" : "skipped";
    const words = { done: "✓ Done", begun: progress?.title, skipped: "Not on this route" }[state];
    card.className = state;
    card.style.setProperty("--share", progress?.share ?? 0);
    card.querySelector(".progress")?.remove();
    if (words) card.append(make("span", { className: "progress" }, words));
  }

  function drawNext(next, done, total) {
    const card = next ?? lessons.at(-1), link = linkOf(card), progress = progressOf(link);
    const [above, title, words, go] = next
      ? [`${card.querySelector("em").textContent} · ${done} of ${total} done`, link.textContent, card.childNodes[5].textContent, progress?.share ? "Carry on" : "Start"]
      : [`${done} of ${total} done`, "That is the whole course", "Any lesson can be opened again."];
    const stopped = next && progress?.share > 0 && classes.isClass && `You stopped at “${progress.title}”.`;
    const told = [make("em", {}, above), make("h2", {}, title), make("p", {}, stopped || words)];
    const picture = make("img", { src: card.querySelector("img").src, alt: "" });
    upNext.replaceChildren(picture, make("div", {}, ...told, go ? make("a", { href: link.href }, `${go} →`) : ""));
  }

  function draw() {
    const route = routes.find((each) => each.firstChild.textContent === classes.ours().route);
    const stops = (within) => [...within.querySelectorAll("a")];
    const taken = lessons.filter((card) => !route || stops(route).some((stop) => stop.href === linkOf(card).href));
    for (const card of main.querySelectorAll(".menu li:has(a)")) mark(card, taken.includes(card) || !lessons.includes(card));
    const left = taken.filter((card) => !card.matches(".done"));
    const latest = left.filter((card) => card.matches(".begun")).sort((a, b) => progressOf(linkOf(b)).at - progressOf(linkOf(a)).at);
    const next = latest[0] ?? left[0];
    next?.classList.add("next");
    for (const each of routes) {
      each.firstChild.ariaPressed = each === route;
      for (const stop of stops(each)) stop.className = progressOf(stop)?.isDone ? "done" : next && stop.href === linkOf(next).href ? "next" : "";
    }
    upNext.hidden = !lessons.length;
    if (lessons.length) drawNext(next, taken.length - left.length, taken.length);
  }

  for (const each of routes) {
    const name = each.firstChild.textContent;
    const choose = () => {
      classes.changeOurs((ours) => (ours.route = ours.route === name ? "" : name));
      draw();
    };
    each.classList.add("front");
    each.firstChild.replaceWith(chooser(name, false, choose));
  }
  document.addEventListener("dicelab-classes", drawClasses);
  drawClasses();
  draw();
}
