"""A visit to a code-free page, with a dict in place of the browser's storage."""

import json
import re
from functools import cache

from driver import ROOT, Driver
from proofs import PROOFS

from dicelab import Rowing
from dicelab.widgets import Lesson


@cache
def panels_of(name):
    cells = json.loads((ROOT / "lessons" / f"{name}.ipynb").read_bytes())["cells"]
    shown = re.findall(r'lesson.show\("(.*)"\)', "\n".join("".join(c["source"]) for c in cells))
    return shown + ["race"] * (name in ("cross-country", "rowing"))


class Visit:
    """It follows keeper.js, which the browser tests try for real."""

    around = {}

    def __init__(self, topic, storage=None, link="", panels=None, around=None, **options):
        self.around = around or {}
        self.lesson = Lesson(topic, **options)
        self.panels = {name: Driver(self.lesson.show(name)) for name in panels or panels_of(topic)}
        self.connect(self.lesson._keeper, storage, link)

    def connect(self, keeper, storage, link=""):
        self.keeper, self.written, self.storage = keeper, "", {} if storage is None else storage
        self.keeper.observe(self.keep, "dicelab_kept")
        self.tell(link=link, drawer=self.stored, trouble="", surroundings=self.surroundings)

    @property
    def surroundings(self):
        nearby = (self.storage.get(name) for name in self.keeper.dicelab_kept["nearby"])
        texts = [json.loads(drawer)["work"] for drawer in nearby if drawer]
        usual = {"class_name": "", "names": [], "is_arriving": True}
        usual |= {"is_sent_to_race": False, "is_back_from_race": False}
        return usual | {"nearby": texts} | self.around

    def __getitem__(self, name):
        return self.panels[name]

    @property
    def stored(self):
        return json.loads(self.storage.get(self.keeper.key, "null"))

    def tell(self, **said):
        self.keeper._handle_custom_msg(said, [])

    def hear_other_tab(self):
        self.tell(drawer=self.stored, written=self.written)

    def keep(self, change):
        drawer, known = change.new["drawer"], [change.new["met"], self.written]
        if drawer["stamp"] in (*known, ""):
            return
        its = self.stored.get("stamp") if isinstance(self.stored, dict) else "none"
        if self.stored and its not in known:
            return self.hear_other_tab()
        self.storage[self.keeper.key], self.written = json.dumps(drawer), drawer["stamp"]

    @property
    def question(self):
        return self["practise"].panel.now.asking.question

    def practise(self, marks):
        """r is right, w is the first predicted mistake and then right, s is Show me, - skips."""
        panel = self["practise"]
        for mark in marks:
            question = self.question
            wrong = [mistake.answer for mistake in question.mistakes[:1]]
            for typed in {"r": [question.answer], "w": [*wrong, question.answer]}.get(mark, []):
                panel.answer(typed)
            while mark == "s" and not panel.panel.now.asking.settled:
                panel.send("hint")
            panel.send(panel.page.select_one("[data-do^=next]")["data-do"])
        return self

    def hand_in(self, name):
        panel = self["hand in"].fill("name", name).press("Hand in")
        if not name or "still to do" in panel.reply:
            panel.press("Hand in")
        return panel.downloads.popitem()[1]


def metres_answers(text):
    """For a core question of `metres`: its answer, and the answer if a square were 100 m."""
    for kind, words in (("race_order", "in order"), ("race_report", "the table")):
        if words in text:
            right = PROOFS["metres"][kind](text, None, Rowing())
            return right if kind == "race_order" else "; ".join(map(str, right)), None
    if found := re.search(r"has gone (\d+) squares?\. How many metres are still to go", text):
        squares = 40 - int(found[1])
    elif found := re.search(r"Otter has gone (\d+) squares? and Heron (\d+)", text):
        squares = abs(int(found[1]) - int(found[2]))
    else:
        metres = int(re.search(r"has gone ([\d,]+) m", text)[1].replace(",", ""))
        return metres // 50, metres / 100
    return 50 * squares, 100 * squares


def do_homework(sheet, name, marks, replies=False, storage=None, words=""):
    """r is right, w is the first predicted mistake, x is another, and - is left out."""
    visit = Visit("homework", storage, link=f"?set={sheet.screen_codes[replies]}")
    panel = visit["sheet"]
    for number, (mark, item) in enumerate(zip(marks, sheet.items, strict=False), 1):
        typed = {"r": item.question.answer, "w": item.question.mistakes[0].answer, "x": "7777"}
        panel.send(f"step {number}")
        if mark in typed:
            panel.answer(typed[mark])
    if words:
        panel.send(f"step {len(sheet.items)}").fill("words", words)
    return visit, visit.hand_in(name)
