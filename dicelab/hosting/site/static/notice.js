// The one box that says what is loading, or what has gone wrong. It outlasts the page.
let now = null;

export function redraw() {
  const box = document.querySelector("div.notice"), button = box?.querySelector("button");
  if (!button || dicelabCannot) return;
  box.hidden = !now;
  if (!now) return;
  const { words, share, press } = now, bar = box.querySelector("progress"), said = box.firstChild;
  box.classList.toggle("trouble", Boolean(press));
  said.setAttribute("role", press ? "alert" : "status");
  if (said.textContent !== words) said.textContent = words;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  Object.assign(button, { hidden: !press, textContent: press?.[0] ?? "", onclick: press?.[1] });
}

function set(next) {
  now = next;
  redraw();
}

// With no `share`, nobody can know how far it has got.
export const loading = (words, share) => now?.isFinal || set({ words, share });
export const loaded = () => now?.press || set(null);
export const warn = (words) => now?.isFinal || set({ words, press: ["OK", () => set(null)] });
export const fail = (words) => set({ words, press: ["Try again", () => location.reload()], isFinal: true });
