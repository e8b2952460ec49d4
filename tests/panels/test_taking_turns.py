"""Playing a race on screen: its moves, its Undo, and that no press loses it."""

import pytest
from driver import FIXTURES, Driver
from racing import lined_up, main, one_lap, pupils, race_of, scripted, started, texts
from visit import Visit

from dicelab import CrossCountry, CrossCountryRace, Rowing, RowingRace
from dicelab.games import race_from
from dicelab.widgets import page

GAMES = ["cross-country", "rowing"]


def moves(panel):
    return len(race_of(panel).moves)


def beat(panel):
    """What the page sends by itself. Gives the milliseconds that it would have waited."""
    waiting = panel.page.select_one("[data-auto]")
    panel.send(waiting["data-do"])
    return int(waiting["data-auto"])


@pytest.mark.parametrize("game", GAMES)
def test_one_press_starts_a_race_and_there_is_one_main_button(game):
    panel = Driver(page(game))
    assert texts(panel, ".main") == ["Start the race"]
    assert texts(main(panel), ".main") == [{"rowing": "Row a round"}.get(game, "Roll")]
    assert not panel.page.select(".copy:not(.more details *)") and not panel.page.select(".rules")
    assert len(panel.press("Rules").page.select_one(".rules").select("li")) == 4


def test_real_dice_light_the_row_and_write_the_sum():
    race = started("cross-country").press("Real dice", "blue 1", "white 3")
    assert "30:00 + 20 s = 30:20" in race.text
    assert "Heavy legs" in race.page.select_one(".chart .lit").text
    assert "cannot show" in race.fill("total", 13).press("Enter").reply
    assert moves(race) == 1


@pytest.mark.parametrize(
    ("made", "titles"),
    [
        ([7], ["Flat"]),
        ([7, 7], ["Hill, push", "Hill, steady"]),
        ([7, 7, "push"], ["Hill, push"]),
        ([7, 7, "steady", "steady"], ["Mud"]),
        ([7, 7, "steady", "steady", 4, 4], ["Sprint"]),
    ],
)
def test_the_chart_on_show_is_the_one_about_to_be_used(made, titles):
    assert [each.contents[0] for each in one_lap(*made).page.select("caption")] == titles


def test_each_boat_is_shown_its_own_chart_near_the_line():
    race = RowingRace(["Ada", "Ben"], Rowing(11, final_sprint=True), draw=False)
    assert texts(scripted(race, 7), ".chart tr")[-1] == "12 Sprint 4 squares"
    assert texts(scripted(race, 2), ".chart tr")[-1] == "12 Sprint 5 squares"


@pytest.mark.parametrize(("game", "made"), [("cross-country", 1), ("rowing", 2)])
def test_a_repeated_click_takes_one_turn(game, made):
    race = started(game)
    key = race.page.select_one(".go")["data-do"]
    assert moves(race.send(key).send(key)) == made


@pytest.mark.parametrize("game", GAMES)
def test_undo_and_resume(game):
    race = main(started(game))
    early = race.kept
    assert "wins!" in race.press("Play to the end").text
    assert race.press("Undo").kept == early
    fresh = Driver(page(game)).fill("resume", early[:-9]).press("Resume")
    assert "damaged" in fresh.reply
    assert fresh.fill("resume", f"“D{early[1:]}”").press("Resume").kept == early


@pytest.mark.parametrize("fixture", ["resume-1.txt", "resume-loose-flags-1.txt"])
def test_released_races_play_on_to_their_story(fixture):
    for text in (FIXTURES / fixture).read_text().split():
        race = race_from(text)
        panel = Driver(page(race.game)).fill("resume", text).press("Resume", "Chances")
        winner = race.play_to_end().winner
        assert f"{winner} wins!" in panel.press("Play to the end", "To the podium").text
        assert f"It took {winner} from" in panel.press("How it was won").text


@pytest.mark.parametrize("game", GAMES)
def test_pressing_on_after_the_finish_loses_nothing(game):
    race = started(game).press("Play to the end")
    finished = race.kept
    assert main(race, 7).kept == finished
    assert "go" not in race.button("Race again")["class"]
    assert moves(race.press("Race again")) == 0
    assert race.press("Last race").kept == finished


def test_a_race_that_waits_through_a_reload_outlasts_a_new_one():
    first = Visit("rowing")
    waiting = main(first["race"], 3).kept
    again = Visit("rowing", first.storage)["race"]
    assert again.kept == waiting
    main(again.press("New race", "Start the race")).press("Earlier races")
    assert again.press("Bring it back").kept == waiting
    assert "3 moves so far" in again.press("Earlier races").text


def test_bad_names_leave_the_race_as_it_was():
    race = main(started("rowing")).press("New race").fill("names", "A\n<script>")
    assert "computer code" in race.press("Start the race").reply
    assert moves(race.press("Back to the race")) == 2


@pytest.mark.parametrize("typed", ["Ada\n\nBen\n \n", "\r\nAda\r\n\r\nBen", "Ada, , Ben,"])
def test_blank_lines_among_the_names_are_passed_over(typed):
    race = Driver(page("rowing")).fill("names", typed).press("Start the race")
    assert [player.name for player in race_of(race).entered] == ["Ada", "Ben"]


def test_a_seed_fixes_one_race_and_not_the_next():
    race = started("rowing", seed=77)
    assert race_of(race).seed == 77
    assert race_of(race.press("New race", "Start the race")).seed != 77


def test_working_it_out_first():
    race = started("rowing").press("Work it out", "Real dice").fill("total", 12).press("Enter")
    assert "200 m" not in race.text
    assert "not 100 m" in race.answer(400).reply
    assert moves(race) == 0
    assert "4 squares = 200 m" in race.answer("0.2 km").text


def test_the_computer_takes_its_turn_and_undo_returns_to_the_person():
    race = main(started("rowing", Heron="row").press("Everyone at once"), 5).press("Undo")
    assert "Otter to row" in race.text
    assert not race.page.select("[data-auto]")


@pytest.mark.parametrize("seed", range(4))
def test_a_round_in_the_computers_pause_can_be_undone_to_the_start(seed):
    race = started("cross-country", seed=seed, Heron="push")
    main(race).press("Play a round")
    while not race.button("Undo").has_attr("aria-disabled"):
        assert not race.press("Undo").page.select(".reply.again")
    assert moves(race) == 0


def test_the_coach_gives_both_chances():
    race = started("cross-country").press("Coach", "Play a round")
    assert "Coach: your chances of winning are push" in race.text


def test_four_crews_take_a_press_a_round_and_each_has_its_sum():
    race = started("rowing", pupils(4))
    whole = RowingRace(pupils(4), seed=1).play_to_end()
    main(race, whole.round)
    assert race.kept == whole.resume_text() and whole.round < 25
    assert texts(race, ".sums li") == [it.strokes[-1].working for it in whole.heat.boats]


@pytest.mark.parametrize("crews", [2, 4, 6, 30])
def test_a_race_that_runs_by_itself_takes_about_two_minutes(crews):
    race, waited = started("rowing", pupils(crews)).press("Run by itself"), 0
    while race.page.select("[data-auto]"):
        waited += beat(race)
    assert race.kept == RowingRace(pupils(crews), seed=1).play_to_end().resume_text()
    assert 90_000 < waited < 150_000


def test_a_pause_holds_and_a_late_beat_does_nothing():
    race = started("rowing").press("Run by itself")
    beat(race)
    late = race.page.select_one("[data-auto]")["data-do"]
    assert moves(race.press("Pause").send(late)) == 1 and not race.page.select("[data-auto]")
    assert moves(race.press("Row a round")) == 2


def test_a_relay_with_more_runners_than_characters():
    race = scripted(CrossCountryRace(pupils(54), CrossCountry(9), relay=True, seed=1))
    assert "wins!" in race.press("Play to the end", "To the podium").text


def test_more_than_forty_are_refused_with_the_limit():
    assert "2 to 40" in lined_up("rowing", pupils(41)).press("Start the race").reply
