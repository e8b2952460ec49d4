import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from paper_games import ROLLS, STEADY, mean, push

from proofs import running
from proofs.reading import agrees, between, how_often, numbers, only, proves, ranking, read, solve
from proofs.running import costs, last_hill


def lead_in(text):
    seconds, side = re.search(r"(\d+) s (ahead|behind)", text).groups()
    return int(seconds) if side == "ahead" else -int(seconds)


def finishes(lead, ours, theirs):
    """The lead at the top of the hill, for each pair of climbs."""
    return [lead - a + b for a, b in product(ours, theirs)]


def winning(lead, ours, theirs):
    ends = finishes(lead, ours, theirs)
    assert 0 not in ends, "The race could be a tie"
    return mean(end > 0 for end in ends)


def choice(pushing, steady):
    assert pushing != steady
    return "Push" if pushing > steady else "Steady"


def climbs_in(text, pushes, steady):
    """Your climbs, and your rival's."""
    wordings = {
        "rival climbs steadily and you push|You push and your rival climbs|only you": (
            pushes,
            steady,
        ),
        "You climb steadily and your rival pushes|only your rival": (steady, pushes),
        "ou both push": (pushes, pushes),
        "nobody pushes": (steady, steady),
    }
    return only(each for words, each in wordings.items() if re.search(rf"({words})\b", text))


def hills(rules):
    return costs(rules.push), costs(rules.steady)


@proves("strategy")
def new_lead(text, _, rules):
    lead = read(text, "lead by # s. You climb steadily and your rival …. What is your lead now?")
    best = min(rules.push.rows, key=lambda row: row.effect)
    assert best.name.lower() in text.lower()
    return only(finishes(lead, costs(rules.steady), [best.effect]))


@proves("strategy")
def three_climbs(text, _, rules):
    (pushes, steady), lead = hills(rules), lead_in(text)
    ours = between(text, "Your climb:", "Rival's")
    assert ours == [*steady, min(pushes), max(pushes)]
    assert between(text, "Rival's climb:", "New") == steady * 3
    given, *ends = finishes(lead, ours, steady)
    assert read(text, f"New lead (s): #; □; □. Ahead?: {'Yes' if given > 0 else 'No'};") == given
    assert 0 not in ends
    return [*ends, *("Yes" if end > 0 else "No" for end in ends)]


@proves("strategy")
def beat_the_clock(text, sketch):
    steady, count, target = read(text, "always takes # s. The dots show # pushes…less than # s")
    read(text, f"Pushing wins □ times in {count}. Steady wins □ times in {count}.")
    pushes = [int(time) for time in Counter(sketch[2]).elements()]
    assert len(pushes) == count and mean(pushes) < steady
    wins = [sum(time < target for time in times) for times in (pushes, [steady] * len(pushes))]
    return [*wins, choice(*wins)]


def quoted_chances(text, rules):
    lead = lead_in(text) if "behind" in text else read(text, "lead of # s")
    quoted = re.search(r"pushing wins (.*?) of the time and steady wins (.*?%)", text).groups()
    found = []
    for words, exact in zip(quoted, last_hill(rules, lead), strict=True):
        (shown,) = numbers(words)
        if words.startswith(("over", "under")):
            assert shown < exact < 1 if "over" in words else 0 < exact < shown
            found.append(exact)
        else:
            assert shown == exact or 0 < shown < 1
            found.append(agrees(shown, exact, 2))
    return found


@proves("strategy")
def read_the_chances(text, _, rules):
    read(text, "is faster on average. To win, I choose")
    means = [running.mean(rules, plan) for plan in ("push", "steady")]
    said = re.search(r"A push (\w+) (.*?) s on average, and steady (\w+) (.*?) s", text).groups()
    for verb, words, exact in zip(said[::2], said[1::2], means, strict=True):
        agrees(only(numbers(words)), -exact if verb == "saves" else exact, 1)
    faster = "Neither" if means[0] == means[1] else choice(*means[::-1])
    return [faster, choice(*quoted_chances(text, rules))]


@proves("strategy")
def extra_wins(text, _, rules):
    races = read(text, "In # races, how many more wins should the better choice bring?")
    pushing, steady = quoted_chances(text, rules)
    return abs(races * pushing - races * steady)


def new_hill(text):
    steady, *chart = read(text, "Steady costs # s… 2 to # are out… cost # s. The rest save # s.")
    lead = read(text, "You lead by # s") if "You lead" in text else -read(text, "are # s behind")
    read(text, "What is your chance of winning?")
    pushes = [push(total, *map(int, chart)) for total in ROLLS]
    return int(lead), *climbs_in(text, pushes, [int(steady)])


@proves("strategy", "rival_pushes", "hold_the_lead", "come_from_behind")
def race_ends_on_a_hill(text, _):
    return winning(*new_hill(text))


@proves("strategy")
def you_push(text, _):
    rolls = read(text, "A strong climb puts you □ s ahead. Your chance of winning is □ in #.")
    return [max(finishes(*new_hill(text))), rolls * winning(*new_hill(text))]


@proves("strategy")
def support_example(text, sketch):
    lead, gain, loss = read(text, "lead by # s. Steady keeps that…gains # s, and…loses # s")
    assert numbers(" ".join(sketch[1])) == [lead - loss, lead, lead + gain]
    return choice(winning(lead, [-gain, loss], [0]), winning(lead, [0], [0]))


@proves("strategy")
def means_and_wins(text, _):
    read(text, "Mean; Wins. Push:")
    rows = [between(text, f"{plan}:", "□") for plan in ("Push", "Steady")]
    return [figure for row in rows for figure in (mean(row), sum(lead > 0 for lead in row))]


@proves("strategy")
def likeliest_finish(text, _, rules):
    read(text, "ends on the usual hill…your chance of winning. Start with the smallest.")
    return ranking(text, lambda card: winning(lead_in(card), *climbs_in(card, *hills(rules))))


@proves("strategy")
def core_example(text, _):
    well, tries = map(int, read(text, "goes well # times in #. You are just behind"))
    return winning(-1, *climbs_in(text, [0] * well + [30] * (tries - well), []))


@proves("strategy")
def lead_before(text, _, rules):
    margin = read(text, "worst luck, you will still win by # s. What is your lead before")
    ours, theirs = map(set, climbs_in(text, *hills(rules)))
    return only(lead for lead in range(400) if min(finishes(lead, ours, theirs)) == margin)


@proves("strategy")
def check_the_choice(text, _, rules):
    read(text, "and the rival climbs steadily. Which line")
    (pushes, steady), lead = hills(rules), lead_in(text)
    lines = dict(re.findall(r"\b([ABC]): (.*?)\.", text))
    extreme = min if "worst push" in lines["A"] else max
    ways, rolls = read(lines["B"], "If I push, my chance is # in #")
    better = choice(winning(lead, pushes, steady), winning(lead, steady, steady))
    holds = {
        "A": lead_in(lines["A"]) == extreme(finishes(lead, pushes, steady)),
        "B": ways / rolls == winning(lead, pushes, steady),
        "C": lines["C"].endswith("should push") == (better == "Push"),
    }
    return only(letter for letter in holds if not holds[letter])


@cache
def tried_claims():
    """Each claim's truth from every lead that cannot end level."""
    pushes, steady = [push(total) for total in ROLLS], [STEADY]
    good, bad, any_climb = [min(pushes)], [max(pushes)], {*pushes, STEADY}

    def wins(*climbs):
        return [end > 0 for end in finishes(*climbs)]

    claims = {
        "push, the leader is more likely": lambda n: [2 * winning(n, pushes, pushes) > 1],
        "roll the same total, the leader wins": lambda n: [
            won for cost in pushes for won in wins(n, [cost], [cost])
        ],
        "Behind a steady rival, you win at least as often by pushing": lambda n: [
            winning(-n, pushes, steady) >= winning(-n, steady, steady)
        ],
        "leader who climbs steadily beats a rival who pushes": lambda n: wins(n, steady, pushes),
        "rival who pushes, steady gives the leader the better chance": lambda n: [
            winning(n, steady, pushes) > winning(n, pushes, pushes)
        ],
        "leader whose push goes badly loses": lambda n: wins(-n, any_climb, bad),
        "is behind wins if their push goes well": lambda n: wins(-n, good, any_climb),
        "steady rival, pushing gives the leader the better chance": lambda n: [
            winning(n, pushes, steady) > winning(n, steady, steady)
        ],
        "who is behind is more likely": lambda n: [2 * winning(-n, pushes, pushes) > 1],
        "push goes badly overtakes a steady leader": lambda n: wins(-n, bad, steady),
    }
    return {
        words: how_often(case for lead in range(1, 100, 2) for case in cases(lead))
        for words, cases in claims.items()
    }


@proves("strategy")
def claims_about_leads(text, _):
    read(text, "The race ends on the usual hill.")
    return only(answer for words, answer in tried_claims().items() if words in text)


def push_less_steady(text, well):
    good, bad, steady = read(text, "# after a good push, # after a bad push and # after a steady")
    return well * good + (1 - well) * bad - steady


@proves("strategy")
def worth_the_risk(text, _):
    read(text, "What chance of a good push would make the two choices equally likely to win?")
    return solve(lambda well: push_less_steady(text, Fraction(well)))


@proves("strategy")
def extension_example(text, _):
    return choice(push_less_steady(text, read(text, "is good with a chance of #.")), 0)


@proves("strategy")
def lead_at_the_top(text, _):
    lead, lost, saved = read(text, "lead by # s… you lose # s, and your rival saves # s… lead now?")
    return only(finishes(lead, [lost], [-saved]))


def this_hill(text, sketch):
    """Your lead, and then each push and the steady climb on the charts beside the question."""
    (_, _, steady, _), (_, _, rows, _) = sketch[2]
    pushes = [only(row[3] for row in rows if row[0] <= total <= row[1]) for total in ROLLS]
    return read(text, "The race ends on this hill. You lead by # s"), pushes, [only(steady)[3]]


@proves("strategy")
def sit_on_a_lead(text, sketch):
    read(text, "What is your chance of winning?")
    lead, *climbs = this_hill(text, sketch)
    return winning(lead, *climbs_in(text, *climbs))


@proves("strategy")
def plan_to_win(text, sketch):
    read(text, "your rival will push. Which plan gives you the best chance of winning?")
    lead, pushes, steady = this_hill(text, sketch)
    assert mean(pushes) < mean(steady)  # as one of its replies says
    return choice(winning(lead, pushes, pushes), winning(lead, steady, pushes))


@proves("strategy")
def both_take_the_risk(text, _):
    well, tries = read(text, "goes well # times in #. You are just behind, and you both push")
    pushes = [-10] * int(well) + [40] * int(tries - well)
    return winning(-1, pushes, pushes)
