"""Whose go it is, and the one main button that takes it."""

from typing import Any

from markupsafe import Markup

from dicelab.games.race import Turn
from dicelab.panels.draw import Draw
from dicelab.panels.layout import heading, keys, row
from dicelab.panels.panel import Action
from dicelab.panels.racing.turns import TurnTaking
from dicelab.pictures.dice import die
from dicelab.pictures.markup import join, tag

# Milliseconds. Twenty rounds at this pace take two minutes.
ROUND_PAUSE, MOMENT_PAUSE = 6000, 4000
COMPUTER_PAUSE = 1300  # long enough to read the last roll


def go(draw: Draw, label: str, action: Action, *arguments: object, **more: Any) -> Markup:
    """The main button, which a clicker presses too."""
    more = {"data_clicker": 1} | more
    return draw.button(label, action, *arguments, css="main go", once=True, **more)


def pause_before(turns: TurnTaking) -> int:
    """How long a race that is running by itself waits before its next beat."""
    turn = turns.race.turn
    if turns.interlude or not (turn and turn.player):
        return MOMENT_PAUSE
    return ROUND_PAUSE if turns.is_by_round else ROUND_PAUSE // turns.field


def _real_roll(draw: Draw, turns: TurnTaking, turn: Turn) -> object:
    number, blue = len(turns.race.moves), turn.dice == 2 and not turns.first_face
    faces = (
        draw.button(die(face, blue), turns.tap_face, number, face, once=not blue)
        for face in range(1, 7)
    )
    which = "Tap your first die" if blue else "Tap your die"
    if turns.first_face:
        which = f"{turns.first_face} and…? Tap your second die"
    typed = draw.box(turns.total, f"{which}, or type the total", enter=turns.typed_roll)
    enter = draw.button("Enter", turns.typed_roll, once=True)
    return [keys(faces, "faces"), tag("div", typed, enter, css="row typed")]


def _one_player(draw: Draw, turns: TurnTaking, turn: Turn) -> object:
    race, venue, number = turns.race, turns.venue, len(turns.race.moves)
    tossing = venue.tossing(race)
    if turns.computer_is_next and turns.only_computers:
        return row(go(draw, "Next move", turns.move, number))
    if turns.computer_is_next:
        waiting = {"data_auto": COMPUTER_PAUSE, "aria_disabled": "true"}
        return row(go(draw, "The computer is playing…", turns.move, number, **waiting))
    if turn.choices:  # A clicker's two buttons make the two choices.
        ways = zip(turn.choices, (1, -1), strict=True)
        choices = (go(draw, it.title(), turns.move, number, it, data_clicker=n) for it, n in ways)
        return [row(choices), venue.is_advising(race) and venue.advice(race)]
    if not turns.manner.real_dice.on:
        return row(go(draw, "Toss" if tossing else "Roll", turns.move, number))
    if tossing:
        names = (draw.button(it, turns.move, number, n) for n, it in enumerate(tossing, 1))
        return [tag("p", "Who won your toss?"), row(names)]
    return _real_roll(draw, turns, turn)


def controls(draw: Draw, turns: TurnTaking, turn: Turn, speed: int) -> object:
    race, venue, number = turns.race, turns.venue, len(turns.race.moves)
    if turns.pending:
        return turns.pending.asking.view(draw)
    is_for_all = turns.is_by_round and turn.player
    prompt, label = venue.round_call(race, turn) if is_for_all else (venue.prompt(race, turn), "")
    if turns.is_running:
        beat = {
            "data_do": draw.offer(turns.run_on, number),
            "data_auto": pause_before(turns) // speed,
        }
        main = row(go(draw, "Pause", turns.run, False), tag("span", hidden="", **beat))
        return [heading(prompt), main]
    if turns.interlude and not turns.is_in_interlude:
        prompt, buttons = "", row(go(draw, turns.interlude, turns.open_interlude))
    elif is_for_all:
        buttons = row(go(draw, label, turns.play_round, number))
    else:
        buttons = join(_one_player(draw, turns, turn))
    running = turns.can_run and row(draw.button("Run by itself", turns.run, True, css="grow"))
    return [prompt and heading(prompt), buttons, running]
