"""The exercises of the code lab."""

from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank, slip
from dicelab.games.cross_country.duel import best_choice, duel, hill_chances
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.strategy.leads import chances
from dicelab.topics.strategy.questions import OPPOSITE, WRONG_WAY

# Two pushers are alike, so a lead of 20 gives just the chance of losing from 20 behind.
AHEAD = slip(
    "That is your chance from 20 s ahead, or your rival's. "
    "Being behind is a lead below 0: `lead=-20`."
)


def exercises() -> dict[str, Exercise]:
    race = CrossCountry()
    behind, best = chances(race, -20), duel(race, "best", "steady")
    hill, mud = race.push.effects(), race.mud.effects()
    climb = race.steady.effects()
    return {
        "safe": Blank(
            'safe = hill_chances(race, lap=2, lead=60, rival="push")["steady"]',
            ("Each number in the brackets has a name.", "Change the number after `lead=`."),
            Question(
                "",
                chances(race, 60)["steady"],
                "chance",
                mistakes={UNCHANGED: chances(race, 40)["steady"]},
            ),
        ),
        "comeback": Blank(
            'comeback = hill_chances(race, lap=2, lead=-20, rival="push")["push"]',
            (
                "Copy the line from the exercise above. Being behind is a lead below 0.",
                'Use `lead=-20`, and pick your own plan with `["push"]`.',
            ),
            Question(
                "",
                behind["push"],
                "chance",
                mistakes={
                    AHEAD: chances(race, 20)["push"],
                    slip('That is your chance if you climb steadily. Pick `["push"]`.'): behind[
                        "steady"
                    ],
                },
            ),
        ),
        "against_steady": Blank(
            'against_steady = duel(race, "best", "steady")',
            (
                "This is about a whole race, so use `duel`.",
                "Give it `race`, then how the first runner plays, and then how the second does.",
            ),
            Question(
                "",
                best,
                "chance",
                mistakes={
                    OPPOSITE: 1 - best,
                    slip("That is against a pusher. Change how the second runner plays."): duel(
                        race, "best", "push"
                    ),
                },
            ),
        ),
        "new_lead": Function(
            """
            def new_lead(lead, ours, theirs):
                return lead - ours + theirs
            """,
            ("If we lose 40 s, does our lead grow or shrink?", "Both signs are wrong."),
            lambda lead, ours, theirs: lead - ours + theirs,
            [(50, 40, 0), (20, 10, 40), (20, 10, -10), (-10, -10, 40)],
            {
                WRONG_WAY.reply: lambda lead, ours, theirs: lead + ours - theirs,
                "Seconds that your rival loses make your lead bigger.": lambda lead, ours, theirs: (
                    lead - ours - theirs
                ),
                "Seconds that you lose make your lead smaller.": lambda lead, ours, theirs: (
                    lead + ours + theirs
                ),
            },
        ),
        "best_plan": Function(
            """
            def best_plan(lead):
                chances = hill_chances(race, lap=2, lead=lead, rival="steady")
                if chances["push"] > chances["steady"]:
                    return "push"
                else:
                    return "steady"
            """,
            (
                "Ask `hill_chances` for both chances, and compare them.",
                'Use `lead=lead, rival="steady"`. Then compare `["push"]` with `["steady"]`.',
            ),
            lambda lead: best_choice(hill_chances(race, race.laps, lead, rival="steady")),
            [(lead,) for lead in range(-20, 60, 10)],
            {
                'That is best against a pusher. Use `rival="steady"`.': lambda lead: best_choice(
                    chances(race, lead)
                ),
                "Choose the plan with the higher chance.": lambda lead: min(
                    found := hill_chances(race, race.laps, lead, rival="steady"),
                    key=found.__getitem__,
                ),
            },
        ),
        "lead_after_mud": Simulation(
            """
            def lead_after_mud():
                mud = [30, 10, 10, 0, 0, 0]
                ours = 10 + choice(mud)
                theirs = (40 if roll() <= 5 else -10) + choice(mud)
                return 20 - ours + theirs
            """,
            (
                "Find the seconds that each runner adds. Each has their own roll in the mud.",
                "Ours are `10 + choice([30, 10, 10, 0, 0, 0])`. Then use `20 - ours + theirs`.",
            ),
            20 - climb + hill - mud + mud,
            {
                WRONG_WAY.reply: 20 + climb - hill + mud - mud,
                "The mud is making no difference. Give each runner their own roll.": 20
                - climb
                + hill,
                "Our steady climb takes 10 s off the lead.": 20 + hill - mud + mud,
                "Start from the lead of 20 s.": hill - climb - mud + mud,
            },
        ),
    }
