// Picks a name, pairs or teams. Nobody is picked twice until everyone who is here has been picked.
{
  const MOST_PUPILS = 60, LONGEST_NAME = 40;
  const HEADING = /^((first|full|pupil|student)\s?)?(names?|pupils?|students?)$/i;
  const box = document.getElementById("picker"), find = (selector) => box.querySelector(selector);
  const typed = find("textarea"), shown = find(".picked"), slip = find(".slip");

  function shuffled(things) {
    const left = [...things];
    return things.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
  }

  // Gives the names, or throws what is wrong. Two pupils with one name are numbered.
  function readNames(text) {
    const isCount = /^\s*\d+\s*(pupils|children|students)?\s*$/i.test(text), isOneLine = !text.trim().includes("\n");
    if (/\t.*\S.*\t.*\S/.test(text)) throw "That has several columns. Copy only the names, and paste them here.";
    let names = isCount
      ? Array.from({ length: Math.min(parseInt(text), MOST_PUPILS + 1) }, (_, n) => `Pupil ${n + 1}`)
      : text.split(isOneLine ? /[,;]/ : "\n").map((line) => line.replace(/^\s*(\d+[.)\t]|[•*-])\s*/, "").replace(/\s+/g, " ").trim());
    names = names.filter(Boolean).filter((name, place) => place || !HEADING.test(name));
    if (names.length > MOST_PUPILS) throw `There is room for ${MOST_PUPILS} pupils. Check that this is one class.`;
    const long = names.find((name) => name.length > LONGEST_NAME);
    if (long) throw `“${long.slice(0, LONGEST_NAME)}…” is too long for a name. Put each name on a line of its own.`;
    const count = (name, among) => among.filter((each) => each === name).length;
    return names.map((name, place) => (count(name, names) > 1 ? `${name} (${count(name, names.slice(0, place + 1))})` : name));
  }

  function pickOne(here) {
    let name, left;
    classes.changeOurs((ours) => {
      const last = ours.picked.at(-1);
      if (here.every((each) => ours.picked.includes(each))) ours.picked = ours.picked.filter((each) => !here.includes(each));
      left = here.filter((each) => !ours.picked.includes(each));
      [name = last] = shuffled(left.filter((each) => each !== last)); // not twice running, even as a round turns
      ours.picked.push(name);
    });
    const rest = left.length > 1 ? `${left.length - 1} still to have a turn` : "Everyone has now had a turn";
    return [make("p", { className: "name" }, name), make("p", {}, rest)];
  }

  // As near the size as can be, with nobody alone, and no team two larger than another.
  function deal(here, size) {
    const count = Math.max(1, Math.min(Math.round(here.length / size), Math.floor(here.length / 2)));
    const order = shuffled(here);
    const team = (_, n) => make("li", {}, ...order.filter((_, place) => place % count === n).map((name) => make("span", {}, name, " ")));
    return [make("ol", { className: "teams" }, ...Array.from({ length: count }, team))];
  }

  function flip(name, button) {
    const away = classes.away();
    classes.setAway(away.includes(name) ? away.filter((each) => each !== name) : [...away, name]);
    button.ariaPressed = !away.includes(name);
    count();
  }

  function count() {
    const here = classes.here().length, away = classes.ours().names.length - here;
    slip.textContent = here + away ? `${here} here, ${away} away today. Tap anyone who is away.` : "";
    slip.className = "slip fine";
  }

  function drawRegister() {
    const pupil = (name) => make("button", { type: "button", ariaPressed: classes.away().includes(name), onclick: (event) => flip(name, event.target) }, name);
    find(".register").replaceChildren(...classes.ours().names.map(pupil));
    count();
  }

  typed.addEventListener("input", () => {
    try {
      const names = readNames(typed.value);
      classes.changeOurs((ours) => Object.assign(ours, { names, picked: ours.picked.filter((each) => names.includes(each)) }));
      drawRegister();
    } catch (why) {
      Object.assign(slip, { textContent: why, className: "slip" });
    }
  });

  find(".picking").addEventListener("click", ({ target }) => {
    const size = Number(target.dataset.pick), here = classes.here();
    if (!size) return;
    find("details").open = !here.length;
    if (here.length) return shown.replaceChildren(...(size === 1 ? pickOne(here) : deal(here, size)));
    shown.replaceChildren(make("p", {}, "Nobody is here yet. Type or paste the names first."));
    typed.focus();
  });

  box.addEventListener("close", () => document.dispatchEvent(new Event("dicelab-classes")));
  typed.value = classes.ours().names.join("\n");
  find("details").open = !typed.value;
  drawRegister();
}
