// Says so if the site cannot run here. It is old JavaScript, for the browsers that it is about.
(function () {
  var isAble =
    window.Worker && window.WebAssembly && WebAssembly.Tag && Object.hasOwn && window.DecompressionStream &&
    CSS.supports("selector(:has(a))") && CSS.supports("container-type", "inline-size");
  window.dicelabTooOld =
    "This browser is too old for dicelab, or has WebAssembly switched off. Update it, or open this link in an up-to-date Chrome, Edge, Firefox or Safari.";
  window.dicelabCannot = location.protocol === "file:"
    ? "These files must be on a website. To try them here, run python -m http.server in their folder."
    : !isAble && dicelabTooOld;
  if (!dicelabCannot) return;
  var notice = document.querySelector("div.notice");
  notice.className += " trouble";
  notice.removeAttribute("hidden");
  notice.innerHTML = '<p role="alert"></p>';
  notice.firstChild.textContent = dicelabCannot;
})();
