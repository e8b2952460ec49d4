"""A sheet for each pupil, made from their own mistakes."""

from dataclasses import replace

from dicelab.chance.rolls import LARGEST_SEED
from dicelab.games import read_rules
from dicelab.questions.kinds import LEVELS, nearest_levels
from dicelab.sheets.dealing import DECK, Dealer, Order, given_away
from dicelab.sheets.ladders import EXPLAIN, Rung, explaining, ladder, rungs_of
from dicelab.sheets.record import MOST_SHEETS, Homework, Sheet
from dicelab.sheets.scope import MIXED, Scope, scope_of
from dicelab.sheets.setting import Seat, deal_set
from dicelab.teacher.marking.scripts import Mark, Marked, Script
from dicelab.topics import TOPICS
from dicelab.words.slip import Slip

SAMPLES = 4  # questions of a kind, which show the mistakes that it can catch


def _scope(homework: Homework) -> Scope:
    titles = {item.lesson for sheet in homework.sheets for item in sheet.items}
    names = [name for name, topic in TOPICS.items() if topic.title in titles]
    if len(names) < len(titles):
        raise Slip("A follow-up draws on dicelab's own topics, and this set is on one of yours.")
    if homework.topic not in TOPICS:
        return scope_of(MIXED, names)
    return scope_of(
        TOPICS[homework.topic].under(read_rules(homework.rules) if homework.rules else None)
    )


def _missed(script: Script) -> list[Mark]:
    """Those with a known misconception come first."""
    marks = [it for it in script.marks if it.verdict.state in ("wrong", "blank")]
    marks = [it for it in marks if it.item.kind != EXPLAIN]
    return sorted(marks, key=lambda it: not it.verdict.misconception)


def _step(level: str, by: int) -> str:
    return LEVELS[min(max(LEVELS.index(level) + by, 0), len(LEVELS) - 1)]


def _rungs(script: Script, scope: Scope, level: str, room: int, dealer: Dealer) -> list[Rung]:
    """Each kind that was missed; easier ones that catch the same mistake; then the level's own."""
    missed = _missed(script)
    bank = [rung for each in LEVELS for topic in scope.topics for rung in rungs_of(topic, each)]
    known = {(rung.topic.title, rung.kind.name): rung for rung in bank}
    again = [known[key] for it in missed if (key := (it.item.lesson, it.item.kind)) in known]
    thoughts = {it.verdict.misconception.thought for it in missed if it.verdict.misconception}
    lessons = [it for it in scope.topics if it.title in {mark.item.lesson for mark in missed}]
    levels = nearest_levels(level)
    done = {(mark.item.lesson, mark.item.kind) for mark in script.marks}

    def catches(rung: Rung) -> bool:
        samples = (dealer.question(rung, place) for place in range(SAMPLES))
        return any(why.thought in thoughts for it in samples for _, why in it.mistakes)

    def in_turn(each: str) -> list[Rung]:
        kinds = [list(enumerate(rungs_of(topic, each))) for topic in lessons or scope.topics]
        return [rung for _, rung in sorted(sum(kinds, []), key=lambda pair: pair[0])]

    near = [rung for each in levels for rung in in_turn(each)]
    easier = [rung for each in LEVELS[: LEVELS.index(level) + 1] for rung in in_turn(each)]
    fresh = [rung for rung in near if (rung.topic.title, rung.kind.name) not in done]
    spare = [*filter(catches, easier if thoughts else []), *(near if missed else fresh), *bank]
    chosen = {rung.key: rung for rung in [*again, *(it for it in spare if it.kind.varies)]}
    order = [rung.key for rung in bank]
    return sorted(list(chosen.values())[:room], key=lambda rung: order.index(rung.key))


def _with_new_numbers(rung: Rung, script: Script, place: int, dealer: Dealer) -> Rung:
    """Not a question that the pupil had, nor one that working through their first miss answers."""
    had = [mark.item.question for mark in script.marks]
    for draw in range(DECK):
        question = dealer.question(rung._replace(draw=draw), place)
        is_told = any(given_away(it.item.question, [question]) for it in _missed(script)[:1])
        if question not in had and not is_told:
            return rung._replace(draw=draw)
    return rung


def _looking_again(sheet: Sheet, script: Script) -> Sheet:
    """The example becomes a question that the pupil missed, if that gives nothing away."""
    questions = [item.question for item in sheet.items]
    for _, item, _, verdict in _missed(script):
        if item.question.working and not given_away(item.question, questions):
            said = verdict.misconception.reply if verdict.misconception else "Here is how it goes."
            return replace(sheet, example=item.question, look_again=said)
    return sheet


def follow_up(marked: Marked) -> Homework:
    """A pupil with nothing wrong goes on to the next level."""
    homework, scope = marked.homework, _scope(marked.homework)
    seed, short = (homework.seed * 31 + 7919) % LARGEST_SEED, homework.large_print
    dealer, orders, seats = Dealer(seed), [], []
    for place, script in enumerate(marked.scripts):
        by = -1 if _missed(script) else 1
        level = _step(script.sheet.level, max(by, 0))
        rungs = _rungs(script, scope, level, len(ladder(scope, level, seed, short)) - 1, dealer)
        rungs.append(explaining(rungs[0].topic, _step(script.sheet.level, by)))
        rungs = [_with_new_numbers(rung, script, place, dealer) for rung in rungs]
        orders.append(Order(scope, seed, level, short, rungs, place, named=True, follows_up=True))
        seats.append(Seat(script.name, level, script.sheet.large_print))
    if len(seats) > MOST_SHEETS:
        raise Slip(f"A set has at most {MOST_SHEETS} sheets. Mark fewer pupils at a time.")
    made = deal_set(orders, seats, homework.paper, short)
    return replace(made, sheets=list(map(_looking_again, made.sheets, marked.scripts)))
