// Glossary bubbles and reading aloud, for panels and prose. Nothing here goes to Python.
// Every panel brings this file, and so does the code-free page. The first copy serves them all.
if (!window.dicelabWords) {
  window.dicelabWords = true;
  const MARGIN = 8;
  const make = (name, properties) => Object.assign(document.createElement(name), properties);

  // The bubble is outside the panel, which would clip it and patch it away. Its holder is there
  // from the start, since a screen reader announces only changes to a status that it knows of.
  const holder = make("div", { className: "dl-meanings" });
  holder.setAttribute("role", "status");
  document.body.append(holder);
  let explained = null, reading = null;

  function place() {
    if (!explained) return;
    const bubble = holder.firstChild, [word] = explained.node.getClientRects();
    if (!word || word.bottom < 0 || word.top > innerHeight) return closeBubble();
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const middle = word.left + word.width / 2, room = document.documentElement.clientWidth;
    const left = Math.max(MARGIN, Math.min(middle - width / 2, room - width - MARGIN));
    const isAbove = word.bottom + height + MARGIN > innerHeight && word.top > height;
    bubble.classList.toggle("above", isAbove);
    bubble.style.left = `${left}px`;
    bubble.style.top = `${isAbove ? word.top - height : word.bottom}px`;
    bubble.style.setProperty("--point", `${middle - left}px`);
  }

  function openBubble(node) {
    const { term, meaning } = node.dataset;
    const bubble = make("p", { className: "dl-bubble" });
    bubble.append(make("b", { textContent: term }), " ", meaning);
    holder.replaceChildren(bubble);
    explained = { node, term };
    place();
    watch();
  }

  function closeBubble() {
    explained = null;
    holder.replaceChildren();
    watch();
  }

  // Any other voice would send the text to another computer.
  function localVoice() {
    const voices = window.speechSynthesis?.getVoices().filter((each) => each.localService === true) ?? [];
    const speaking = (language) => voices.find((each) => language.test(each.lang));
    return speaking(/^en[-_]GB/i) ?? speaking(/^en([-_]|$)/i);
  }

  function startReading(node) {
    const voice = localVoice(), { say } = node.dataset;
    if (!voice) return offerReading();
    // Some browsers cut a long utterance short, and forget one that nothing holds.
    const sentences = say.replace(/([.?!]”?) /g, "$1\n").split("\n").map((text) =>
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
    );
    const mine = (reading = { node, say, sentences });
    const ended = () => reading === mine && stopReading();
    sentences.at(-1).onend = ended;
    node.setAttribute("aria-pressed", true);
    watch();
    for (const each of sentences) speechSynthesis.speak(Object.assign(each, { onerror: ended }));
  }

  function stopReading() {
    if (!reading) return;
    if (reading.node.matches(".dl-speak")) reading.node.setAttribute("aria-pressed", false);
    reading = null;
    speechSynthesis.cancel();
    watch();
  }

  // The mark is on the page's root, where no patch can undo it.
  function offerReading() {
    document.documentElement.toggleAttribute("data-dl-voice", Boolean(localVoice()));
  }

  // A patch may remove a node, give it to other words, or only put its attributes back.
  const changes = new MutationObserver(() => {
    const still = (it, key) => it.node.isConnected && it.node.dataset[key] === it[key];
    if (explained && !still(explained, "term")) closeBubble();
    if (reading && !still(reading, "say")) stopReading();
    if (reading?.node.getAttribute("aria-pressed") === "false") reading.node.setAttribute("aria-pressed", true);
    place();
  });

  function watch() {
    const attributeFilter = ["data-term", "data-say", "aria-pressed"];
    if (explained || reading) changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
    else changes.disconnect();
  }

  function press(node) {
    const wasOn = node === explained?.node || node === reading?.node;
    if (node.matches(".dl-word")) return wasOn ? closeBubble() : openBubble(node);
    stopReading();
    if (!wasOn) startReading(node);
  }

  const control = (event) => event.target.closest?.(".dl-word, .dl-speak");
  // These listen on the way down, as panels and JupyterLab both keep some events to themselves.
  const listen = (type, listener) => addEventListener(type, listener, true);

  listen("click", (event) => control(event) && press(control(event)));
  // iOS sends no click for a tap on plain text.
  for (const type of ["pointerdown", "focusin"]) {
    listen(type, (event) => explained && control(event) !== explained.node && !holder.contains(event.target) && closeBubble());
  }
  holder.addEventListener("click", closeBubble);
  listen("keydown", (event) => {
    if (event.key === "Escape" && (explained || reading)) {
      if (explained) closeBubble();
      else stopReading();
    } else if (control(event) && ["Enter", " "].includes(event.key)) {
      if (!event.repeat) press(control(event));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
  listen("scroll", place);
  listen("resize", place);
  listen("pagehide", stopReading);

  // Voices often load after the page. Older Safaris have only the property.
  if (window.speechSynthesis?.addEventListener) speechSynthesis.addEventListener("voiceschanged", offerReading);
  else if (window.speechSynthesis) speechSynthesis.onvoiceschanged = offerReading;
  offerReading();
}

