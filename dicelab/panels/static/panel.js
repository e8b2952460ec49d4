// Show a panel's HTML, and send what people press back to Python.

const PATIENCE = 15000;

function saveFile(name, buffer) {
  const href = URL.createObjectURL(new Blob([buffer]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "dl", tabIndex: -1 });
  el.append(root);
  el.classList.add("dl-holder");
  const line = lifeline(model, el);
  let waiting = 0, watchdog, auto, queued, lastOnce = -Infinity;

  function expectReply() {
    clearTimeout(watchdog);
    root.setAttribute("aria-busy", waiting > 0);
    if (waiting) watchdog = setTimeout(line.silent, PATIENCE);
  }

  function send(action, more = {}, buffers = []) {
    const fields = {};
    for (const field of root.querySelectorAll("[name]")) fields[field.name] = field.value;
    waiting += 1;
    expectReply();
    model.send({ action, ...more, fields }, undefined, buffers);
  }

  function complain(text) {
    const note = Object.assign(document.createElement("p"), { className: "reply again" });
    note.setAttribute("role", "alert");
    note.textContent = text;
    root.append(note);
  }

  function draw() {
    const { html, fields, focus, stored, done } = model.get("frame");
    const node = document.activeElement;
    const before = root.contains(node) && { node, name: node.name, action: node.dataset.do };
    const fresh = Object.assign(document.createElement("template"), { innerHTML: html });
    patchChildren(root, fresh.content);
    for (const field of root.querySelectorAll("[name]")) {
      if (Object.hasOwn(fields, field.name)) field.value = fields[field.name];
    }
    for (const offer of root.querySelectorAll("[data-kept]")) {
      offer.hidden = !leftBehind(offer.dataset.kept, model.get("owner"));
    }
    for (const area of root.querySelectorAll("[data-keep]")) remembered(area.dataset.keep, area.value);
    if (before) refocus(root, before, focus);
    clearTimeout(auto);
    const computer = root.querySelector("[data-auto]");
    if (computer) auto = setTimeout(() => send(computer.dataset.do), computer.dataset.auto);
    if (stored && waiting) document.dispatchEvent(new Event("dicelab-stored"));
    if (done && waiting) finished();
    expectReply();
  }

  function heard(message, buffers) {
    if (!waiting) return; // It answers another view of this panel.
    if (message.download) saveFile(message.download, buffers[0]);
    if (message.fault) {
      complain(message.fault);
      finished();
    }
  }

  function finished() {
    waiting -= 1;
    line.well();
    expectReply();
    if (queued && !waiting) {
      send(queued);
      queued = null;
    }
  }

  // The second half of a double click or double tap must not take somebody's turn.
  function isEcho(event) {
    const gap = event.timeStamp - lastOnce;
    return (event.detail > 1 && gap < 700) || (event.pointerType === "touch" && gap < 350);
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button || button.ariaDisabled === "true" || isEcho(event)) return;
    if ("once" in button.dataset) lastOnce = event.timeStamp;
    if ("copy" in button.dataset) {
      button.parentElement.querySelector("textarea").select();
      if (document.execCommand("copy")) button.textContent = "Copied";
      button.focus();
    } else if (button.dataset.kept) {
      const key = `${button.dataset.kept} earlier`;
      send(button.dataset.do, { text: remembered(key) });
      remembered(key, "");
      for (const offer of button.parentElement.querySelectorAll("[data-kept]")) offer.hidden = true;
    } else {
      send(button.dataset.do);
    }
  });

  root.addEventListener("keydown", (event) => {
    // JupyterLab would take keys for its shortcuts, and refuse new lines. It may have only Save.
    const isSave = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
    if (!isSave && root.closest(".jp-Cell")) event.stopPropagation();
    if (event.key !== "Enter") return;
    if (event.repeat && event.target.nodeName !== "TEXTAREA") event.preventDefault();
    else if (event.target.dataset.enter) send(event.target.dataset.enter);
  });

  // A slider fires faster than Python answers, so only its latest value waits its turn.
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.change) return;
    if (waiting) queued = target.dataset.change;
    else send(target.dataset.change);
  });

  root.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const { upload, limit } = target.dataset;
    if (file.size > limit) complain(`That file is over ${limit / 1e6} MB. Save only the rows that you need.`);
    else if (!file.size) complain("That file is empty. Check that you chose the right one.");
    else send(upload, { text: file.name }, [await file.arrayBuffer()]);
    target.value = "";
  });

  // Panels that share only a file, such as a race and the record board, meet on the page.
  function catchUp() {
    const follower = root.querySelector("[data-when-stored]");
    if (follower) send(follower.dataset.whenStored);
  }

  document.addEventListener("dicelab-stored", catchUp);
  model.on("change:frame", draw);
  model.on("msg:custom", heard);
  draw();
  return () => {
    clearTimeout(watchdog);
    clearTimeout(auto);
    document.removeEventListener("dicelab-stored", catchUp);
    line.close();
  };
}

export default { render };
