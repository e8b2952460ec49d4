"""After the finish: the podium, the story, records and a series."""

from driver import FIXTURES, Driver
from racing import board, lined_up, one_lap, scripted, started, texts
from visit import Visit

from dicelab import CrossCountry, CrossCountryRace, Rowing, RowingRace
from dicelab.classroom.records import RecordBoard
from dicelab.widgets import page

LEVEL = (7, 7, "steady", "steady", 4, 4)
ADD = "Add to the record board"


def caught_up(records):
    """The page asks this of the board when a race has stored its times."""
    return records.send(records.page.select_one("[data-when-stored]")["data-when-stored"])


def level_field(count, *sprints, **options):
    names = "ABCDEFGHIJ"[:count]
    made = (*[7] * count, *["steady"] * count, *[4] * count, *sprints)
    return one_lap(*made, names=list(names), **options).press("To the podium")


def test_the_podium_has_the_first_three():
    assert texts(level_field(4, 7, 12, 2, 8), ".podium li") == [
        "1st B 15:00",
        "2nd D 15:10",
        "3rd A 15:10",
    ]


def test_level_crews_share_a_step():
    def steps(*rolls):
        race = RowingRace(list("ABCDEF")[: len(rolls)], Rowing(4), draw=False)
        shown = scripted(race, *rolls).press("To the podium").page.select(".podium p")
        return [[each.text for each in step.select("b")] for step in shown]

    assert steps(12, 10, 7, 7) == [["1st", "A"], ["2nd", "B"], ["3rd", "C and D"]]
    assert steps(12, 7, 7, 7, 7, 3) == [["1st", "A"], ["2nd", "B, C and 2 more"]]


def test_team_totals_are_shown_with_their_sum():
    assert texts(level_field(6, 12, 11, 5, 9, 4, 8, team_size=3), ".podium li") == [
        "1st Team Ash 2 + 3 + 4 = 9",
        "2nd Team Oak 1 + 5 + 6 = 12",
    ]


def test_equal_totals_say_how_they_were_settled():
    race = level_field(10, *[13 - n for n in (1, 2, 4, 3, 6, 5, 7, 8, 10, 9)], team_size=5)
    assert texts(race, ".podium li")[0] == "1st Team Ash 2 + 3 + 5 + 8 = 18, fifth runner 9th"


def test_a_relay_adds_its_legs():
    race = CrossCountryRace([*"ABCD"], relay=True, draw=False)
    panel = scripted(race, 2, *LEVEL[1:], *LEVEL, 7, 12).press("To the podium")
    assert texts(panel, ".podium li") == [
        "1st Team Ash 15:10 + 15:00 = 30:10",
        "2nd Team Oak 15:30 + 15:10 = 30:40",
    ]


def test_the_story_marks_the_roll_and_says_how_rare():
    race = one_lap(7, 7, "push", 7, "push", 2, 4, 4, 7, 7).press("To the podium", "How it was won")
    assert texts(race, ".turning") == ["Ben 2 Out of breath."]
    assert race.page.select_one("svg.picture")["aria-label"].startswith("Chances of winning")
    boats = scripted(RowingRace(["Ada", "Ben"], Rowing(4), draw=False), 12, 7)
    said = boats.press("To the podium", "How it was won").text
    assert "1 roll or fewer 2.8% of the time, or about 1 in 36" in said
    assert "race of 2 is won that fast 5.5% of the time, or about 1 in 18" in said  # 71 in 1,296


def test_a_new_record_is_called_out_only_when_it_beats_one():
    first = one_lap(*LEVEL, 7, 2).press("To the podium", ADD)
    assert not first.page.select(".new-record")
    assert not one_lap(*LEVEL, 7, 3, seed=2).press("To the podium").page.select(".new-record")
    best = one_lap(*LEVEL, 7, 12, seed=3).press("To the podium")
    assert texts(best, ".new-record") == ["New record! Ben’s 15:00 beats 15:10."]
    assert best.press(ADD, "How it was won", "To the podium").page.select(".new-record")


def test_a_rowing_record_is_against_the_earlier_races_here():
    def race(seed):
        return RowingRace(["Ada", "Ben"], Rowing(4), draw=False, seed=seed)

    panel = scripted(race(1), 7, 3, 7, 3)
    scripted(race(2), 12, 3, panel=panel).press("To the podium")
    assert texts(panel, ".new-record") == ["New record! Ada’s 1 roll beats 2 rolls."]


def test_the_record_board():
    records = Driver(page("records"))
    assert "tens" in records.fill("time", "30:25").press("Add").reply
    records.fill("name", "=Wren").fill("time", "28:50").press("Add")
    started("cross-country", Heron="push").press("Play to the end", "To the podium", ADD, ADD)
    assert len(caught_up(records).page.select("tbody tr")) == 2
    assert "Wren" not in records.text
    records.press("Download CSV", "Remove 28:50")
    records.upload("Upload CSV", records.downloads["record-board.csv"]).press("Add these")
    assert "1st 28:50 =Wren" in records.press("Names").text


def test_a_race_corrected_after_a_reload_replaces_its_records():
    visit = Visit("cross-country")
    one_lap(*LEVEL, 7, 2, panel=visit["race"]).press("To the podium", ADD)
    again = Visit("cross-country", visit.storage)["race"].press("Undo", "Real dice")
    again.fill("total", 12).press("Enter", "To the podium", ADD)
    times = [(each.name, each.seconds) for each in RecordBoard().best(CrossCountry(1))]
    assert times == [("Ben", 900), ("Ada", 910)]


def test_a_series_adds_up_over_races_with_different_players_and_lasts():
    visit = Visit("cross-country")
    panel = visit["race"].press("Keep a series")
    one_lap(*LEVEL, 7, 2, panel=panel)
    three = (*[7] * 3, *["steady"] * 3, *[4] * 3, 2, 12, 7)
    one_lap(*three, names=["Ada", "Ben", "Cy"], seed=2, panel=panel)
    table = ["1st Ben 1 3 4", "2nd Ada 2 1 3", "3rd Cy – 2 2"]
    panel = Visit("cross-country", visit.storage)["race"]
    assert texts(panel.press("Series"), ".sheet-page tbody tr") == table
    assert not texts(panel.press("New series"), ".sheet-page tbody tr")
    assert texts(panel.press("Put the last one back"), ".sheet-page tbody tr") == table
    assert texts(panel.press("Undo", "Series"), ".sheet-page tbody tr") == [
        "1st Ada 2 2",
        "2nd Ben 1 1",
    ]


def test_a_regatta_scores_those_who_got_further_above_the_rest():
    race = RowingRace([*"ABCD"], Rowing(2), heats=True, draw=False)
    panel = scripted(race, 7, 3, 3, 7, 3, 7, panel=Driver(page("rowing")).press("Keep a series"))
    assert texts(panel.press("Series"), ".sheet-page tbody tr") == [
        "1st D 4 4",
        "2nd A 3 3",
        "3rd C 1 1",
        "3rd B 1 1",
    ]


def test_a_stored_series_and_its_characters_open():
    panel = Visit("cross-country")
    panel["my work"].upload("Open my work", (FIXTURES / "work-2" / "club.dicelab.txt").read_bytes())
    race = panel["race"]
    assert board(race)[0].startswith("1st Ben") and "Open “" in race.text
    assert texts(race.press("Series"), ".sheet-page tbody tr") == ["1st Ada 2 1 3", "1st Ben 1 2 3"]
    assert "Ada races as Fox in a cap." in race.press("New race", "Ada: change").text


def test_results_can_be_saved_where_no_lesson_is_nearby():
    race = lined_up("cross-country", ["Ada", "Ben"], Ben="push").press("Start the race")
    race.press("Play to the end", "To the podium", "Save the results")
    risk = Visit("risk")["results"].press("Paste or upload")
    risk.upload("Upload a file", race.downloads["race-results.csv"]).press("Add these")
    time = next(line for line in board(race) if "Ada" in line).split()[2]
    assert risk.reply.startswith(f"Added {time}")
