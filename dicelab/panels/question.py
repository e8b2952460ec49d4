"""One question, with whatever there is to work on beside it."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.panels.asking import Asking
from dicelab.panels.draw import Draw
from dicelab.panels.layout import chart_card, note, roll_buttons, split
from dicelab.panels.panel import Panel
from dicelab.pictures.sketches import sketch
from dicelab.questions.question import Question


class QuestionPanel(Panel):
    """`charts` stand beside a question that has no sketch of its own."""

    label = "Question"

    def __init__(
        self,
        question: Question,
        charts: Sequence[Chart] = (),
        then: Callable[[], None] = lambda: None,
    ) -> None:
        self.asking, self.charts = Asking(question, then), charts
        self.marked: set[tuple[int, int]] = set()

    def mark(self, blue: int, white: int) -> None:
        self.marked ^= {(blue, white)}

    def grid(self, draw: Draw) -> object:
        def cell(*roll: int) -> Markup:
            label = f"Blue {roll[0]}, white {roll[1]}"
            return draw.button("", self.mark, *roll, on=roll in self.marked, aria_label=label)

        return [roll_buttons(cell), note(f"Tap boxes to mark them. Marked: {len(self.marked)}.")]

    def aids(self, draw: Draw) -> tuple[object, object]:
        """What goes beside the question, and under it."""
        drawn = self.asking.question.sketch
        match drawn:
            case []:
                return list(map(chart_card, self.charts)), None
            case ["grid"]:
                return self.grid(draw), None
            case ["grid", dice, charts]:
                cards = [chart_card(Chart(*data, unit=unit)) for *data, unit in charts]
                return self.grid(draw) if dice == 2 else sketch(drawn), cards
        return sketch(drawn), None

    def view(self, draw: Draw, *buttons: object) -> object:
        return split(self.asking.view(draw, buttons), *self.aids(draw))
