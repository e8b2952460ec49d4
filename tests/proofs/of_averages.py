import paper_games as games
from paper_games import mean

from proofs.reading import between, only, proves, read


@proves("averages")
def level_out(text, sketch):
    strokes = between(text, "Five strokes move", "squares. What is the mean stroke")
    assert strokes == list(sketch[3].values()) and len(strokes) == 5
    return mean(strokes)


@proves("averages", "friendly_rate", "whole_race")
def rate(text, _):
    squares, rolls = read(text, "rows # squares in # rolls. What is its mean, in squares a roll?")
    return squares / rolls


@proves("averages")
def metres_a_roll(text, _):
    return 2000 / read(text, "40 squares of 50 m in # rolls. What is its mean, in metres a roll?")


@proves("averages")
def missing_stroke(text, _):
    wanted, known = read(text, "a mean of # squares"), between(text, "Four of them are", "fifth")
    return only(last for last in games.STROKES.values() if mean([*known, last]) == wanted)


@proves("averages")
def pool_two_crews(text, _):
    squares, *rolls = read(text, "each row # squares. One takes # rolls and the other #… together")
    return squares / mean(rolls)


@proves("averages")
def past_the_line(text, _):
    rolls, past, course = read(text, "After # rolls a boat is # squares past… the #-square course")
    return (course + past) / rolls
