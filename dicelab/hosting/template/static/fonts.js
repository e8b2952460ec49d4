// Voila's styles have just arrived. Keep the fonts for maths and for icons, and drop the rest.
for (const style of document.querySelectorAll("head style")) {
  if (!style.textContent.includes("@font-face")) style.remove();
}
