"""What the teacher's own window says beside each panel: the plan, and the answers to come."""

from dicelab.panels.desk import Desk
from dicelab.panels.panel import Prompts
from dicelab.panels.stages import Afterwards
from dicelab.questions.parts import Notes

# Each panel's part of the plan. A lesson's own panels are for trying, or else follow the reveal.
PARTS = {
    **dict.fromkeys(("scene", "charts"), "Question"),
    "predict": "Predict",
    "reveal": "Reveal",
    **dict.fromkeys(("practise", "quiz", "levels"), "Practise"),
    "exit": "Exit",
    **dict.fromkeys(("my work", "hand in", "worksheet"), ""),
}


def plan_prompts(notes: Notes) -> dict[str, Prompts]:
    asks = [(f"Ask: {ask}", f"Expect: {expect}") for ask, expect in notes.questions]
    extra = {
        "Question": [("Aim", notes.aim), ("Equipment", notes.equipment)],
        "Try it": asks,
        "Reveal": asks + [("Take care", notes.beware)] * bool(notes.beware),
        "Practise": [("To support", notes.support), ("To extend", notes.extension)],
    }
    return {
        part: [(f"Minutes {start} to {end}", what), *extra.get(part, [])]
        for start, end, part, what in notes.timetable
    }


class Prompter:
    def __init__(self, desk: Desk) -> None:
        notes = desk.topic.notes
        self.desk, self.plan = desk, plan_prompts(notes) if notes else {}

    def prompts(self) -> dict[str, dict[str, Prompts]]:
        """By the name of the panel."""
        found = {}
        for name, screen in self.desk.screens.items():
            part = PARTS.get(name, "Reveal" if isinstance(screen.panel, Afterwards) else "Try it")
            found[name] = {"plan": self.plan.get(part, []), "now": screen.panel._prompts()}
        return found
