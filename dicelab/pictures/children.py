"""The children in scenes: their looks, faces and vests. All are drawn facing right."""

from typing import Literal, NamedTuple

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, GOLD, INK, ORANGE, PAPER, SEATS, SOFT
from dicelab.pictures.shapes import blob, dots, stroke

Mood = Literal["smile", "cheer", "effort", "wonder", "shock"]
Style = Literal["crop", "curls", "ponytail", "puffs", "bob", "scarf", "spikes", "plait"]


class Skin(NamedTuple):
    lit: str
    shaded: str  # for the far arm and leg


class Look(NamedTuple):
    """Each has an outline of its own, so nobody is told apart by colour alone."""

    skin: Skin
    style: Style
    hair: str
    glasses: bool = False


class Body(NamedTuple):
    """What a pose is filled out with, so that a child and an animal can share poses."""

    head: Markup
    skin: Skin
    limbs: Skin
    rise: int = 73  # from the hips to the middle of the face
    tail: Markup | None = None  # about the hips
    big_headed: bool = False  # so an arm that passes the chin goes behind it


class Kit(NamedTuple):
    colour: str
    pattern: Literal["sash", "hoops", "stripe"]


FAIR, TAN = Skin("#f8cfae", "#e5b08b"), Skin("#e3a876", "#cb8d5c")
BROWN, DEEP = Skin("#bd7f50", "#a2673d"), Skin("#96603c", "#7a4a2c")
BLACK, CHESTNUT, GINGER, BLOND = "#262033", "#5c3a24", "#c85f24", "#dfa532"
PUFFS, PONYTAIL = Look(DEEP, "puffs", BLACK), Look(FAIR, "ponytail", GINGER)
CURLS, SCARF = Look(DEEP, "curls", BLACK), Look(TAN, "scarf", SEATS[3])
SPIKES, BOB = Look(FAIR, "spikes", BLOND), Look(TAN, "bob", BLACK)
CROP, PLAIT = Look(TAN, "crop", CHESTNUT, glasses=True), Look(BROWN, "plait", BLACK)
LOOKS = (PUFFS, SPIKES, SCARF, CROP, PONYTAIL, CURLS, BOB, PLAIT)

SASH, HOOPS = Kit(ORANGE, "sash"), Kit(BLUE, "hoops")
KITS = (HOOPS, SASH, Kit(SEATS[2], "stripe"))
KITS_BY_SEAT = tuple(Kit(colour, KITS[n % 3].pattern) for n, colour in enumerate(SEATS))

PATTERNS = {
    "sash": "M-11-48L16-13V-2L-16-40Z",
    "hoops": "M-16-36H16v8H-16ZM-16-19H16v8H-16Z",
    "stripe": "M0-47h9V0H0Z",
}
PARTED = "M-19 13C-34-10-18-28 2-27C18-27 26-16 22-7Q6-7 0-16Q-3-5-11-1Z"
HAIRLINE = "M-19 12C-32-8-19-26 1-26Q18-25 21-11Q8-17-3-13Q-6-3-11 0Z"
FRINGES = {
    "crop": "M-19 12C-32-8-22-26-2-27Q14-26 26-29Q29-10 4-12L-5-13Q-6-3-11 0Z",
    "spikes": "M-19 12Q-28 0-24-11l-6-7 10-2-2-10 11 3 4-9 8 7 10-6 2 9 11 0-3 15Q8-15-4-12L-11 0Z",
    "bob": "M-7 22Q-30 26-28 0C-28-34 26-36 24-8H-5Z",
    "ponytail": PARTED,
    "plait": PARTED,
}
MOUTHS: dict[Mood, tuple[str, str]] = {  # outline, and what is inside it
    "smile": ("M3 11q6 6 12 0", "none"),
    "cheer": ("M2 10q7 2 13 0q-1 7-6 7t-7-7", PAPER),
    "effort": ("M2 10q7 2 13 0q-1 5-6 5t-7-5", PAPER),
    "wonder": ("M5 13q5 2 9-1", "none"),
    "shock": ("M6 14a3 4 0 1 1 0 .1", INK),
}
BROWS: dict[Mood, str] = {
    "effort": "M0-6h6M14-6h5",
    "wonder": "M0-6q3-2 6 0M13-7q3-3 6-1",
    "shock": "M-1-6l6-3M14-9l5 3",
}


def _hair_behind(look: Look) -> Markup:
    hair = look.hair
    if look.style == "curls":
        curls = [(-19, 4), (-23, -9), (-16, -21), (-3, -26), (11, -23), (17, -16)]
        return dots(curls, hair, 22)
    if look.style == "puffs":
        return join(dots([(-24, -22), (12, -30)], hair, 25), stroke("M-25-10l12-13", GOLD, 5))
    if look.style == "ponytail":
        tail = blob("M-19-16C-34-36-48-14-60-16C-54 6-30 2-24-10Z", hair)
        return join(tail, dots([(-24, -15)], GOLD, 9))
    if look.style == "plait":
        return join(dots([(-24, 6), (-32, 13), (-40, 19)], hair, 13), dots([(-47, 23)], GOLD, 8))
    if look.style == "scarf":
        return blob("M-26 0C-27-36 28-35 26 0Q26 18 15 27Q-2 41-27 29Q-21 17-26 0", hair)
    return join()


def head(look: Look, mood: Mood = "smile") -> Markup:
    """About the middle of the face, which is 44 across."""
    skin, (mouth, inside) = look.skin, MOUTHS[mood]
    if look.style == "scarf":
        face = dots([(6, 3)], skin.lit, 36)
    else:
        fringe = blob(FRINGES.get(look.style, HAIRLINE), look.hair)
        ear = look.style != "bob" and dots([(-13, 4)], skin.shaded, 10)
        face = join(dots([(0, 0), (1, 1)], skin.lit, 44), fringe, ear)
    return join(
        _hair_behind(look),
        face,
        dots([(3, 1), (16, 1)], INK, 5),
        stroke(mouth, INK, 1.8, fill=inside),
        mood in BROWS and stroke(BROWS[mood], INK, 1.8),
        look.glasses and stroke("M-10-1l6 1a6 6 0 1 1 0 1M10 0a6 6 0 1 1 0 1", INK, 1.6),
    )


def sleeves(look: Look) -> Skin:
    """What shows of the arms and legs. A runner in a headscarf has long sleeves, and leggings."""
    return Skin(SOFT, "#444d65") if look.style == "scarf" else look.skin


def child(look: Look, mood: Mood) -> Body:
    return Body(head(look, mood), look.skin, sleeves(look))


def torso(skin: Skin, kit: Kit) -> Markup:
    """A neck and a vest, rising from the hips at the origin. The shoulder is 40 up."""
    return join(
        stroke("M1-44v-14", skin.shaded, 13),
        blob("M-16 0V-38q0-11 9-12q8 8 15 0q8 2 8 14V0q-16 4-32 0", kit.colour),
        blob(PATTERNS[kit.pattern], PAPER),
    )
