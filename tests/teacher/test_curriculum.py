"""The teacher's index of lessons, searched as a teacher would."""

import pytest
from driver import Driver

from dicelab.topics import TOPICS
from dicelab.widgets import page

TOPIC_OF = {entry.title: topic for topic, entry in TOPICS.items()}
KS3 = "push teams crab data averages risk invent"
SEARCHES = {
    "time metres": [
        "Year 5",
        "Y5",
        "year5",
        "yr 5",
        "5.MD.A.1",
        "4.MD.A.2",
        "Grade 4",
        "measurement",
    ],
    "time metres data": ["Years 4–5", "Y4-Y5", "year 4 to 5"],
    "time metres push data averages": ["KS2", "ks 2", "Key Stage 2"],
    "push averages": ["Year 6 statistics", "Y6, Statistics"],
    KS3: ["KS3", "key stage 3", "Year 8"],
    f"{KS3} strategy": ["KS3–4", "KS3/4"],
    "push teams risk strategy": ["KS4", "Year 10", "HSS"],
    "push teams crab invent": ["KS3 probability"],
    "teams crab invent": [
        *("7.SP.C.8b", "7.sp.c.8a", "7.SP.C.8a–b", "7.SP.C.8a-b", "7.SP.8b", "7.SP.C.8"),
        "CCSS.MATH.CONTENT.7.SP.C.8.B",
    ],
    "teams crab": ["8a–b", "8b"],
    "invent": ["7.SP.C.8c", "Invent"],
    "time": ["4.MD.A.1", "beat the clock", "time y4"],
    "push": ["HSS-MD.A.3", "HSS.MD.A.2", "S-MD.2", "Push or steady?"],
    "crab": ["crab", "CATCH"],
    "data": ["regatta", "median"],
    "": ["Year 1", "KS1", "KS9", "Year 5 probability", "7.SP.C.9", "8.EE", "geometry"],
    f"time metres strategy {KS3}": ["", "  "],
}
SEARCHED = set(" ".join(SEARCHES).split())  # A lesson that is added later may be found too.


@pytest.fixture(scope="module")
def index():
    return Driver(page("notes"))


@pytest.mark.parametrize(
    ("typed", "topics"), [(typed, topics) for topics, all_ in SEARCHES.items() for typed in all_]
)
def test_a_search_finds_just_these_lessons(index, typed, topics):
    found = {
        TOPIC_OF[each.text] for each in index.fill("curriculum", typed).page.select("table button")
    }
    assert found & SEARCHED == set(topics.split())
    assert ("No lesson matches" in index.text) == (not found)
