// Change the page to match new HTML while keeping the nodes that are already there,
// so that focus and typing survive, and counters glide.

const identity = (node) =>
  node.nodeType === 1
    ? [node.nodeName, node.getAttribute("name"), node.dataset.key, node.getAttribute("type")].join()
    : node.nodeName;

function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, place) => {
    const there = old.childNodes[place];
    if (!there) old.append(node);
    else if (identity(there) !== identity(node)) there.replaceWith(node);
    else if (!there.isEqualNode(node)) patchNode(there, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function patchNode(old, fresh) {
  if (old.nodeType !== 1) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const chosen = old.nodeName === "SELECT" && old.value;
  patchChildren(old, fresh);
  if (chosen !== false && [...old.options].some((each) => each.value === chosen)) old.value = chosen;
}

// A browser soon forgets an image that has left the page, and reading an SVG again is slow.
const MOST_HELD = 150, held = new Map();

function holdImages(root) {
  for (const { src } of root.getElementsByTagName("img")) {
    if (!held.has(src)) held.set(src, Object.assign(new Image(), { src }));
    if (held.size > MOST_HELD) held.delete(held.keys().next().value);
  }
}

// The control that best stands for the one that had focus before a redraw.
function refocus(root, before, asked) {
  const find = (name, value) => value && root.querySelector(`[${name}="${CSS.escape(value)}"]`);
  const target =
    find("name", asked) ||
    find("data-do", asked) ||
    find("name", before.name) ||
    find("data-do", before.action) ||
    root.querySelector(".go") ||
    (root.contains(before.node) && before.node) ||
    root.querySelector("input, .main, button") ||
    root;
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}
