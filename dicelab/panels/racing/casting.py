"""Which character each player races as."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle

from markupsafe import Markup

from dicelab.pictures.markup import tag
from dicelab.pictures.racing.cast import CAST, Character
from dicelab.pictures.racing.figures import portrait

Cast = Mapping[str, Character]
BY_NAME = {character.name: character for character in CAST}


def cast_of(names: Sequence[str], picks: Mapping[str, str]) -> Cast:
    """Picks come first, then namesakes, so Otter is an otter. Only a long relay repeats any."""
    cast: dict[str, Character] = {}
    for wanted in (picks, {name: name.capitalize() for name in names}):
        for name in names:
            character = BY_NAME.get(wanted.get(name, ""))
            if character and character not in cast.values():
                cast.setdefault(name, character)
    spare = chain([it for it in CAST if it not in cast.values()], cycle(CAST))
    for name in names:
        cast[name] = cast.get(name) or next(spare)
    return cast


def faces(players: Sequence[str], cast: Cast) -> Markup:
    return tag("span", (portrait(cast[name]) for name in players), css="heads")
