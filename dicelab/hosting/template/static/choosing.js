// The box in which classes are chosen, named and deleted.
{
  const MOST_CLASSES = 30;
  const box = document.getElementById("classes"), form = box.querySelector(".naming");
  const typed = form.querySelector("input"), slip = box.querySelector(".slip");
  const NOT_KEPT = "This browser is keeping nothing for dicelab, so it cannot remember a class. Allow it to store site data, or free some room.";
  const button = (textContent, onclick, more) => make("button", { type: "button", textContent, onclick, ...more });
  let renaming = null, doomed = null;

  // Panels are made from one class's work, so another class needs the page afresh, at its own place.
  function reopen(isKept) {
    if (!isKept) return void (slip.textContent = NOT_KEPT);
    const address = new URL(location);
    for (const name of ["level", "length"]) address.searchParams.delete(name);
    history.replaceState(null, "", address.pathname + address.search);
    if (dispatchEvent(new Event("dicelab-reopen", { cancelable: true }))) location.reload();
  }

  classes.choose = (id) => {
    if (id === classes.ours().id) return box.close();
    const isKept = classes.change((all) => (all.chosen = id));
    if (!isKept && !box.open) box.showModal();
    reopen(isKept);
  };

  function rename(each) {
    renaming = each;
    typed.value = each?.name ?? "";
    form.querySelector("span").textContent = each ? `A new name for ${each.name}` : "Name a new class";
    form.querySelector("button").textContent = each ? "Rename" : "Add";
    if (each) typed.select();
  }

  function doom(id) {
    doomed = id;
    draw();
    (box.querySelector(".doomed .main") ?? typed).focus();
  }

  function remove(id) {
    classes.remove(id);
    if (id === classes.ours().id) reopen(true);
    else doom(null);
  }

  function line(each) {
    const { id, name } = each;
    if (id === doomed) {
      const warning = make("p", { role: "alert" }, `Delete ${name} for good, with its names, votes and results?`);
      const keep = button("No, keep it", () => doom(null), { className: "main" });
      return make("li", { className: "doomed" }, warning, button("Yes, delete it", () => remove(id)), keep);
    }
    const choose = button(name, () => classes.choose(id), { className: "choice", ariaPressed: id === classes.ours().id });
    if (id === classes.OWN) return make("li", {}, choose, make("p", {}, "One pupil guesses, practises and hands in."));
    return make(
      "li",
      {},
      choose,
      button("Rename", () => rename(each), { className: "quiet", ariaLabel: `Rename ${name}` }),
      button("Delete", () => doom(id), { className: "quiet", ariaLabel: `Delete ${name}` }),
    );
  }

  function draw() {
    box.querySelector(".class-list").replaceChildren(...classes.all().map(line));
    for (const each of document.querySelectorAll(".tools .whose")) {
      Object.assign(each, { textContent: classes.ours().name, ariaLabel: `For: ${classes.ours().name}` });
    }
    document.dispatchEvent(new Event("dicelab-classes"));
  }

  function whyNot(name) {
    const isTaken = classes.all().some((each) => each.id !== renaming?.id && each.name.toLowerCase() === name.toLowerCase());
    if (!name) return "Type the class's name first, such as 7A.";
    if (isTaken) return `There is a ${name} already. Choose it above, or type another name.`;
    return !renaming && classes.all().length > MOST_CLASSES ? `There is room for ${MOST_CLASSES} classes. Delete one first.` : "";
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = typed.value.trim().replace(/\s+/g, " ");
    if ((slip.textContent = whyNot(name))) return;
    if (!renaming) return reopen(classes.add(name));
    const isKept = classes.change((all) => Object.assign(all.classes.find((each) => each.id === renaming.id) ?? {}, { name }));
    slip.textContent = isKept ? "" : NOT_KEPT;
    rename(null);
    draw();
  });

  box.addEventListener("close", () => {
    doomed = null;
    slip.textContent = "";
    rename(null);
    draw();
  });

  // A button opens the box that it names, and a press outside a box shuts it.
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    const opener = target.closest?.("[data-opens]");
    if (opener) {
      opener.closest("dialog")?.close();
      document.getElementById(opener.dataset.opens).showModal();
    } else if (target.matches?.("dialog.front") && target === pressed) {
      const { left, right, top, bottom } = target.getBoundingClientRect();
      if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
    }
  });
  let pressed; // Dragging over some text and out of the box is no such press.
  document.addEventListener("pointerdown", ({ target }) => (pressed = target));

  draw();
}
