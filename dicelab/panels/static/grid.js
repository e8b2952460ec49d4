// Keys in a grid. Arrows move about it here, and letters and digits go to Python with their row.

const SECOND_DIGIT = 700; // milliseconds
let firstOfTwo; // On a long test, a 1 may be question 1 or the start of question 12.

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
  const press = (key) => send(row.parentElement.dataset.keys, { text: `${key} ${row.dataset.row}` });
  const waiting = firstOfTwo, isDigit = /^\d$/.test(event.key);
  clearTimeout(waiting?.timer);
  firstOfTwo = null;
  if (waiting && isDigit) return press(waiting.digit + event.key);
  waiting?.alone();
  if (isDigit && event.key > 0 && 10 * event.key <= cells(row).length) {
    const alone = () => ((firstOfTwo = null), press(event.key));
    firstOfTwo = { digit: event.key, alone, timer: setTimeout(alone, SECOND_DIGIT) };
  } else if (event.key in moves) {
    event.preventDefault();
    const next = moves[event.key]();
    next?.focus();
    // The choices open under a row, so there must be room to see them.
    if (next?.getBoundingClientRect().bottom > 0.7 * innerHeight) next.scrollIntoView({ block: "center" });
  } else if (/^[a-z1-9]$/i.test(event.key) && !event.repeat) {
    event.preventDefault();
    // The choices are about to close, and would take the focus with them.
    if (!cells(row).includes(event.target)) (row.querySelector(".opened") ?? cells(row)[0]).focus();
    press(event.key.toLowerCase());
  }
}
