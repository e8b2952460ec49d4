"""A question's parts, for a class to read and to answer on paper."""

from dicelab.chance.chart import Chart
from dicelab.panels.answering import framed
from dicelab.panels.asking import charts_for
from dicelab.pictures.markup import tag
from dicelab.pictures.sketches import is_drawn_on, places, sketch
from dicelab.questions.frames import LETTERS, choices_of
from dicelab.questions.question import Question
from dicelab.questions.topic import Topic
from dicelab.words.wording import listed


def _gap(box: str) -> object:
    choices = choices_of(box)
    if choices:
        return tag("b", f"({listed(choices, 'or')})")
    return tag("span", css="gap", role="img", aria_label="blank")


def frame_of(question: Question) -> object:
    if not question.frame:
        return None
    if question.unit == "order":
        cards = zip(LETTERS, question.frame[0], strict=False)
        return tag("div", (tag("p", tag("b", f"{n} "), it) for n, it in cards), css="frame")
    if question.unit == "list":
        return tag("p", f"To start you off: {'; '.join(question.frame[0])}", css="frame")
    return framed(question.frame, _gap)


def filled_frame(question: Question) -> object:
    """A fill-in question's frame, with the answer in its boxes."""
    values = iter(question.parts(question.brief()))
    return framed(question.frame, lambda _: tag("b", next(values), css="gap filled"))


def picture_of(question: Question) -> object:
    """An empty grid or line is no use on the board."""
    match question.sketch:
        case ["places", count, chosen]:
            return places(count, chosen)
    return sketch(question.sketch) if is_drawn_on(question.sketch) else None


def charts_of(question: Question, topic: Topic) -> list[Chart]:
    """The board cannot fold charts away, so spare ones show only where no picture does."""
    needed, spare = charts_for(question.sketch, topic.question_charts)
    return needed if is_drawn_on(question.sketch) else needed + spare
