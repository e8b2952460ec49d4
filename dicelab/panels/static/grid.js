// Keys in a grid. Arrows move about it here, and letters and digits go to Python with their row.

function gridKey(event, send) {
  const row = event.target.closest("[data-keys] [data-row]");
  if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
  const cells = (line) => [...(line?.querySelectorAll(".cells > button") ?? [])];
  const at = Math.max(0, cells(row).indexOf(event.target));
  const moves = {
    ArrowUp: () => cells(row.previousElementSibling)[at],
    ArrowDown: () => cells(row.nextElementSibling)[at],
    ArrowLeft: () => cells(row)[at - 1],
    ArrowRight: () => cells(row)[at + 1],
  };
  if (event.key in moves) {
    event.preventDefault();
    const next = moves[event.key]();
    next?.focus();
    // The choices open under a row, so there must be room to see them.
    if (next?.getBoundingClientRect().bottom > 0.7 * innerHeight) next.scrollIntoView({ block: "center" });
  } else if (/^[a-z1-9]$/i.test(event.key) && !event.repeat) {
    event.preventDefault();
    // The choices are about to close, and would take the focus with them.
    if (!cells(row).includes(event.target)) (row.querySelector(".opened") ?? cells(row)[0]).focus();
    send(row.parentElement.dataset.keys, { text: `${event.key.toLowerCase()} ${row.dataset.row}` });
  }
}
