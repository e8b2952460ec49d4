"""A regatta's draw, as a tree that grows from the heats to the final."""

from markupsafe import Markup

from dicelab.games.rowing.bracket import Fixture, bracket
from dicelab.games.rowing.race import RowingRace
from dicelab.panels.racing.casting import Cast, faces
from dicelab.panels.rowing.scene import names_in
from dicelab.pictures.markup import tag

MOST_ROOMY = 4  # heats that have room for a line for each crew


def _crews(fixture: Fixture, cast: Cast) -> list[Markup]:
    if fixture.heat:
        entries = [(boat, boat is fixture.heat.winner) for boat in fixture.heat.boats]
        waiting = []
    else:
        won = [feeder.heat.winner for feeder in fixture.feeders if feeder.heat]
        entries = [(boat, False) for boat in won if boat]
        waiting = [tag("span", "?", aria_label="to be decided", role="img", css="to-come")]
        waiting *= len(fixture.feeders) - len(entries)
    return [
        tag(
            "span",
            faces(names_in(boat), cast),
            tag("span", boat.name),
            has_won and tag("b", "✓", role="img", aria_label="won"),
            css="won" if has_won else None,
        )
        for boat, has_won in entries
    ] + waiting


def _first_heat(fixture: Fixture) -> tuple[int, str]:
    return min(map(_first_heat, fixture.feeders), default=(len(fixture.name), fixture.name))


def _branch(fixture: Fixture, race: RowingRace, cast: Cast) -> Markup:
    is_next = race.turn and fixture.heat is race.heat
    card = tag(
        "div",
        tag("b", fixture.name),
        _crews(fixture, cast),
        css="fixture" + " up" * bool(is_next),
        aria_current="true" if is_next else None,
    )
    feeders = fixture.feeders and tag(
        "ul", (_branch(it, race, cast) for it in sorted(fixture.feeders, key=_first_heat))
    )
    return tag("li", feeders, card)


def drawn_bracket(race: RowingRace, cast: Cast) -> Markup:
    is_crowded = len(race.heats) > MOST_ROOMY + race.finished
    css = "bracket" + " crowded" * is_crowded
    return tag("ul", _branch(bracket(race), race, cast), css=css)
