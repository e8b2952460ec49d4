"""The twelve animals. Each has an outline and markings of its own, so colour is never needed.

A head is about 52 across, drawn about its middle and turned a little to the right.
A tail is drawn about the hips.
"""

from typing import NamedTuple

from markupsafe import Markup

from dicelab.pictures.children import Skin
from dicelab.pictures.markup import join
from dicelab.pictures.palette import GOLD, INK, PAPER
from dicelab.pictures.racing.faces import PINK, Beak, Face
from dicelab.pictures.shapes import Point, blob, dots, oval, placed, soft, stroke

BUFF, SOOT, AMBER = "#f7e2ba", "#2c2f3f", "#ee9a22"


class Animal(NamedTuple):
    fur: Skin
    head: Markup  # without its eyes and mouth
    face: Face
    tail: Markup
    bounds: tuple[int, int, int, int]  # of the head: left, top, right, bottom
    crown: Point = (0, -17)  # where a hat sits
    crest: Markup | None = None  # which a hat flattens
    peeping: Markup | None = None  # a tail that shows even in a portrait


def _otter() -> Animal:
    fur = Skin("#98694a", "#7a5136")
    head = join(
        dots([(-25, -11), (24, -13)], fur.shaded, 13),
        oval(0, 0, 28, 22, fur.lit),
        blob("M-25 9Q-12-1 4 1Q18-1 27 7Q22 23 2 23T-25 9", BUFF),
        soft("M0 2h9l-4 4Z", INK, 5),
        stroke("M-12 9l-20-1m20 5l-18 6M20 8l14-2m-14 6l13 5", INK, 1.3),
    )
    tail = blob("M-8-12Q-34 6-70-6Q-52 26-8 12Z", fur.shaded)
    return Animal(fur, head, Face((-8, -7), (15, -7), (4, 13)), tail, (-33, -23, 35, 24))


def _heron() -> Animal:
    fur = Skin("#a3b1c4", "#8493a9")
    head = join(
        stroke(
            "M-20 4C-28-30 22-32 20-2Q18 12 4 17Q2 23 6 29H-14Q-12 16-20 4",
            fur.shaded,
            2,
            fill=PAPER,
        ),
        soft(
            "M6-20Q-12-26-20-14Q-28-10-34-13Q-31-5-24-5Q-26 5-33 11Q-20 8-16-7Q-8-17 6-20", SOOT, 2
        ),
        stroke("M-7 17v3M-2 21v3M-8 24v2", SOOT, 2),
    )
    beak = Beak(AMBER, "M7 3L15-1L42 13Z", "M7 3L42 13L9 10Z", "M7 5L36 23L7 11Z")
    tail = soft("M-10-12L-50 2l12 3-8 9 14-1-2 8L-8 10Z", fur.shaded, 4)
    face = Face((-4, -4), (11, -7), beak)
    return Animal(fur, head, face, tail, (-35, -25, 43, 31), (-1, -19))


def _badger() -> Animal:
    fur = Skin("#868c9b", "#686e7e")
    head = join(
        dots([(-20, -18), (20, -19)], SOOT, 17),
        dots([(-21, -19), (21, -20)], PAPER, 7),
        stroke("M-28 4Q-26-22 0-22T28 4Q20 24 4 25Q-18 24-28 4", fur.lit, 2, fill=PAPER),
        blob("M-6-22Q-16-21-20-15Q-20 4-3 13Q-1-4-6-22M8-22Q17-20 21-15Q24 2 11 13Q7-4 8-22", SOOT),
        oval(4, 11, 6, 4, INK),
    )
    tail = soft("M-12-8Q-30-14-40-4Q-30 10-12 6Z", fur.lit, 4)
    return Animal(fur, head, Face((-10, -4), (15, -4), (4, 17), True, 7), tail, (-30, -28, 30, 27))


def _wren() -> Animal:
    fur = Skin("#c4854e", "#9d6234")
    head = join(
        dots([(0, 0)], fur.lit, 49),
        blob("M-17 18Q-12 3 6 4T23 9Q17 25 0 25Q-10 25-17 18", BUFF),
        stroke("M-17-6Q-12-15-2-13M11-14q5-2 7 1", BUFF, 3),
        dots([(-12, 6)], "#f0a58c", 8),
    )
    crest = soft("M-4-21q-8-2-10-8q7 0 10 4q-2-5 1-9q5 4 5 9q2-4 7-4q0 6-5 8Z", fur.shaded, 2)
    beak = Beak("#5d3a1e", "M7 4l4-3L30 3Z", "M7 4L30 3L11 8Z", "M7 6L26 14L9 11Z")
    tail = join(
        soft("M-12 6L-54-38l16-11L-10-8Z", fur.shaded),
        stroke("M-47-32l11-9M-39-23l9-7M-31-14l7-6", BUFF, 2.5),
    )
    face = Face((-5, -3), (15, -5), beak, eye=8)
    peeping = placed(-11, 15, tail, size=0.6, turn=20)
    return Animal(fur, head, face, tail, (-36, -36, 32, 26), (0, -19), crest, peeping)


def _stoat() -> Animal:
    """Half in its white winter coat, or it would be one more small brown animal."""
    fur = Skin("#cf9455", "#ad7439")
    head = join(
        stroke("M-23-6C-36-22-17-32-11-18M12-18C18-32 36-22 23-6", fur.shaded, 3, fill=BUFF),
        stroke("M-26-2Q-23-20 0-20T26-2Q24 14 5 23Q-20 18-26-2", fur.shaded, 2, fill="#fffaf0"),
        blob("M-26-2Q-23-20 0-20T26-2Q16-20 4 1Q-10-20-26-2", fur.lit),
        soft("M2 7h5l-2 3Z", "#b4545e", 3),
        stroke("M-13 8l-15 2m17 2l-13 6M19 7l11 1m-13 4l10 5", fur.shaded, 1.3),
    )
    tail = join(stroke("M-10 2Q-38 10-48-12", fur.shaded, 11), stroke("M-48-12l-4-13", SOOT, 13))
    return Animal(fur, head, Face((-8, -1), (15, -1), (4, 13)), tail, (-30, -27, 31, 25))


def _hare() -> Animal:
    fur = Skin("#d3a566", "#b58545")
    head = join(
        blob("M-15-10Q-32-32-23-50Q-4-42-3-14M4-14Q4-42 21-50Q31-32 16-10", fur.lit),
        stroke("M-12-21l-6-14M12-21l5-14", PINK, 5),
        blob("M-25-41l2-9q8 3 11 9M11-41q4-7 10-9l3 9", SOOT),
        blob("M0-19C18-19 24-2 24 8Q22 25 1 25T-23 8C-23-2-18-19 0-19", fur.lit),
        oval(4, 14, 14, 10, BUFF),
        soft("M1 6h6l-3 3Z", "#b4545e", 3),
    )
    tail = join(dots([(-23, -2)], fur.shaded, 24), dots([(-23, -2)], PAPER, 21))
    face = Face((-8, -2), (13, -2), (4, 12), teeth=True)
    return Animal(fur, head, face, tail, (-27, -51, 27, 26), (0, -14))


def _vole() -> Animal:
    fur = Skin("#a89787", "#887767")
    cheeks = "M0-20C14-20 19-10 22-2C34 14 18 25 1 25C-18 25-33 14-22-2C-19-10-14-20 0-20"
    head = join(
        dots([(-21, -17), (21, -18)], fur.shaded, 26),
        dots([(-22, -18), (22, -19)], PINK, 15),
        blob(cheeks, fur.lit),
        dots([(-8, 12), (15, 12), (4, 14)], BUFF, 17),
        dots([(4, 6)], "#b4545e", 7),
    )
    tail = stroke("M-12 4q-22 10-30-2t-16-8", "#d98a8e", 5)
    return Animal(
        fur, head, Face((-7, -3), (13, -3), (4, 12), teeth=True), tail, (-35, -32, 35, 26)
    )


def _swift() -> Animal:
    fur = Skin("#566490", "#414d75")
    head = join(
        soft(
            "M24 0Q22-24-4-23Q-22-22-38-27Q-34-14-24-10L-38-7Q-32 2-23 4L-32 12"
            "Q-14 24 2 23Q23 21 24 0",
            fur.lit,
            2,
        ),
        blob("M-8 21Q-6 8 10 8Q18 8 22 11Q16 25 1 24Z", "#e6eaf2"),
    )
    beak = Beak(GOLD, "M6 5l6-4q11 0 18 7Z", "M6 5L28 8L11 10Z", "M6 7L24 17L9 13Z")
    tail = soft("M-10-10L-66-18L-38 0L-62 20L-10 10Z", fur.shaded, 3)
    return Animal(
        fur, head, Face((-4, -5), (14, -6), beak, True), tail, (-39, -28, 32, 25), (0, -19)
    )


def _newt() -> Animal:
    fur = Skin("#7fb548", "#5f9436")
    head = join(
        soft("M-22-6l-12-1 6 7-7 5 8 4-4 7 12-1Z", "#e2701f", 3),
        oval(2, -12, 12, 9, fur.lit),
        dots([(-13, -11), (17, -11)], fur.lit, 22),
        oval(2, 5, 29, 19, fur.lit),
        blob("M-21 16Q3 10 26 15Q18 25 2 25T-21 16", "#fbc65a"),
        dots([(-20, 4), (-13, 8), (-14, 1), (24, 4), (19, 7), (2, -7)], "#3a6224", 4),
        dots([(-12, -11), (17, -11)], PAPER, 14),
    )
    tail = join(
        blob("M-8-12Q-40 4-52-10T-68-18Q-66 26-8 12Z", fur.shaded),
        dots([(-28, 4), (-42, 4), (-55, -3)], "#fbc65a", 5),
    )
    crest = soft("M-7-16l-3-12 7 3 5-9 4 9 7-3-3 12Z", "#e2701f", 3)
    face = Face((-11, -11), (18, -11), (4, 7))
    return Animal(fur, head, face, tail, (-37, -36, 32, 26), (2, -22), crest)


def _fox() -> Animal:
    fur = Skin("#e57c2e", "#c25e1b")
    head = join(
        soft("M-23-6L-24-36L-5-19H7L25-36L24-6L32 7Q18 22 5 24Q-16 22-32 7Z", fur.lit, 3),
        soft("M-20-16l-1-13 9 9ZM21-16l1-13-9 9Z", SOOT, 2),
        blob("M-31 8Q-10-4 5 10Q16-3 31 7Q18 22 5 23Q-16 21-31 8", "#fff6ea"),
        oval(5, 8, 5, 4, INK),
    )
    tail = join(
        blob("M-10 6C-44 26-72 0-68-36C-40-36-36-8-10-8Z", fur.lit),
        blob("M-65-10Q-70-22-68-36Q-54-36-46-28l-9 3 1 9Z", "#fff6ea"),
    )
    return Animal(fur, head, Face((-8, -4), (15, -4), (5, 15)), tail, (-34, -38, 34, 26))


def _owl() -> Animal:
    fur = Skin("#8d6a55", "#6e4f3e")
    head = join(
        soft(
            "M-24-10L-28-29L-12-21Q0-24 12-21L28-29L24-10C34 14 16 24 0 24S-34 14-24-10", fur.lit, 3
        ),
        dots([(-9, -1), (13, -1)], BUFF, 27),
        dots([(-8, -2), (13, -2)], GOLD, 17),
    )
    beak = Beak("#c8601a", "M-1 7l4-3 4 3-4 6Z", "M1 11h4l-2 4Z", "M-1 16q4 2 8 0l-4 5Z")
    tail = soft("M-10-10L-44 4l10 3-5 10 12-2 1 9L-6 10Z", fur.shaded, 4)
    return Animal(
        fur, head, Face((-8, -2), (13, -2), beak, eye=10), tail, (-31, -31, 31, 27), (0, -19)
    )


def _mole() -> Animal:
    fur = Skin("#6f687f", "#544e63")
    head = join(
        blob("M0-25C18-25 27-6 27 8Q25 25 0 25T-27 8C-27-6-18-25 0-25", fur.lit),
        blob("M-5 12Q-2 2 12 3L30 4Q26 22 6 22Q-5 21-5 12", "#f7cbc6"),
        dots([(29, 5)], "#e0707e", 12),
        stroke("M-16-6a8 8 0 1 1 0 .1M5-7a8 8 0 1 1 0 .1M0-7h5M-16-7l-7-1", GOLD, 2.4, fill=PAPER),
    )
    tail = stroke("M-12 2q-12 2-18-8", PINK, 7)
    return Animal(
        fur, head, Face((-7, -6), (13, -7), (8, 12), eye=5), tail, (-28, -26, 36, 26), (0, -20)
    )


BY_NAME = {
    "Otter": _otter(),
    "Heron": _heron(),
    "Badger": _badger(),
    "Wren": _wren(),
    "Stoat": _stoat(),
    "Hare": _hare(),
    "Vole": _vole(),
    "Swift": _swift(),
    "Newt": _newt(),
    "Fox": _fox(),
    "Owl": _owl(),
    "Mole": _mole(),
}
