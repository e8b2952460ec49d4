import re
from itertools import accumulate

import paper_games as games
from sums import value

from proofs.reading import how_often, numbers, only, proves, ranking, read

SUM = r"\d+:\d\d(?: [+−] \d+ s)+"
TIMES = range(20 * 60, 22 * 60)


def changes(text):
    return [value(sign + seconds) for sign, seconds in re.findall(r"([+−]) (\d+) s", text)]


def total(text):
    """The one sum in the text."""
    written = only(re.findall(SUM, text))
    return numbers(written)[0] + sum(changes(written))


def row(text, heading):
    return re.search(rf"{heading}: (.*?)\.", text)[1].split("; ")


def events(rules):
    """The seconds for each name on the charts."""
    others = {name: n for name, n in games.EVENTS.items() if name[:3] not in ("out", "str")}
    return others | {name.lower(): seconds for _, _, name, seconds in rules.push.rows}


def near_the_start(time, rules):
    assert abs(time - 900 * rules.laps) <= 180
    return time


def one_event(text, rules):
    before, seconds = read(text, "Your time is #. …! That makes you # s … What is your time now?")
    change = {"slower": seconds, "faster": -seconds}[re.search(r"s (\w+)\. What", text)[1]]
    assert change == events(rules)[re.search(r"\. ([\w ]+)!", text)[1].lower()]
    return near_the_start(before, rules), change


@proves("time")
def faster(text, _, rules):
    return sum(one_event(text, rules))


@proves("time")
def two_jumps(text, sketch, rules):
    start, lost, saved = read(text, "Work out # + # s − # s.")
    assert read(text, "forward # s. You land on □. Then jump back # s. You land") == [lost, saved]
    assert {lost, -saved} <= set(events(rules).values())
    assert sketch[1] <= start < start + lost <= sketch[2]
    return [start + lost, total(text)]


@proves("time")
def held_up(text, sketch, rules):
    before, change = one_event(text, rules)
    whole = read(text, "Jump □ s to #, then □ s more. Your time is now □")
    assert whole == only(n for n in range(int(before), int(before + change)) if n % 60 == 0)
    assert numbers(" ".join(sketch[1])) == [before, whole]
    return [whole - before, before + change - whole, before + change]


@proves("time")
def swap_a_minute(text, _, rules):
    saved = read(text, "Take # s off each time")
    done, *times = (near_the_start(value(each), rules) for each in row(text, "Time"))
    (minutes, seconds), *swaps = map(numbers, row(text, "Swap"))
    assert 60 * minutes + seconds == done == value(row(text, f"− {saved} s")[0]) + saved
    seconds = [time - 60 * only(left) for time, left in zip(times, swaps, strict=True)]
    assert all(each - 60 < saved <= each for each in seconds)  # the swap is needed, and enough
    return seconds + [time - saved for time in times]


@proves("time")
def one_lap(text, _, rules):
    start = near_the_start(read(text, "You are on #, and you push on the hill"), rules)
    assert row(text, "Section") == ["Flat", "Hill", "Mud"]
    flat, hill, mud = map(int, row(text, "Roll"))
    assert flat in games.ROLLS and mud in games.FACES
    costs = [
        games.flat(flat),
        only(seconds for low, high, _, seconds in rules.push.rows if low <= hill <= high),
        30 if mud <= 1 + rules.wet else 10 if mud <= 3 else 0,
    ]
    assert read(text, "Change: # s; □ s; □ s. New time: □; □; □") == costs[0]
    return costs[1:] + [start + lost for lost in accumulate(costs)]


@proves("time", "back_past_a_minute", "chain")
def named_events(text, _, rules):
    known = events(rules)
    found = re.findall(rf"({'|'.join(known)})\W+?([+−]\d+) s", text.lower())
    assert len(found) == text.count(" s)") + text.count(" s.")
    assert all(known[name] == value(change) for name, change in found)
    start = near_the_start(read(text, " #. … What is your time now?"), rules)
    return start + sum(value(each) for _, each in found)


@proves("time", "gap")
def gap_in_seconds(text, _, rules):
    otter, heron = read(
        text, "Otter finishes in # and Heron in #. How many seconds faster is Otter"
    )
    return heron - near_the_start(otter, rules)


@proves("time")
def finishing_order(text, _, rules):
    read(text, "finishing time. Put them in order, fastest first")
    return ranking(text, lambda card: near_the_start(total(card), rules))


@proves("time")
def three_sums(text, _, rules):
    assert set(map(abs, changes(text))) <= set(map(abs, events(rules).values()))
    return [total(each) for each in re.findall(rf"({SUM}) = □", text)]


@proves("time")
def all_in_seconds(text, _, rules):
    return near_the_start(read(text, "How many seconds is #?"), rules)


@proves("time")
def decimal_minutes(text, _, rules):
    return near_the_start(60 * read(text, "# minutes. Write that in minutes and seconds"), rules)


@proves("time")
def check_the_sum(text, _, rules):
    asked, working = text.split("Find the mistake")
    lines = re.findall(rf"([ABC]): ({SUM}) = (\d+:\d\d)", working)
    assert changes(asked) == changes(working)
    starts = [near_the_start(numbers(asked)[0], rules), *(value(end) for *_, end in lines[:-1])]
    assert starts == [numbers(written)[0] for _, written, _ in lines]
    wrong = only(letter for letter, written, end in lines if total(written) != value(end))
    return [wrong, total(asked)]


@proves("time")
def missing_numbers(text, _, rules):
    lost, saved, end = map(int, read(text, "□ + # s − # s = #"))
    before, back, after = map(int, read(text, "# + □ s − # s = #"))
    nearby = range(900 * rules.laps - 180, 900 * rules.laps + 180)
    return [
        only(start for start in nearby if start + lost - saved == end),
        only(seconds for seconds in range(180) if before + seconds - back == after),
    ]


def change_in(words):
    """The seconds that some words add, such as "adding a minute and taking away 20 s"."""
    words, seconds, way = words.lower().replace("a minute", "60 s"), 0, None
    for verb, amount, twice in re.findall(
        r"(adding|losing|away|saving|then) (\d+) s( twice)?", words
    ):
        way = {"adding": 1, "losing": 1, "then": way}.get(verb, -1)
        seconds += way * int(amount) * (2 if twice else 1)
    return seconds


@proves("time")
def judge_a_claim(text, _):
    tests = {
        "is the same as": lambda old, new: new == old + change_in(claim.partition("same as")[2]),
        "leaves the number after the colon the same": lambda old, new: old % 60 == new % 60,
        "makes the number after the colon smaller": lambda old, new: new % 60 < old % 60,
        "leaves the number of minutes the same": lambda old, new: old // 60 == new // 60,
        "changes the number of minutes": lambda old, new: old // 60 != new // 60,
    }
    claim = re.search("“(.*)”", text)[1]
    words = only(words for words in tests if words in claim)
    change = change_in(claim.partition(words)[0])
    return how_often(tests[words](time, time + change) for time in TIMES)


@proves("time", "support_example", "core_example", "extension_example")
def example(text, sketch):
    read(text, "Find # + # s − # s.")
    if sketch:
        stops, jumps = (
            list(map(value, (n.removesuffix(" s") for n in each))) for each in sketch[1:]
        )
        assert list(accumulate(map(abs, jumps), initial=stops[0])) == stops
    return total(text)


@proves("time", "slower_past_a_minute", "faster_past_a_minute")
def past_a_minute(text, _, rules):
    before, change = one_event(text, rules)
    assert before // 60 != (before + change) // 60
    return before + change


@proves("time")
def slower_then_faster(text, _, rules):
    start, lost, saved = read(text, "time is #. … you # s slower. … you # s faster. What is your")
    assert {lost, -saved} <= set(events(rules).values())
    return near_the_start(start, rules) + lost - saved


@proves("time")
def calculator_minutes(text, _, rules):
    return near_the_start(60 * read(text, "# minutes. What is that in minutes and seconds?"), rules)
