from collections import Counter
from itertools import product
from statistics import median, multimode

import paper_games as games
from paper_games import mean

from proofs.reading import agrees, between, only, proves, read


def crews_in(text, question):
    crews = between(text, "crews took", f"rolls.*{question}")
    assert len(crews) == {"Six": 6, "Seven": 7, "Eight": 8, "Ten": 10}[text.split()[0]]
    return crews


def crews_on(sketch, text):
    crews = [int(rolls) for rolls in Counter(sketch[3]).elements()]
    assert read(text, "shows # crews, with # rolls the fewest") == [len(crews), min(crews)]
    return crews


@proves("data")
def frequency(text, _):
    return crews_in(text, "frequency").count(read(text, "frequency of #?"))


@proves("data")
def mode_from_chart(text, sketch):
    read(text, "What is the mode?")
    return only(multimode(crews_on(sketch, text)))


@proves("data")
def draw_the_chart(text, _):
    crews = crews_in(text, "How many numbers go along the bottom")
    return sum(min(crews) <= rolls <= max(crews) for rolls in range(100))


@proves("data")
def middle(text, _):
    return median(crews_in(text, "median"))


@proves("data")
def range_of_list(text, _):
    return max(a - b for a, b in product(crews_in(text, "range"), repeat=2))


@proves("data")
def mean_from_chart(text, sketch):
    read(text, "What is the mean number of rolls?")
    return mean(crews_on(sketch, text))


@proves("data")
def expected_crews(text, _):
    share, rolls, races = read(text, "About # of crews finish in # rolls or fewer… rows # races")
    return races * agrees(share, games.finish_within(int(rolls)), 2)
