// Which cells are dicelab's own. Only their text counts, since anybody can set a tag or an id.

// For each name that panels need: the cell that makes it, the cells that show a panel with it,
// how to spot either once somebody has changed it, and what to type if the first has gone.
export const NAMES = {
  lesson: {
    makes: /^from dicelab\.widgets import Lesson\n\nlesson = Lesson\("[a-z-]+"\)$/,
    shows: /^lesson\.show\("[a-z -]+"\)$/,
    mayMake: /^lesson *=/m,
    mayShow: /\blesson\.show\(/,
    example: (path) => `from dicelab.widgets import Lesson\nlesson = Lesson("${path.match(/([a-z]*)[^/]*$/)[1]}")`,
  },
  page: {
    makes: /^from dicelab\.widgets import page$/,
    shows: /^page\("[a-z -]+"\)$/,
    mayMake: /^from dicelab\.widgets import .*\bpage\b/m,
    mayShow: /^page\(/m,
    example: () => "from dicelab.widgets import page",
  },
};

export const codeCells = (notebook) => notebook.widgets.filter((cell) => cell.model.type === "code");

export const fits = (cell, pattern) => pattern.test(cell.model.sharedModel.getSource().trimEnd());

export const isOwn = (cell) =>
  Object.values(NAMES).some(({ makes, shows }) => fits(cell, makes) || fits(cell, shows));

export const usesDicelab = (notebook) => codeCells(notebook).some((cell) => fits(cell, /\bdicelab\b/));
