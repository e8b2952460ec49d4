"""Wrong solutions that pupils would write, each with some words that its reply must have."""

ROLL = "randint(1, 6) + randint(1, 6)"


def gives(head, value, *lines):
    return "\n    ".join([f"def {head}:", *lines, f"return {value}"])


WRONG = {
    "first-steps": [
        ("seconds = 5 * 100", "too high"),
        ("lost_in_all = 40 + 40 + 20", "taken away"),
        ("course = 40 + 50", "multiply with `*`"),
    ],
    "time": [
        ("long_start = 45 * 100", "60 seconds, not 100"),
        ("finish = start + 30 + 40 + 20", "too high"),
        ("finish = 30.50", 'RaceTime("28:05")'),
        ("finish = 1850", "RaceTime(1850)"),
        ("gap = 3110 - 2940", "60 seconds, not 100"),
        ('gap = RaceTime("29:40") - RaceTime("31:10")', "sign"),
        ('gap = RaceTime("31:10") - 29', "One time minus another"),
        (gives("to_seconds(minutes, seconds)", "minutes * 60"), "`to_seconds(1, 20)` gave `60`"),
        (
            gives("new_time(m, s, c)", 'f"{m}:{s + c}"'),
            '(30, 40, 40)` gave `"30:80"`, but it should give `"31:20"`. The seconds must',
        ),
        (gives("new_time(m, s, c)", "m * 60 + s + c"), "inside `clock( )`"),
        (gives("new_time(m, s, c)", "clock(1840)"), "whatever goes in"),
        (gives("two_muds()", "choice(mud) * 2"), "one roll twice"),
        (gives("two_muds()", "choice([0, 10, 30]) + choice([0, 10, 30])"), "its chance is"),
    ],
    "metres": [
        ("short_course = 20", "number of squares"),
        ("to_go = metres(27)", "other part of the course"),
        ("km_to_go = 650 / 100", "1,000 m"),
        ("km_to_go = 0,65", "no comma"),
        (gives("lead(ours, theirs)", "ours - theirs"), "in squares"),
        (gives("left_to_row(squares)", "metres_to_go(squares)"), "`left_to_row(41)` gave `-50`"),
        ("def left_to_row(squares):\n    if squares > 40:\n        return 0", "reaches a `return`"),
        (gives("one_stroke()", "metres(stroke(randint(2, 12)))"), "equally likely"),
        (gives("one_stroke()", "metres(stroke(2 * randint(1, 6)))"), "Doubling one die"),
        (gives("one_stroke()", "metres(stroke(total))"), "inside the function"),
    ],
    "crab": [
        ("sevens = totals.count(6)", "too low"),
        ("weak = 2 / 11", "not equally likely"),
        ("weak = 5", "from 0 to 1"),
        ("stuck = 1 / 6 + 1 / 6", "twice"),
        (gives("ways(total)", "1"), "`ways(5)` gave `1`, but it should give `4`"),
        (gives("chance_between(low, high)", "two.chance(range(low, high))"), "`high + 1`"),
        (
            gives("chance_between(low, high)", "round(float(two.chance(range(low, high + 1))), 2)"),
            "Do not round",
        ),
        (gives("crabs_in_ten()", "[randint(2, 12) for _ in range(10)].count(2)"), "equally likely"),
        (gives("crabs_in_ten()", f"int({ROLL} == 2)"), "inside the loop"),
        (gives("crabs_in_ten()", f"[{ROLL} for _ in range(1, 10)].count(2)"), "nine strokes"),
    ],
    "data": [
        ("twenties = 20", "too high"),
        ("middle = rolls[4]", "in order"),
        ("middle = rolls.median", "has not been run"),
        ("spread = rolls.max()", "range"),
        (gives("count_quick(results, limit)", "len([n for n in results if n < limit])"), "`<=`"),
        (
            gives("frequencies(results)", "pd.Series(results).value_counts().sort_index()"),
            "needs its 0",
        ),
        (gives("windy_race()", "row_race()"), "no wind"),
        (
            gives("windy_race()", "1", "squares = 0", "while squares != 40:", "    squares += 3"),
            "did not finish",
        ),
    ],
    "averages": [
        ("short_rate = 11 / 20", "wrong way round"),
        ("our_rate = 23 / 40", "wrong way round"),
        ("overall = (40 / 17 + 40 / 20 + 40 / 25) / 3", "counts for more"),
        (
            gives("mean_stroke(squares, ways)", "(pd.Series(squares) * ways).sum() / 36"),
            "Not every chart",
        ),
        (gives("overall_rate(results)", "(40 / pd.Series(results)).mean()"), "counts for more"),
        (
            gives(
                "overshoot()",
                "gone - 40",
                "gone = 0",
                "while gone <= 40:",
                "    gone += roll_stroke()",
            ),
            "square 40 has finished",
        ),
    ],
    "push": [
        ("bad_rolls = 5", "too low"),
        ("strong = 72", "a percentage by 100"),
        ("strong = 7 / 11", "not equally likely"),
        ("strong = two.map(lambda total: total >= 6)", "`.chance( )`"),
        ("steep_mean = (70 - 10) / 2", "not equally likely"),
        (gives("mean_push(penalty, saving)", "10 * penalty - 26 * saving"), "That is the total"),
        (gives("mean_up_to(top)", "two.map(lambda t: 40 if t < top else -10).mean()"), "`<=`"),
        (
            gives("two_hills()", "push_cost(randint(2, 12)) + push_cost(randint(2, 12))"),
            "equally likely",
        ),
        (gives("two_hills()", f"2 * push_cost({ROLL})"), "one roll twice"),
        (gives("two_hills()", "push.sample(2)"), "adding up"),
    ],
    "risk": [
        ("steady_quick = 0.5", "too high"),
        ('slow = race.times("push").chance(lambda time: time >= "31:00")', "not `>=`"),
        ("lone = 1 / 3", "not shared equally"),
        ('lone = race.win_chances(["steady", "push", "push"])', "pick with `[0]`"),
        (gives("time_range(times)", "min(times) - max(times)"), "smallest from the largest"),
        (gives("better_plan(a, b)", '"push" if sum(a) < sum(b) else "steady"'), "not totals"),
        (gives("five_race_gap()", 'run_race("steady") - run_race("push")'), "one race each"),
        (
            gives("five_race_gap()", 'round(4 * (mean_time("steady", 4) - mean_time("push", 4)))'),
            "four races",
        ),
        ("slow = 0.149", "only comes near"),
    ],
    "teams": [
        ("sets_of_two = len(list(combinations(range(1, 4), 2)))", "stops just before"),
        ("sets_of_four = 8 * 7 * 6 * 5", "another order"),
        ("sets_of_four = combinations(range(1, 9), 4)", "inside `list( )`"),
        ("low_score = 3 / 10", "not equally likely"),
        ("wins_by_three = [(1, 2, 6), (1, 3, 5)]", "1 more to find"),
        ("wins_by_three = [(1, 2, 6), (6, 2, 1)]", "twice"),
        ("wins_by_three = [(1, 4, 4)]", "does not belong"),
        ("wins_by_three = [each for each in sets if sum(each) == 12]", "lose by 3"),
        (gives("best_score(places, counting)", "sum(places)"), "best few"),
        (
            gives("result(places)", '"win" if sum(places) <= 10 else "lose"'),
            "only for teams of three",
        ),
        (
            gives(
                "random_score()",
                "sum([choice(range(1, 7)) for _ in range(3)])",
                "from random import choice",
            ),
            "Use `sample`",
        ),
    ],
    "strategy": [
        ("safe = hill_chances(race, 2, 60)", "`['push']`"),
        ('comeback = hill_chances(race, lap=2, lead=20, rival="push")["push"]', "`lead=-20`"),
        ('against_steady = duel(race, "best", "push")', "against a pusher"),
        (gives("new_lead(lead, ours, theirs)", "lead - ours - theirs"), "rival loses"),
        (gives("best_plan(lead)", '"steady" if lead >= 40 else "push"'), 'rival="steady"'),
        (gives("lead_after_mud()", "10 + (40 if roll() <= 5 else -10)"), "their own roll"),
    ],
    "invent": [
        ('kind_mean = mean_cost([(2, 5, "Puffed", 40), (6, 12, "Strong", 20)])', "minus signs"),
        ("gentle_mean = hill.effects().mean()", "as it was"),
        ("gentle_mean = hill", "`.effects().mean()`"),
        ("penalty = 30", "not equally likely"),
        (gives("left_out(rows)", "[]"), "should give `[5, 6]`"),
        (gives("fair_penalty(bad)", "360 / bad"), "seconds saved"),
        (
            gives("cliff()", "cost([(2, 3, '', 90), (4, 8, '', 10), (9, 12, '', 20)], roll())"),
            "minus sign",
        ),
        (
            gives("cliff()", "cost([(2, 3, '', 90), (4, 9, '', 10), (10, 12, '', -20)], roll())"),
            "its chance is",
        ),
        (gives("cliff()", "90 if roll() <= 3 else 10 if roll() <= 8 else -20"), "rolls again"),
        (gives("cliff()", "90 if roll() == 2 or 3 else 10"), "always true"),
    ],
    "cross-country": [
        ('otter_time = CrossCountryRace(["A", "B"]).play(10).runners[1]', "Use a dot"),
        (
            gives("winner_of(number)", "CrossCountryRace(rivals, seed=number).winner"),
            "nothing back",
        ),
        (gives("heron_wins(races)", 'winners[:races].count("Otter")'), "Otter's wins"),
    ],
    "rowing": [
        ("otter_squares = 2", "after one round"),
        (gives("first_round(a, b)", "50 * (a - b)"), "`first_round(12, 3)` gave `450`"),
        (
            gives(
                "winning_gap(n)",
                "a.squares - b.squares",
                'a, b = RowingRace(["A", "B"], seed=n, draw=False).play_to_end().heat.boats',
            ),
            "below 0",
        ),
    ],
    "investigation": [
        ("slow_crews = 1 - finished_within(23)", "exactly 23"),
        ("wet_chance = at_most(pushers, 1800)", "dry day"),
        (gives("whole_percent(chance)", "round(100 * chance)"), "even number"),
        ("misprints = [16, 84, 31]", "as printed"),
        ("misprints = [17, 85, 35]", "`35` does not belong"),
        (gives("rounded_twice(chance)", "floor(100 * chance + 0.5)"), "only once"),
    ],
}
