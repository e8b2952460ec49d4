// The teacher's own window. It follows whichever board spoke last, and passes a clicker's keys on to it.
const channel = new BroadcastChannel("dicelab prompts"), part = (id) => document.getElementById(id);
let to;

function list(id, prompts) {
  const line = (name, textContent) => Object.assign(document.createElement(name), { textContent });
  part(id).replaceChildren(...prompts.flatMap(([heading, words]) => [line("dt", heading), line("dd", words)]));
}

channel.onmessage = ({ data }) => {
  if (data.isAnyoneThere) channel.postMessage({ isOpen: true });
  if (!data.lesson) return;
  to = data.id;
  part("lesson").textContent = `${data.lesson} · ${data.place}`;
  if (part("title").textContent !== data.title) part("title").textContent = data.title;
  part("next").textContent = data.next && `Then: ${data.next}`;
  part("own").innerHTML = data.own.join(""); // a teacher's own Markdown, as its page would have shown it
  list("now", data.now);
  list("plan", data.plan);
  document.querySelector("[data-key=b]").ariaPressed = data.isBlank;
};

addEventListener("click", ({ target }) => {
  if (target.dataset.key) channel.postMessage({ to, key: target.dataset.key });
  if (!target.matches("#covered button")) return;
  part("covered").remove();
  part("prompts").hidden = false;
  document.querySelector("[data-key=PageDown]").focus();
});

// Every key goes to the board, which alone knows a clicker's.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^(Page|Arrow)/.test(event.key)) event.preventDefault(); // or this window would scroll as well
  if (!event.repeat) channel.postMessage({ to, key: event.key });
});

channel.postMessage({ isOpen: true });
