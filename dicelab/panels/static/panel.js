// Show a panel's HTML, and send what people press back to Python.

const PATIENCE = 15000;
const TYPING_PAUSE = 300;
const PIECE = 4e6; // One message can carry 10 MB.

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "dl", tabIndex: -1 });
  el.append(root);
  if (model.get("own_css")) el.append(Object.assign(document.createElement("style"), { textContent: model.get("own_css") }));
  el.classList.add("dl-holder");
  const { keeper: keeperId, name: panelName } = model.get("kept_as");
  Object.assign(root.dataset, keeperId && { keeper: keeperId, panel: panelName });
  const keeper = () => window.dicelabKeepers?.get(keeperId);
  const line = lifeline(model, el, keeper);
  // Only fields that were edited here are sent, as Python may know better about the others.
  const edited = new Map();
  let waiting = 0, watchdog, auto, queued, typing, lastOnce = -Infinity, lastSent, unsent = {};

  function expectReply() {
    clearTimeout(watchdog);
    root.setAttribute("aria-busy", waiting > 0 || Boolean(typing));
    if (waiting) watchdog = setTimeout(line.silent, PATIENCE);
  }

  function send(action, more = {}, buffers = []) {
    typing = clearTimeout(typing);
    waiting += 1;
    expectReply();
    // Each edit goes once. Sent again, it would refill a box that Python had just emptied.
    post(model, { action, ...more, fields: unsent }, buffers);
    [lastSent, unsent] = [action, {}];
  }

  // Pressed again before the reply, with nothing new typed, it is still the one press.
  function sendOnce(action) {
    if (!waiting || action !== lastSent || Object.keys(unsent).length) send(action);
  }

  function complain(text) {
    const note = Object.assign(document.createElement("p"), { className: "reply again" });
    note.setAttribute("role", "alert");
    note.textContent = text;
    root.append(note);
  }

  // The computer's turn, or a race that runs by itself. It waits while nobody can see it.
  function awaitBeat() {
    clearTimeout(auto);
    const beat = root.querySelector("[data-auto]");
    const isSeen = () => root.offsetParent && !document.hidden;
    if (beat) auto = setTimeout(() => (isSeen() ? send(beat.dataset.do) : awaitBeat()), beat.dataset.auto);
  }

  function draw() {
    const { html, fields, focus, stored } = model.get("frame");
    const node = document.activeElement;
    const before = root.contains(node) && { node, name: node.name, action: node.dataset.do };
    const sounded = root.querySelector("[data-sound]");
    const fresh = Object.assign(document.createElement("template"), { innerHTML: html });
    patchChildren(root, fresh.content);
    holdImages(root);
    for (const field of root.querySelectorAll("[name]")) {
      if (Object.hasOwn(fields, field.name) && edited.delete(field.name)) delete unsent[field.name];
      // Another tab may show this same panel, so any field that is not being typed in follows Python.
      const value = field.defaultValue ?? field.querySelector("[selected]")?.value;
      if (!edited.has(field.name) && value !== undefined && field.value !== value) field.value = value;
    }
    if (before) refocus(root, before, focus);
    awaitBeat();
    const cue = root.querySelector("[data-sound]");
    if (cue && cue !== sounded && waiting) playTune(cue.dataset.sound);
    if (stored && waiting) document.dispatchEvent(new Event("dicelab-stored"));
    expectReply();
  }

  function heard(message, buffers) {
    if (!waiting) return; // It answers another view of this panel.
    if (message.download) saveFile(message.download, buffers[0]);
    if (message.fault) complain(message.fault);
    if (message.done) finished();
  }

  function finished() {
    waiting -= 1;
    line.well();
    expectReply();
    if (queued && !waiting) {
      send(queued);
      queued = null;
    }
    if (waiting || typing) return;
    edited.clear();
    keeper()?.typed(panelName, null);
  }

  function closeMore() {
    for (const more of root.querySelectorAll(".more[open]")) {
      if (more.contains(document.activeElement)) more.firstChild.focus();
      more.open = false;
    }
  }

  // A phone may have been scrolled down to a race's tools.
  function showCourse(button) {
    const course = root.querySelector(".main-view"), { top } = course.getBoundingClientRect();
    if (top < 0 && button.getBoundingClientRect().bottom - top < 0.8 * innerHeight) course.scrollIntoView();
  }

  // The second half of a double click or double tap must not take somebody's turn.
  function isEcho(event) {
    const gap = event.timeStamp - lastOnce;
    return (event.detail > 1 && gap < 700) || (event.pointerType === "touch" && gap < 350);
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (event.target.closest(".more button:not([data-copy])")) closeMore();
    if (!button || button.ariaDisabled === "true" || isEcho(event)) return;
    if ("once" in button.dataset) lastOnce = event.timeStamp;
    if (button.matches(".go")) showCourse(button);
    if ("copy" in button.dataset) {
      button.parentElement.querySelector("textarea").select();
      if (document.execCommand("copy")) button.textContent = "Copied";
      button.focus();
    } else {
      ("once" in button.dataset ? sendOnce : send)(button.dataset.do);
    }
  });

  // In an answer with several boxes, Enter goes on to any that is still to be filled.
  function nextBlank(box) {
    const all = [...root.querySelectorAll(".blank input")];
    return all.includes(box) && all.slice(all.indexOf(box) + 1).find((each) => !each.value.trim());
  }

  root.addEventListener("keydown", (event) => {
    // JupyterLab would take keys for its shortcuts, and refuse new lines. It may have only Save.
    const isSave = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
    if (!isSave && root.closest(".jp-Cell")) event.stopPropagation();
    if (event.key === "Escape" && !root.querySelector(".more[open]")) root.querySelector(".closer")?.click();
    if (event.key === "Escape") closeMore();
    if (event.key !== "Enter") return gridKey(event, send);
    if (event.repeat && event.target.nodeName !== "TEXTAREA") event.preventDefault();
    else if (nextBlank(event.target)) nextBlank(event.target).focus();
    else if (event.target.dataset.enter) sendOnce(event.target.dataset.enter);
  });

  root.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    const action = target.dataset.change ?? "";
    edited.set(target.name, (unsent[target.name] = target.value));
    keeper()?.typed(panelName, { action, fields: Object.fromEntries(edited) });
    if (!action) {
      // Half an answer is work too.
      clearTimeout(typing);
      typing = setTimeout(send, TYPING_PAUSE, "");
      expectReply();
    } else if (waiting) queued = action; // A slider fires faster than Python answers.
    else send(action);
  });

  async function uploadAll(files, { upload, limit }) {
    if (files.reduce((size, file) => size + file.size, 0) > limit) {
      return complain(`Those come to over ${limit / 1e6} MB. Choose fewer at a time.`);
    }
    for (const [number, file] of files.entries()) {
      for (let at = 0; at === 0 || at < file.size; at += PIECE) {
        const piece = await file.slice(at, at + PIECE).arrayBuffer().catch(() => new ArrayBuffer(0));
        post(model, { piece: [number, at, file.webkitRelativePath || file.name] }, [piece]);
      }
    }
    send(upload, { pieces: true });
  }

  root.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const { upload, limit } = target.dataset;
    root.setAttribute("aria-busy", true);
    if (target.multiple) await uploadAll([...target.files], target.dataset);
    else if (file.size > limit) complain(`That file is over ${limit / 1e6} MB. Check that you chose the right one, or save only the rows that you need.`);
    else if (!file.size) complain("That file is empty. Check that you chose the right one.");
    else send(upload, { text: file.name }, [await file.arrayBuffer()]);
    target.value = "";
    expectReply();
  });

  // Panels that share only a file, such as a race and the record board, meet on the page.
  function catchUp() {
    const follower = root.querySelector("[data-when-stored]");
    if (follower) send(follower.dataset.whenStored);
  }

  // A press in another panel, such as Hand in, must not overtake what was just typed in this one.
  const sendTyping = ({ target }) => typing && !root.contains(target) && send("");

  document.addEventListener("click", sendTyping, true);
  document.addEventListener("dicelab-stored", catchUp);
  model.on("change:frame", draw);
  model.on("msg:custom", heard);
  draw();
  document.dispatchEvent(new Event("dicelab-panel"));
  return () => {
    clearTimeout(watchdog);
    clearTimeout(auto);
    if (typing) post(model, { action: "", fields: unsent }); // Its cell is being run again.
    clearTimeout(typing);
    document.removeEventListener("dicelab-stored", catchUp);
    document.removeEventListener("click", sendTyping, true);
    line.close();
  };
}

export default { render };
