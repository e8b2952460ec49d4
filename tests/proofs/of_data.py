import re
from collections import Counter
from itertools import combinations_with_replacement, product
from statistics import median, multimode

from paper_games import mean

from proofs.reading import agrees, between, how_often, numbers, only, proves, ranking, read
from proofs.rowing import could_take, share

COUNTS = {"Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Eight": 8, "Ten": 10}
ROLLS = range(18, 23)
CLASSES = [crews for size in range(1, 7) for crews in combinations_with_replacement(ROLLS, size)]


def mode(crews):
    return only(multimode(crews))


def spread(crews):
    return max(a - b for a, b in product(crews, repeat=2))


SUMMARIES = {"mode": mode, "median": median, "range": spread}


def crews_in(text, question, rules):
    crews = between(text, "crews took", f"rolls.*{question}")
    assert len(crews) == COUNTS[text.split()[0]]
    could_take(rules, crews)
    return crews


def crews_on(sketch, rules):
    """From bars or dots, whose axis must keep its gaps."""
    axis = list(map(int, sketch[-1]))
    assert axis == list(range(axis[0], axis[-1] + 1))
    could_take(rules, axis)
    return [int(rolls) for rolls in Counter(sketch[-1]).elements()]


def crews_shown(text, sketch, rules):
    crews = crews_on(sketch, rules)
    assert read(text, "shows # crews.") == len(crews)
    return crews


@proves("data")
def frequency(text, _, rules):
    crews = crews_in(text, "frequency table", rules)
    counts = [crews.count(rolls) for rolls in between(text, "Rolls:", "Frequency:")]
    assert sum(counts) == len(crews) and read(text, "Frequency: #; □") == counts[0]
    return counts[1:]


@proves("data")
def add_the_dots(text, sketch, rules):
    late = read(text, "Three more crews take #, # and # rolls")
    crews = crews_on(sketch, rules) + late
    asked = read(text, "Now □ crews took # rolls. Now □ crews took # rolls… □ crews in all")
    assert max(Counter(crews).values()) == max(sketch[-1].values()), "no room to draw"
    return [*map(crews.count, asked), len(crews)]


@proves("data")
def mode_from_chart(text, sketch, rules):
    read(text, "tallest bar shows □ crews. They each took □ rolls. So the mode is □")
    crews = crews_shown(text, sketch, rules)
    return [crews.count(mode(crews)), mode(crews), mode(crews)]


@proves("data")
def range_on_a_line(text, sketch, rules):
    crews = crews_in(text, "highest is □. The lowest is □. The range", rules)
    assert set(crews) <= set(map(int, sketch[1]))
    return [max(crews), min(crews), spread(crews)]


@proves("data")
def median_in_steps(text, _, rules):
    low, *inner, high = crews = sorted(crews_in(text, "median", rules))
    assert read(text, "In order: #, □, □, □, #") == [low, high]
    return [*inner, median(crews)]


@proves("data")
def support_example(text, sketch, rules):
    crews = crews_in(text, "frequency", rules)
    assert crews_on(sketch, rules) == sorted(crews)
    return crews.count(read(text, "frequency of #?"))


@proves("data")
def draw_the_chart(text, _, rules):
    crews = crews_in(text, "How many numbers go along the bottom", rules)
    return sum(min(crews) <= rolls <= max(crews) for rolls in range(1000))


@proves("data")
def middle(text, _, rules):
    return median(crews_in(text, "median", rules))


@proves("data")
def range_of_list(text, _, rules):
    return spread(crews_in(text, "range", rules))


@proves("data")
def order_the_groups(text, sketch, rules):
    read(text, "smallest group first")

    def size(group):
        (limit,) = numbers(group)
        belongs = {
            "Fewer than # rolls": lambda rolls: rolls < limit,
            "Exactly # rolls": lambda rolls: rolls == limit,
            "More than # rolls": lambda rolls: rolls > limit,
            "# rolls or more": lambda rolls: rolls >= limit,
        }[group.replace(str(limit), "#")]
        return sum(map(belongs, crews_on(sketch, rules)))

    return ranking(text, size)


@proves("data")
def missing_bar(text, sketch, rules):
    count, missing = read(text, "show # crews, but the bar for # rolls… frequency is □… mode is □")
    crews = crews_on(sketch, rules)
    assert sketch[-1][str(missing)] == 0
    while len(crews) < count:
        crews.append(missing)
    assert 1 <= crews.count(missing) <= 8, "no room to draw"
    return [crews.count(missing), mode(crews)]


@proves("data")
def core_example(text, sketch, rules):
    read(text, "What is the median")
    return median(crews_on(sketch, rules))


@proves("data")
def expected_crews(text, _, rules):
    quoted, rolls, races = read(text, "About # of crews finish in # roll… or fewer… rows # races")
    return races * agrees(quoted, share(rules, 0, rolls), 2)


@proves("data")
def check_the_summary(text, sketch, rules):
    crews = crews_on(sketch, rules)
    lines = re.findall(r"([ABC]): The (\w+) is (\S+)", text)
    assert len(lines) == 3
    return only(
        [letter, SUMMARIES[word](crews)]
        for letter, word, said in lines
        if numbers(said) != [SUMMARIES[word](crews)]
    )


@proves("data")
def mean_from_chart(text, sketch, rules):
    read(text, "What is the mean number of rolls?")
    return mean(crews_shown(text, sketch, rules))


@proves("data")
def lost_results(text, _, rules):
    common, centre, gap = map(int, read(text, "mode of # rolls, a median of # and a range of #"))
    cells = text.partition("lowest first. ")[2].rstrip(".").split(", ")
    place, kept = only((n, int(cell)) for n, cell in enumerate(cells) if cell != "□")
    crews = only(
        crews
        for crews in combinations_with_replacement(range(centre - gap, centre + gap + 1), 5)
        if crews[place] == kept and crews[2] == centre
        if multimode(crews) == [common] and spread(crews) == gap
    )
    could_take(rules, crews)
    return [*crews[:place], *crews[place + 1 :]]


def slower(crews):
    return [rolls + 1 for rolls in crews]


# Each gives its claim's truth for one class and one more crew, or None if it does not apply.
CLAIMS = {
    "If every crew takes one more roll, the range stays the same.": (
        lambda crews, _: spread(slower(crews)) == spread(crews)
    ),
    "If every crew takes one more roll, the median stays the same.": (
        lambda crews, _: median(slower(crews)) == median(crews)
    ),
    "With five crews, the median is one of the results.": (
        lambda crews, _: median(crews) in crews if len(crews) == 5 else None
    ),
    "With four crews, the median is one of the results.": (
        lambda crews, _: median(crews) in crews if len(crews) == 4 else None
    ),
    "Adding one more crew to the tallest bar leaves the range the same.": (
        lambda crews, new: (
            spread([*crews, new]) == spread(crews) if new in multimode(crews) else None
        )
    ),
    "Adding one more crew makes the range bigger.": (
        lambda crews, new: spread([*crews, new]) > spread(crews)
    ),
    "Adding one more crew makes the range smaller.": (
        lambda crews, new: spread([*crews, new]) < spread(crews)
    ),
    "If the range is 0, the mode and the median are the same.": (
        lambda crews, _: None if spread(crews) else mode(crews) == median(crews)
    ),
    "The mode and the median are the same.": lambda crews, _: multimode(crews) == [median(crews)],
    "The tallest bar shows more than half of the crews.": (
        lambda crews, _: max(Counter(crews).values()) > len(crews) / 2
    ),
    "More than half of the crews take more rolls than the median.": (
        lambda crews, _: sum(rolls > median(crews) for rolls in crews) > len(crews) / 2
    ),
    "The mode is a number of rolls that no crew took.": (
        lambda crews, _: max(ROLLS, key=crews.count) not in crews
    ),
}


def tried(text, claims, cases):
    """How often the quoted claim holds, in the cases that it applies to."""
    holds = claims[re.search("“(.*)”", text)[1]]
    return how_often(truth for case in cases if (truth := holds(*case)) is not None)


@proves("data")
def claim_about_results(text, _):
    return tried(text, CLAIMS, product(CLASSES, ROLLS))


@proves("data")
def extension_example(text, _, rules):
    figures = between(text, "In one class", "What is the mean number of rolls")
    crews = list(Counter(dict(zip(figures[1::2], map(int, figures[::2]), strict=True))).elements())
    could_take(rules, crews)
    return mean(crews)


@proves("data")
def mode_of_the_bars(text, sketch, rules):
    read(text, "What is the mode?")
    return mode(crews_shown(text, sketch, rules))


@proves("data")
def crews_over(text, sketch, rules):
    limit = read(text, "Each dot is one crew. How many crews took more than # rolls?")
    return sum(rolls > limit for rolls in crews_on(sketch, rules))


@proves("data")
def range_of_the_dots(text, sketch, rules):
    read(text, "Each dot is one crew. What is the range of the rolls?")
    return spread(crews_on(sketch, rules))


@proves("data")
def median_of_five(text, _, rules):
    return median(crews_in(text, "What is the median", rules))
