"""What a race looks like: its figures, gaps, leaderboard, chances and moments."""

import pytest
from driver import Driver
from racing import across, board, lined_up, main, moments, one_lap, scripted, started, texts

from dicelab import CrossCountry, CrossCountryRace, Player, Rowing, RowingRace
from dicelab.pictures.racing.cast import CAST
from dicelab.pictures.racing.figures import portrait
from dicelab.widgets import page

THREE = ("Ada", "Ben", "Cy")
LEVEL = (7, 7, "steady", "steady", 4, 4)


def test_gaps_are_to_scale_and_labelled_beside_a_sorted_board():
    race = one_lap(3, 11, 7, names=THREE)
    assert across(race) == pytest.approx([1 - 40 / 60, 1, 1 - 20 / 60], abs=1e-3)
    assert texts(race, ".bib > span") == ["Ada 40 s back", "Ben", "Cy 20 s back"]
    assert texts(race, ".across") == ["Leader", "20 s", "40 s", "60 s behind"]
    assert board(race) == ["1st Ben 14:40", "2nd Cy 15:00 20 s behind", "3rd Ada 15:20 40 s behind"]


def test_boats_stand_at_their_metres():
    race = scripted(RowingRace(THREE, draw=False), 12, 7, 2)
    first, second, third = across(race)
    line = float(race.page.select_one(".finishing")["style"].split(":")[1])
    assert [first / line, second / line, third] == pytest.approx([4 / 40, 2 / 40, 0], abs=1e-3)
    assert texts(race, ".bib > span") == ["Ada", "Ben 100 m back", "Cy 200 m back"]


@pytest.mark.parametrize(
    ("made", "ground", "looks"),
    [
        ([], "start", ["ready", "ready"]),
        ([2, 12], "flat", ["heavy", "fast"]),
        ([7, 7, "push", 5, "push", 6], "hill", ["puffed", "strong"]),
        ([7, 7, "steady"], "hill", ["jog", "run"]),
        ([*LEVEL[:4], 1, 2], "mud", ["stuck", "slip"]),
        ([*LEVEL, 2, 7], "sprint", ["heavy", "win"]),
    ],
)
def test_what_is_rolled_is_seen_on_land(made, ground, looks):
    race = one_lap(*made)
    assert moments(race) == looks and race.page.select(f".arena.on-{ground}.in-fair")


def test_a_wet_day_has_rain_and_a_headwind_makes_no_crab():
    wet = Driver(page("cross-country")).press("Wet day")
    assert wet.page.select(".in-rain") and wet.press("Start the race").page.select(".in-rain")
    windy = scripted(RowingRace(THREE, wind_die=True, draw=False), 1, 2, 3, 10)
    assert moments(windy) == ["crab", "weak", "power"] and windy.page.select(".in-wind")
    assert scripted(RowingRace(THREE, wind_die=True), 2).page.select(".in-fair")


def test_a_tie_break_has_its_moment_and_the_winner_stands_ahead():
    race = one_lap(*LEVEL, 7, 7).press("Real dice")
    assert "Tie-break for 1st! Level on 15:10." in race.text and not race.page.select(".winner")
    race.press("white 2", "white 5")
    assert texts(race, ".tie li") == ["Ben Ahead sprint 7, then", "Ada sprint 7, then"]
    assert texts(race, ".winner") == ["Ben wins!"]
    assert across(race)[0] < across(race)[1] and board(race)[0].startswith("1st Ben")


def test_a_photo_finish_has_its_moment():
    race = scripted(RowingRace(THREE, Rowing(2), draw=False), 7, 3, 7)
    assert texts(race, ".tie.photo li") == ["Ada", "Cy"] and texts(race, ".go") == ["Toss"]
    assert texts(race.press("Real dice", "Cy"), ".tie li") == ["Cy Ahead", "Ada"]


def test_a_round_stops_short_of_the_toss():
    race = RowingRace(THREE, Rowing(2), seed=3).play_to_end()
    assert race.heat.level
    panel = main(scripted(race.again(race.seed)))
    assert texts(panel, ".go") == ["Toss"] and not panel.page.select(".winner")


def test_two_in_a_boat_are_plural():
    race = scripted(RowingRace([*"ABCD"], Rowing(2), doubles=True, draw=False), 7)
    race.press("Real dice").fill("total", 3).press("Enter")
    assert texts(race, ".winner") == ["A & B win!"] and "A & B win by 50 m" in race.text


def faces_on_board(panel):
    drawn = {str(portrait(each)): each.name for each in CAST}
    lines = panel.page.select(".standings li")
    return {
        line.select_one(".whom").text: drawn[str(line.select_one(".portrait"))] for line in lines
    }


def test_pupils_pick_characters_and_no_two_are_alike():
    panel = lined_up("rowing", ["Ada", "Fox", "Ben"]).press("Ada: change", "Fox, taken")
    assert panel.reply == "Swapped: Fox now races as Otter."
    panel.press("Done", "Ben: change", "Owl in a cap", "Done", "Start the race")
    assert faces_on_board(panel) == {"Ada": "Fox", "Fox": "Otter", "Ben": "Owl in a cap"}
    whole = Driver(page("rowing")).press("Whole class", "Start the race")
    assert len({*faces_on_board(whole).values()}) == 30


def test_chances_are_off_until_asked_for_and_say_what_they_assume():
    race = scripted(CrossCountryRace(["Ada", Player("Ben", "steady")], draw=False))
    assert not race.page.select(".chance")
    assert texts(race.press("Chances"), ".chance") == ["62%", "38%"]
    assert "people push on the hills to come. Computers keep their plan." in race.text
    race.press("Real dice").fill("total", 2).press("Enter")
    assert int(texts(race, ".chance")[0][:-1]) < 62


def test_a_chance_is_never_rounded_to_certain():
    race = scripted(RowingRace(["Ada", "Ben"], draw=False), *[12, 2] * 9).press("Chances")
    assert texts(race, ".chance") == [">99%", "<1%"]


def test_a_teams_chance_says_when_it_is_simulated():
    race = lined_up("cross-country", [*"ABCDEF"]).fill("format", "3")
    main(race.press("Start the race", "Chances")).press("Play a round", "Push", "Roll")
    assert "a simulation of" in race.text
    assert all("about" in each for each in texts(race, ".team-chance"))
    race = one_lap(
        *[7] * 6, *["steady"] * 6, *[4] * 6, 12, 5, 11, 6, 10, names=[*"ABCDEF"], team_size=3
    )
    # At best F comes 2nd, and Oak's 1 + 3 + 4 still wins.
    assert texts(race.press("Chances"), ".team-chance") == ["Team Oak 100%", "Team Ash 0%"]
    assert "simulation" not in race.text


def test_sound_is_off_at_first():
    race = one_lap(*LEVEL[:4], 1)
    assert not race.page.select("[data-sound]")
    assert race.press("Sound").page.select_one("[data-sound]")["data-sound"] == "mishap"


def test_the_score_sheet_has_every_box():
    race = scripted(CrossCountryRace(["Ada", "Ben"], CrossCountry(1), draw=False), 3, 11, "steady")
    assert texts(race.press("Score sheet"), ".sheet-page tbody tr") == [
        "Ada 3 +20 s 15:20 +10 s 15:30",
        "Ben 11 −20 s 14:40",
    ]
    assert started("rowing").press("Row a round", "Score sheet").page.select(".sheet-page .die")
