// Says so if the loader cannot run. It is old JavaScript, for the browsers that it is about.
var dicelabTroubles = {
  old: "This browser is too old for dicelab, or has WebAssembly switched off. Update it, or open this link in an up-to-date Chrome, Edge, Firefox or Safari.",
  file: "These files must be on a website. To try them here, run python -m http.server in their folder.",
  download: "dicelab did not download. Check the connection, then try again. Your work is kept.",
  start: "dicelab could not start. Close some other tabs, then try again. If that does not help, update this browser.",
};
var dicelabCannot =
  location.protocol === "file:" ? "file" :
  window.Worker && window.WebAssembly && WebAssembly.Tag && window.DecompressionStream &&
  CSS.supports("selector(:has(a))") && CSS.supports("container-type", "inline-size") ? "" : "old";

addEventListener("error", function (event) {
  var isNeeded = event.target.nodeName === "SCRIPT" || event.target.rel === "stylesheet";
  if (isNeeded) dicelabCannot = dicelabCannot || "download";
}, true);

document.addEventListener("DOMContentLoaded", function () {
  if (!dicelabCannot) return;
  var notice = document.querySelector("div.notice"), again = notice.lastChild;
  notice.className += " trouble";
  notice.hidden = false;
  notice.firstChild.setAttribute("role", "alert");
  notice.firstChild.textContent = dicelabTroubles[dicelabCannot];
  again.hidden = dicelabCannot !== "download";
  again.textContent = "Try again";
  again.onclick = function () { location.reload(); };
});
