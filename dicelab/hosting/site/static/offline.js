// Has the site kept on this device, and takes up a new build at the start page.
import { warn } from "./notice.js";
import { useSaved } from "./python.js";

const WORDS = {
  none: "This browser cannot keep dicelab from this address, so it needs a connection each time.",
  saving: "Saving dicelab on this device…",
  saved: "dicelab is saved on this device, and works with no connection.",
  failed: "dicelab is not saved on this device yet, so it needs a connection. It will try again next time.",
  full: "This device has no room to save dicelab, so it needs a connection. Free some space, then reload the page.",
};
const workers = navigator.serviceWorker;
const isAtStart = () => document.querySelector("#cells[data-is-start]") && !document.querySelector("dialog[open]");
let state = "saving", registered;

function show(next = state) {
  state = next;
  if (!document.querySelector("#cells[data-is-start]")) return;
  const line = document.querySelector(".offline") ?? make("p", { className: "offline" });
  document.querySelector("main").append(Object.assign(line, { textContent: WORDS[state] }));
}

async function register() {
  const registration = await workers.register(new URL("../../keep-offline.js", import.meta.url));
  const offer = () => isAtStart() && registration.active && registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  let hasOld = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => (hasOld && isAtStart() ? location.reload() : (hasOld = true)));
  workers.addEventListener("controllerchange", useSaved);
  workers.onmessage = ({ data }) => {
    if (data === "full") warn(registration.active ? "This device has no room for the newest dicelab. Free some space." : WORDS.full);
    if (!registration.active) show(data);
  };
  registration.addEventListener("updatefound", watch);
  watch();
  return () => {
    offer();
    if (isAtStart() && !registration.installing) registration.update().catch(() => {});
  };
}

export async function keepOffline() {
  if (!registered) workers?.ready.then(useSaved).then(() => show("saved"));
  registered ??= register().catch(() => show(workers?.controller ? "saved" : "none"));
  (await registered)?.();
  show();
}
