// Runs each page's cells, and goes from page to page without leaving the window, so that Python stays.
import { showPanels, startKeepers, takeDown } from "./models.js";
import { loaded, loading, redraw, warn } from "./notice.js";
import { keepOffline } from "./offline.js";
import { caughtUp, runCells, start } from "./python.js";

const HOME = new URL("../..", import.meta.url).href;
const OURS = `data-loader="${document.getElementById("cells").dataset.loader}"`;
const pageOf = (address) => address.replace(/#.*/, "");
let shown, isLive, visits = 0, journeys = 0;

async function arrive() {
  const visit = visits, built = JSON.parse(document.getElementById("cells").text);
  redraw();
  const ran = await runCells(built.map((cell) => cell.source));
  if (visit !== visits) return;
  startKeepers(ran);
  await caughtUp(); // so that panels first show with the pupil's kept work in them
  if (visit !== visits) return;
  showPanels(ran, built);
  isLive = true;
  loaded();
  keepOffline();
}

// The page is fetched before anything is changed, so a failure leaves this one working.
async function go(address, isNew) {
  const journey = (journeys += 1), slow = setTimeout(() => isLive && loading("Opening…"), 500);
  const fetched = fetch(pageOf(address)).then((response) => response.text()).catch(() => null);
  const [html] = await Promise.all([fetched, caughtUp()]);
  clearTimeout(slow);
  if (journey !== journeys) return;
  if (html === null && isNew) return warn("That page did not download. Check the connection, and press it again.");
  // It is another build's, or no page of dicelab's at all.
  if (!html?.includes(OURS)) return isNew ? location.assign(address) : location.reload();
  visits += 1;
  takeDown();
  dispatchEvent(new Event("pagehide"));
  for (const name of ["dicelabAudience", "dicelabWords"]) delete window[name];
  if (isNew) history.pushState(null, "", address);
  document.open(); // This forgets every listener.
  listen();
  document.addEventListener("DOMContentLoaded", arrive);
  document.write(html);
  document.close();
  scrollTo(0, 0);
}

function follow(event) {
  const link = event.target.closest?.("a[href]:not([target], [download])");
  if (!link || event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (!link.href.startsWith(HOME) || !link.pathname.endsWith(".html") || link.getAttribute("href").startsWith("#")) return;
  event.preventDefault();
  go(link.href, true);
}

function listen() {
  shown = pageOf(location.href);
  addEventListener("click", follow);
  addEventListener("popstate", () => pageOf(location.href) !== shown && go(location.href));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("dicelab-reopen", (event) => {
    event.preventDefault();
    go(location.href);
  });
  document.addEventListener("dicelab-lost", ({ detail }) => detail.ended && detail.isSafe && location.reload());
}

if (!dicelabCannot) {
  loading("Please wait. Getting dicelab…", 0);
  start();
  listen();
  arrive();
}
