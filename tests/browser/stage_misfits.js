// What is wrong with the stage on show, on a projector: it scrolls, or has a label too small to read.
() => {
  const found = [], page = document.documentElement, stage = document.querySelector(".stage.now");
  if (page.scrollHeight > page.clientHeight) found.push(`${page.scrollHeight - page.clientHeight} px too tall`);
  if (page.scrollWidth > page.clientWidth) found.push("too wide");
  for (const part of [stage, document.querySelector(".bar"), document.querySelector(".tools")]) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const words = texts.currentNode.data.trim(), holder = texts.currentNode.parentElement;
      if (!/[\p{L}\d]/u.test(words) || !holder.checkVisibility() || holder.closest("script, .bare > b")) continue;
      const scale = holder.ownerSVGElement ? Math.hypot(holder.getScreenCTM().a, holder.getScreenCTM().b) : 1;
      const size = scale * parseFloat(getComputedStyle(holder).fontSize);
      if (size < 17.95) found.push(`${size.toFixed(1)} px: ${words.slice(0, 30)}`);
    }
  }
  for (const each of stage.querySelectorAll("button, .level")) {
    if (each.checkVisibility() && (each.scrollWidth > each.clientWidth + 1 || each.matches(".level") && each.scrollHeight > each.clientHeight + 1)) found.push(`clipped: ${each.innerText.slice(0, 30)}`);
  }
  for (const label of stage.querySelectorAll("svg.picture text")) {
    const box = label.getBoundingClientRect(), frame = label.ownerSVGElement.getBoundingClientRect();
    if (box.width && (box.left < frame.left - 1 || box.right > frame.right + 1)) found.push(`clipped: ${label.textContent}`);
  }
  return found;
}
