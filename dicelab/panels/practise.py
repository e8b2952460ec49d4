"""A short set of questions, a second try at what went wrong, and what the pupil can now do."""

from itertools import chain, cycle, islice

from dicelab.panels.asking import QuestionPanel
from dicelab.panels.draw import Draw
from dicelab.panels.layout import bullets, heading, note, row
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.dice import die
from dicelab.pictures.markup import tag
from dicelab.questions.kinds import LEVELS, Kind
from dicelab.words.slip import Slip
from dicelab.words.wording import counted
from dicelab.work.record import Asked, Task
from dicelab.work.skills import right_first_time, standings
from dicelab.work.wording import SIGNS

USUAL_LENGTH = 6
REMEMBERED = 40  # earlier questions that a new one should differ from


class Practise(Panel):
    """The set on show is the last of the work's tasks."""

    label = "Practise"

    def __init__(self, room: Room) -> None:
        self.topic, self.work, self.wanted = room.topic, room.work, room.wanted
        self.levels = [level for level in LEVELS if self.topic.kinds(level)] or ["core"]
        if not self.kinds(self.levels[0]):
            raise Slip("This topic has nothing to practise. Give it Topic(…, questions=[…]).")
        tasks, (level, length, *_) = self.work.tasks, self.wanted
        usual = "core" if "core" in self.levels else self.levels[0]
        level = level if level in self.levels else ""
        is_begun = any(
            task.from_link and level in ("", task.level) and length in (0, task.length)
            for task in tasks
        )
        if (level or length) and not is_begun:
            self.begin(level or usual, from_link=True)
        elif not tasks or tasks[-1].level not in self.levels:
            self.begin(usual)
        else:
            self.ask()

    @property
    def task(self) -> Task:
        return self.work.tasks[-1]

    def kinds(self, level: str) -> list[Kind]:
        kinds = self.topic.extras + self.topic.kinds(level)
        return [kind for kind in kinds if self.work.revealed or not kind.waits_for_reveal]

    def order(self, level: str, length: int) -> list[Kind]:
        """The kinds take turns. A teacher's fixed question is asked once."""
        kinds = self.kinds(level)
        return list(islice(chain(kinds, cycle(each for each in kinds if each.varies)), length))

    def begin(self, level: str, from_link: bool = False) -> Reply:
        fixed = sum(not kind.varies for kind in self.kinds(level))
        length = len(self.order(level, self.wanted.length or max(USUAL_LENGTH, fixed)))
        begun = [task for task in self.work.tasks if task.asked]
        self.work.tasks[:] = [*begun, Task(level, length, from_link)]
        return self.ask()

    def choose(self, level: str) -> Reply:
        """A set that was left part of the way through is carried on."""
        tasks = self.work.tasks
        for task in [task for task in tasks if task.level == level and not task.is_finished][-1:]:
            tasks.append(tasks.pop(tasks.index(task)))
            return self.ask()
        return self.begin(level)

    def next_kind(self) -> tuple[Kind, bool] | None:
        """The kind to ask, and whether it is a second try."""
        task, kinds = self.task, self.kinds(self.task.level)
        order = list(islice(cycle(self.order(task.level, task.length)), task.length))
        if len(task.asked) < task.length:
            return order[len(task.asked)], False
        for missed in task.to_try_again[len(task.asked) - task.length :]:
            then = order[task.asked.index(missed) % task.length]  # Two kinds may share a name.
            return next((kind for kind in (then, *kinds) if kind.name == missed.kind), then), True
        return None

    def ask(self) -> Reply:
        task = self.task
        self.now: QuestionPanel | None = None
        if task.asked and not task.asked[-1].left:
            asked = task.asked[-1]
        elif coming := self.next_kind():
            asked = self.draw_question(*coming)
        else:
            return Reply(focus=(self.begin, task.level))
        self.now = QuestionPanel(asked, self.topic.question_charts, task.asked)
        return Reply(focus=self.now.asking.answer)

    def draw_question(self, kind: Kind, second_try: bool) -> Asked:
        """Its seed comes from the work, so an untouched question is the same after a reload."""
        level = self.task.level
        before = [asked for its_level, asked in self.work.questions() if its_level == level]
        seen = {each.question.wording for each in before[-REMEMBERED:]}
        seen |= {f"{each.kind} {each.question.answer}" for each in before[-REMEMBERED:]}
        seed, question = kind.seeded(f"{self.work.seed} {len(before)}", seen)
        return Asked(question, kind.skill, kind.name, seed, second_try)

    def next(self, _: int) -> Reply:
        assert self.now
        self.now.asking.leave()
        return self.ask()

    def pips(self, at: int) -> object:
        task = self.task

        def pip(place: int) -> object:
            asked = task.asked[place] if place < len(task.asked) else None
            is_over = asked and (asked.left or asked.is_settled)
            coming = place + 1 if place < task.length else "↻"
            sign, tone = SIGNS[asked.outcome] if asked and is_over else (coming, "")
            css = f"pip {tone}" + " now" * (place == at) + " more" * (place == task.length)
            return tag("span", sign, css=css)

        places = range(task.length + len(task.to_try_again))
        return tag("div", map(pip, places), css="pips", aria_hidden="true")

    def choices(self, draw: Draw) -> object:
        task = self.task
        if task.from_link and self.wanted.level and not task.is_finished:
            return note(f"Your teacher chose {task.level.title()}.")
        tabs = (draw.button(n.title(), self.choose, n, on=n == task.level) for n in self.levels)
        return len(self.levels) > 1 and tag("div", tabs, css="tabs")

    def finish(self, draw: Draw) -> object:
        task = self.task
        right, found = right_first_time(task.first_tries), standings(task.asked)
        can = [skill for skill, standing in found.items() if standing.band != "not yet"]
        to_do = [skill for skill in dict.fromkeys(a.skill for a in task.asked) if skill not in can]
        later = right_first_time(task.asked) - right
        again = f"And {counted(later, 'more', 'more')} on a second try." * bool(later)
        lists = (
            tag("div", heading(title), bullets(skills, css), css=f"stack {css}")
            for title, skills, css in (
                ("You can now", can, "can"),
                ("Still to practise", to_do, "not"),
            )
            if skills
        )
        step = 1 if not to_do else -1 if len(to_do) > len(can) else 0
        place = self.levels.index(task.level) + step
        other = [self.levels[place]] if step and 0 <= place < len(self.levels) else []
        face = die(max(1, 6 * right // task.length), blue=True) if right else None
        first = f"{right} of {task.length} right first time." if right else "Those were hard ones."
        score = heading(f"Set finished! {first} {again}")
        return [
            tag("div", tag("span", face, aria_hidden="true"), score, css="finish", role="status"),
            tag("div", lists, css="cards skills"),
            row(
                draw.button("More questions", self.begin, task.level, main=not other, once=True),
                (draw.button(f"Try {n.title()}", self.choose, n, main=True) for n in other),
                note("Or stop here, and go on."),
            ),
        ]

    def view(self, draw: Draw) -> object:
        task = self.task
        slip = self.wanted.slip and tag("p", self.wanted.slip, css="reply again")
        if not self.now:
            return [row(self.choices(draw), self.pips(-1)), self.finish(draw)]
        asked = self.now.asking.asked
        at = task.asked.index(asked) if asked in task.asked else len(task.asked)
        where = "A second try" if asked.second_try else f"Question {at + 1} of {task.length}"
        label = "Finish" if task.is_finished else "Next question" if asked.is_settled else "Skip"
        more = draw.button(
            label,
            self.next,
            at,
            main=asked.is_settled,
            once=True,
            data_onward=asked.is_settled and label,
        )
        return [
            slip,
            row(self.choices(draw), self.pips(at), note(where)),
            self.now.view(draw, more),
        ]
