"""A character as a face, a runner or a rower."""

from functools import cache, lru_cache

from markupsafe import Markup

from dicelab.pictures.children import KITS_BY_SEAT, Body, Kit
from dicelab.pictures.markup import join, tag
from dicelab.pictures.palette import ORANGE
from dicelab.pictures.racing.animals import BY_NAME
from dicelab.pictures.racing.canvas import address, canvas
from dicelab.pictures.racing.cast import CAST, Character
from dicelab.pictures.racing.faces import Feeling, features
from dicelab.pictures.racing.footings import ACTS, PUFF, Footing, lost_shoe
from dicelab.pictures.racing.hats import WORN
from dicelab.pictures.racing.strokes import CRAB, EFFORTS, PAINT, Rowed
from dicelab.pictures.rowers import DRIVE, STERN_SEAT, crewed
from dicelab.pictures.runners import posed
from dicelab.pictures.shapes import placed

__all__ = ["SIGNS", "Footing", "Rowed", "afloat", "on_foot", "portrait", "portrait_styles"]

# Bodies shrink and heads grow, as it is the head that says who this is.
BODY, HEAD = 0.85, 1.42
KEPT = 1024  # enough for a whole class in every moment

# What stands beside a head in a pack, for a mishap: its box, and its shapes.
SIGNS = {
    "stuck": ("-122 -76 96 88", lost_shoe(ORANGE)),
    "puffed": ("-32 -30 56 50", PUFF),
    "crab": ("-32 -32 64 52", CRAB),
}


def _kit(number: int) -> Kit:
    return KITS_BY_SEAT[number % len(KITS_BY_SEAT)]


def _head(character: Character, feeling: Feeling) -> Markup:
    animal = BY_NAME[character.animal]
    hat = placed(*animal.crown, WORN[character.hat].shapes) if character.hat else None
    return join(not hat and animal.crest, animal.head, hat, features(animal.face, feeling))


def _body(character: Character, feeling: Feeling, rise: int) -> Body:
    animal = BY_NAME[character.animal]
    head = placed(0, 0, _head(character, feeling), size=HEAD)
    return Body(head, animal.fur, animal.fur, rise, animal.tail, big_headed=True)


def head_address(character: Character) -> str:
    """The head alone, in the smallest square that holds it."""
    animal = BY_NAME[character.animal]
    left, top, right, bottom = animal.bounds
    if character.hat:
        top = min(top, int(animal.crown[1]) - WORN[character.hat].height)
    side = max(right - left, bottom - top)
    box = f"{(left + right - side) / 2:g} {(top + bottom - side) / 2:g} {side} {side}"
    return address(box, animal.peeping, _head(character, "smile"))


@cache
def portrait_styles() -> str:
    """A class's heads are on every frame, twice over, so they are sent once as a style sheet."""
    rule = '.dl .{}{{background-image:url("{}")}}'
    heads = (rule.format(f"cast-{n}", head_address(each)) for n, each in enumerate(CAST))
    signs = (rule.format(f"is-{name}>.sign", address(*sign)) for name, sign in SIGNS.items())
    return "".join([*heads, *signs])


@cache
def portrait(character: Character) -> Markup:
    """It needs portrait_styles() on the page."""
    return tag("span", css=f"portrait cast-{CAST.index(character)}")


@lru_cache(KEPT)
def on_foot(character: Character, kit: int, moment: Footing) -> Markup:
    """Facing right, on the ground at the origin."""
    act, worn = ACTS[moment], _kit(kit)
    runner = posed(act.pose, worn, _body(character, act.feeling, 78), act.looks_back)
    shapes = join(
        act.behind,
        not act.pose.shod and lost_shoe(worn.colour),
        placed(act.shift, 0, runner) if act.shift else runner,
        act.before,
    )
    return canvas("figure", "-110 -200 220 210", placed(0, 0, shapes, size=BODY))


@lru_cache(KEPT)
def afloat(crew: tuple[Character, ...], kit: int, moment: Rowed) -> Markup:
    """One or two rowers, bow first. The tip of the bow is at x = 0, and the waterline at y = 0."""
    effort, worn = EFFORTS[moment], _kit(kit)
    pulls = [effort.pull] * len(crew)
    if effort.pull.caught:  # One crab is enough for a boat.
        pulls[:-1] = [DRIVE] * (len(crew) - 1)
    bodies = (_body(character, effort.feeling, 68) for character in crew)
    boat = crewed(worn, *zip(pulls, bodies, strict=True), paint=PAINT[worn.pattern])
    stern_seat = STERN_SEAT if len(crew) > 1 else 0
    shapes = effort.behind, boat, placed(stern_seat, 0, effort.before)
    return canvas("boat", "-300 -130 300 180", placed(-130, 3, shapes, size=BODY))
