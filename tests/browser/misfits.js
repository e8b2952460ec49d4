// What does not fit the screen: scrolling, small targets, clipped labels, controls far from their picture.
() => {
  const found = [], page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) found.push("sideways scrolling");
  for (const each of document.querySelectorAll("main :is(button, a, input, select, textarea, summary)")) {
    const box = each.getBoundingClientRect();
    if (!each.checkVisibility()) continue;
    if (Math.min(box.width, box.height) < 43.9) found.push(`small: ${each.outerHTML.slice(0, 90)}`);
    if (each.nodeName === "BUTTON" && each.scrollWidth > each.clientWidth + 1) found.push(`clipped: ${each.innerText}`);
  }
  for (const each of document.querySelectorAll(".dl .scroll")) {
    if (each.checkVisibility() && each.scrollWidth > each.clientWidth + 1) found.push(`scrolls: ${each.ariaLabel}`);
  }
  for (const label of document.querySelectorAll(".dl svg text")) {
    const box = label.getBoundingClientRect(), frame = label.ownerSVGElement.getBoundingClientRect();
    if (box.width && (box.left < frame.left - 1 || box.right > frame.right + 1)) found.push(`clipped: ${label.textContent}`);
  }
  for (const split of document.querySelectorAll(".dl .split")) {
    const picture = split.querySelector("svg.picture, .rolls"), control = split.querySelector("button, input");
    if (!picture || !control) continue;
    const boxes = [picture, control].map((each) => each.getBoundingClientRect());
    const height = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
    if (height > innerHeight) found.push(`not in view together: ${split.closest(".body").ariaLabel}`);
  }
  return found;
}
