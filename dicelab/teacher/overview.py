"""The whole unit on one page: its order, its routes, and where the assessments fit."""

from dicelab.games import GAMES, game_of
from dicelab.printing.pages import Page, print_pages
from dicelab.questions.topic import Topic
from dicelab.topics import TOPICS
from dicelab.topics.unit import MAIN_IDEAS, NUMBERS, ROUTES
from dicelab.words.wording import counted, listed

OVERVIEW_FILE = "unit-overview.pdf"
CHECK_MINUTES, TEST_MINUTES = 15, 40


def _lesson(topic: Topic) -> Page:
    notes, number = topic.notes, NUMBERS[topic.name]
    assert notes
    return {
        "title": f"{number}. {topic.title}",
        "main": topic.name in MAIN_IDEAS,
        "aim": notes.aim,
        "game": game_of(topic.rules).name,
        "england": notes.england,
        "common_core": notes.common_core,
        "stops": [str(number) if route.takes(topic.name) else "" for route in ROUTES],
    }


def unit_overview(paper: str = "a4") -> bytes:
    lengths = listed(
        f"the {route.title.lower()} route has {counted(len(route.lessons), 'lesson')}"
        for route in ROUTES
    )
    names = listed((f"{route.name}-{it}" for route in ROUTES for it in ("check", "test")), "or")
    main = listed(NUMBERS[name] for name in MAIN_IDEAS)
    page = {
        "kind": "overview",
        "title": "The unit at a glance",
        "note": "Time, measurement, probability and statistics, through two dice games. "
        f"Work down the page: {lengths}. Each lesson has its own one-page plan.",
        "routes": [(route.title, f"ages {route.age_range}") for route in ROUTES],
        "before": [
            ("The check", f"About {CHECK_MINUTES} minutes, to find what pupils know already."),
            ("Play the games", f"Play {listed(GAMES)} with real dice, before the first lesson."),
        ],
        "lessons": [_lesson(topic) for topic in TOPICS.values()],
        "after": [("The test", f"About {TEST_MINUTES} minutes, after your route's last lesson.")],
        "notes": [
            (
                "Making the check and the test",
                "Choose them under “Set homework” on the teacher's page, or run dicelab worksheet "
                f"with {names}. Both run on paper or on screen, and are reported by skill.",
            ),
            (
                "Main ideas",
                f"Lessons {main} hold the unit's main ideas. Each plan says what its lesson "
                "builds on, and what to check if your route has skipped that.",
            ),
            (
                "Curriculum",
                "The mapping is our own, so take it as a guide. "
                "England's KS2 has no probability strand.",
            ),
        ],
    }
    return print_pages([page], paper)
