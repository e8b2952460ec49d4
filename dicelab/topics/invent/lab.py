"""The exercises of the code lab."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill
from dicelab.topics.invent.questions import HALFWAY
from dicelab.topics.push.questions import mean_of_push


def blanks() -> dict[str, Blank]:
    return {
        "gentle_mean": Blank(
            'Chart("Hill", 2, [(2, 5, "Puffed", 30), (6, 12, "Strong", -10)]).effects().mean()',
            "Make a Chart as above, then end with .effects().mean()",
            mean_of_push(Hill(CrossCountry()).terms(30), ""),
        ),
        "penalty": Blank(
            "(36 * 10 + 30 * 10) / 6",
            "6 rolls go wrong and 30 go well. Together they must cost 360 s.",
            Question("", (36 * 10 + 30 * 10) // 6, "s", mistakes={HALFWAY: 2 * 10 + 10}),
        ),
    }
