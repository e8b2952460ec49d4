import pytest
from driver import Driver

from dicelab.widgets import page


def started(game, names="Otter\nHeron", **fields):
    panel = Driver(page(game)).fill("names", names).fill("seed", 1)
    for name, value in fields.items():
        panel.fill(name.replace("_", " "), value)
    return panel.press("Draw names and start")


def caught_up(board):
    """The page asks this of the board when a race has stored its times."""
    return board.send(board.page.select_one("[data-when-stored]")["data-when-stored"])


def moves(panel):
    return len(panel.panel.turns.race.moves)


def test_real_dice_light_the_row_and_write_the_sum():
    race = started("cross-country").press("Real dice", "blue 1", "white 3")
    assert "30:00 + 20 s = 30:20" in race.text
    assert "Heavy legs" in race.page.select_one(".chart .lit").text
    assert "cannot show" in race.fill("total", 13).press("Enter").reply
    assert moves(race) == 1


@pytest.mark.parametrize("game", ["cross-country", "rowing"])
def test_a_repeated_click_takes_one_turn(game):
    race = started(game)
    key = race.button("Roll")["data-do"]
    assert moves(race.send(key).send(key)) == 1


@pytest.mark.parametrize("game", ["cross-country", "rowing"])
def test_undo_resume_and_race_again(game):
    race = started(game).press("Roll")
    early = race.kept
    assert "wins!" in race.press("Play to the end").text
    assert race.press("Undo").kept == early
    fresh = Driver(page(game)).fill("resume", early[:-9]).press("Resume")
    assert "damaged" in fresh.reply
    assert fresh.fill("resume", early).press("Resume").kept == early
    assert moves(race.press("Play to the end", "Race again")) == 0


def test_bad_names_leave_the_race_as_it_was():
    race = started("rowing").press("Roll", "New race").fill("names", "A\n<script>")
    assert "computer code" in race.press("Draw names and start").reply
    assert moves(race.press("Back to the race")) == 1


def test_working_it_out_first():
    race = started("rowing").press("Work it out", "Real dice").fill("total", 12).press("Enter")
    assert "200 m" not in race.page.select_one(".side").text
    assert "not 100 m" in race.answer(400).reply
    assert moves(race) == 0
    assert "4 squares = 200 m" in race.answer("0.2 km").text


def test_the_computer_takes_its_turn_and_undo_returns_to_the_person():
    race = started("rowing", seat_Heron="row")
    for _ in range(5):
        race.send(race.page.select_one(".go")["data-do"])
    race.press("Undo")
    assert "Otter to row" in race.text
    assert not race.page.select("[data-auto]")


def test_the_coach_gives_both_chances():
    race = started("cross-country").press("Coach", "Play a round")
    assert "Coach: your chances of winning are push" in race.text


def test_teams_heats_and_their_draws():
    teams = (
        Driver(page("cross-country"))
        .fill("format", "5")
        .press("Draw names and start", "Play to the end")
    )
    assert "Team Oak:" in teams.text and "10th" in teams.text
    regatta = Driver(page("rowing")).press("Heats and final", "Headwind", "Draw names and start")
    assert "Roll one die for the wind" in regatta.text and "Heat 4" in regatta.text
    assert "Final." in regatta.press("Play to the end").text


def test_the_record_board():
    board = Driver(page("records"))
    assert "tens" in board.fill("time", "30:25").press("Add").reply
    board.fill("name", "=Wren").fill("time", "28:50").press("Add")
    race = started("cross-country", seat_Heron="push").press("Play to the end")
    race.press("Add times to the record board", "Add times to the record board")
    assert len(caught_up(board).page.select("tbody tr")) == 2
    assert "Wren" not in board.text
    board.press("Download CSV", "Remove 28:50").upload(
        "Upload CSV", board.downloads["record-board.csv"]
    ).press("Add these")
    assert "1st 28:50 =Wren" in board.press("Names").text


def test_the_odds_page():
    odds = Driver(page("odds")).fill("table", "Head to head")
    assert "12090568301/19591041024" in odds.press("Fractions").text
    assert "Exact 100 trials" in odds.press("Simulate 100", "Fractions").text
    assert "Exact 110 trials" in odds.press("Simulate 10", "Fractions").text
    assert "trials" not in odds.press("Wet day").text
    assert "7.51%" in odds.press("Rowing").fill("table", "Close finishes").text
    assert "from 1 to 100, not 400" in odds.fill("squares", 400).text


def test_fractions_keep_times_as_times():
    odds = Driver(page("odds")).fill("table", "Means and extremes").press("Fractions")
    assert [each.text for each in odds.page.select(".fraction")] == [
        "30:00 + 220/9 s",
        "30:00 + 110/3 s",
        "35/9 s",
        "11/36",
    ]
    assert "Fastest, always push 28:50 Slowest, always push 33:10" in odds.text


@pytest.mark.parametrize("game", ["Cross-country", "Rowing"])
def test_no_fraction_is_too_long_to_read(game):
    odds, shown = Driver(page("odds")).press(game, "Fractions"), []
    for title in [each.text for each in odds.page.select('[name="table"] option')]:
        shown += [each.text for each in odds.fill("table", title).page.select(".fraction")]
    assert max(map(len, shown)) < 50
    assert any("Too long to show" in text for text in shown)


def test_an_undone_finish_leaves_the_record_board():
    board, race = Driver(page("records")), started("cross-country")
    race.press("Play to the end", "Add times to the record board", "Undo", "Real dice")
    race.fill("total", 2).press("Enter", "Play to the end", "Add times to the record board")
    assert len(caught_up(board).page.select("tbody tr")) == 2
