"""A pupil's work set out to read: all that a hand-in holds, and what a printout shows."""

from collections.abc import Iterator
from itertools import groupby

from dicelab.classroom.results import Result
from dicelab.games import game_of, read_rules
from dicelab.panels.layout import bullets, chips, heading, note
from dicelab.pictures.markup import tag
from dicelab.work.record import Asked, Entered, Work
from dicelab.work.wording import SIGNS, chart_in_words, check_in_words, help_used, race_in_words

Section = tuple[str, object]
MOST_RESULTS = 60


def _answered(asked: Asked) -> object:
    tries = [
        tag("s" if verdict.state == "wrong" else "span", typed)
        for typed, verdict in zip(asked.tries, asked.verdicts, strict=True)
    ]
    if asked.typing.strip() and asked.typing not in asked.tries and not asked.is_settled:
        tries.append(tag("span", asked.typing, tag("small", "not checked")))
    outcome = asked.outcome.removesuffix(" first time" * asked.second_try)
    words = ", ".join(filter(None, [outcome, help_used(asked)])).capitalize()
    sign, tone = SIGNS[asked.outcome]
    return tag(
        "li",
        tag("span", sign, css=f"pip {tone}", aria_hidden="true"),
        tag("p", asked.second_try and tag("b", "Second try. "), asked.question.wording),
        tag("div", tag("div", tries, css="chips"), note(words)),
    )


def _given(number: int, asked: Asked) -> object:
    typed = list(dict.fromkeys(filter(str.strip, [*asked.tries, asked.typing])))
    return tag(
        "li",
        tag("span", number, css="pip", aria_hidden="true"),
        tag("p", asked.question.wording),
        tag("div", chips(typed), note(help_used(asked) if typed else "Not answered")),
    )


def _results(entered: Entered) -> Section:
    game = game_of(read_rules(entered.rules))

    def chip(result: Result) -> object:
        about = [result.plan, result.name, "made up" * result.made_up]
        return [game.write(result.value), tag("small", " ".join(filter(None, about)))]

    shown = [*map(chip, entered.results[:MOST_RESULTS]), *(q.text for q in entered.queries[:9])]
    more = len(entered.results) + len(entered.queries) - len(shown)
    return f"Results ({game.title})", [chips(shown), more > 0 and note(f"and {more:,} more")]


def _sections(work: Work) -> Iterator[Section]:
    if guess := work.guess:
        yield "Your guess", [tag("p", guess.question), chips([guess.chosen])]
    if work.sheet:  # Its marks are the teacher's to give.
        given = (_given(n, each) for n, (_, each) in enumerate(work.questions(), 1))
        yield work.title, tag("ol", given, css="answered")
    for level, asked in groupby(() if work.sheet else work.questions(), lambda pair: pair[0]):
        title = f"Practice: {level}" if level else "Questions along the way"
        yield title, tag("ol", (_answered(each) for _, each in asked), css="answered")
    if work.explanation and work.explained:
        seen = work.explanation.compared and note("You have compared it with a good answer.")
        words = tag("blockquote", work.explained)
        yield "Your explanation", [tag("p", work.explanation.question), words, seen]
    if work.races:
        yield "Races", bullets(map(race_in_words, work.races), "told")
    if work.results and (work.results.results or work.results.queries):
        yield _results(work.results)
    for name, chart in work.charts.items():
        yield f"Your {name} chart", tag("p", chart_in_words(name, chart))
    if work.checks:
        lines = ([tag("code", n), f": {check_in_words(c)}"] for n, c in work.checks.items())
        yield "Code lab", [bullets(lines, "told"), note("Your code itself is not sent.")]


def work_sheet(work: Work) -> object:
    sections = [
        tag("section", tag("b", title), inside, css="stack") for title, inside in _sections(work)
    ]
    return sections and tag("div", heading("What will be sent"), sections, css="stack sheet")
