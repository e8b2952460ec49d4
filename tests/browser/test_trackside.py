"""Races in a real browser: played to the end on each screen, by keys, and by themselves."""

import pytest
from front import PAINTED, STAGE_MISFITS, click
from playwright.sync_api import expect
from racing import pupils
from tab import MISFITS, check_access

from dicelab import CrossCountryRace, RowingRace

GAMES = {"cross-country": CrossCountryRace, "rowing": RowingRace}
THREE = ["Otter", "Heron", "Badger"]
PROJECTOR, TABLET, PHONE = (1024, 768), (820, 1180), (390, 844)
# Whoever is cut off by the edge of the picture or the leaderboard.
OUT_OF_SIGHT = """() => {
  const isOut = (each) => {
    const box = each.getBoundingClientRect();
    const frame = each.closest(".standings, .arena, .sheet-page").getBoundingClientRect();
    const over = [frame.left - box.left, box.right - frame.right];
    return Math.max(...over, frame.top - box.top, box.bottom - frame.bottom) > 1;
  };
  const all = document.querySelectorAll(".standings li, .bib, .podium p, .fixture");
  return [...all].filter(isOut).map((each) => each.innerText);
}"""
UNDER_THE_RECORD = """() => {
  const badge = document.querySelector(".new-record").getBoundingClientRect();
  const isUnder = (each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < badge.right && badge.left < right && top < badge.bottom && badge.top < bottom;
  };
  const all = document.querySelectorAll(".podium :is(img, p), .winner");
  return [...all].filter(isUnder).map((each) => each.parentElement.className);
}"""
# A slow network: what the page sends is held up.
LAGGING = """{
  for (const [{ prototype }, name] of [[WebSocket, "send"], [Worker, "postMessage"]]) {
    const send = prototype[name];
    prototype[name] = function (data) {
      setTimeout(() => send.call(this, data), window.lag ?? 0);
    };
  }
}"""
NOTES = """() => {
  window.notes = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
}"""


def on_stage(new_tab, game, size=PROJECTOR, **options):
    screen = dict(zip(("width", "height"), size, strict=True))
    return new_tab(game, for_class=True, whole_page=False, viewport=screen, **options)


def start(tab, names=THREE, seed=11):
    tab.page.get_by_label("Names, one on each line").fill("\n".join(names))
    seed_box = tab.for_teachers("Seed")
    seed_box.fill(str(seed))
    seed_box.press("Enter")
    tab.settle()
    return tab


def to_podium(tab, names, seed):
    start(tab, names, seed).press("Play to the end")
    tab.outlast_double_click()
    return tab.press("To the podium")


def misfits(tab, size):
    tab.page.evaluate(PAINTED)
    return tab.page.evaluate(STAGE_MISFITS if size == PROJECTOR else MISFITS) + tab.page.evaluate(
        OUT_OF_SIGHT
    )


@pytest.mark.parametrize(
    ("game", "count", "size", "first"),
    [
        ("cross-country", 40, PROJECTOR, []),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in [
                ("rowing", 4, PHONE, []),
                ("cross-country", 2, PHONE, ["Wet day"]),
                ("cross-country", 6, PROJECTOR, []),
                ("cross-country", 10, TABLET, []),
                ("rowing", 6, PROJECTOR, ["Headwind", "Final sprint"]),
                ("rowing", 40, PROJECTOR, []),
                ("rowing", 8, TABLET, ["Double sculls", "Heats and final"]),
            ]
        ),
    ],
)
def test_a_clicker_plays_a_race_that_fits_to_the_end_of_its_story(
    new_tab, game, count, size, first
):
    tab = on_stage(new_tab, game, size, reduced_motion="reduce").press(*first)
    start(tab, pupils(count)).press("Chances")
    found, seen = set(), set()
    while True:
        found |= set(misfits(tab, size))
        sight = tab.page.locator(".main-view > *").first.get_attribute("class").split()[-1]
        if sight not in seen:
            check_access(tab.page)
        seen.add(sight)
        if sight == "charted":
            break
        click(tab)
    assert found == set() and "prize-giving" in seen
    assert tab.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.slow
def test_the_bracket_of_forty_fits_a_projector(new_tab):
    tab = start(on_stage(new_tab, "rowing").press("Heats and final"), pupils(40))
    expect(tab.page.locator(".fixture")).to_have_count(14 + 5 + 1)
    assert misfits(tab, PROJECTOR) == []


@pytest.mark.parametrize("game", [pytest.param("cross-country", marks=pytest.mark.slow), "rowing"])
def test_enter_plays_a_whole_race_and_cannot_wipe_it(new_tab, game):
    tab, expected = start(new_tab(game)), GAMES[game](THREE, seed=11).play_to_end()
    for _ in range(5 + (expected.round if game == "rowing" else len(expected.moves))):
        expect(tab.page.locator(".go:focus")).to_be_visible()
        tab.page.keyboard.press("Enter")
        tab.settle()
    expect(tab.says(f"{expected.winner} wins!")).to_be_visible()
    assert tab.kept == expected.resume_text()


@pytest.mark.slow
def test_a_press_made_twice_before_the_reply_counts_once(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(LAGGING)
    tab.open(server.page("cross-country")).press("Start the race")
    tab.button("Roll").dblclick(delay=120)
    tab.settle()
    tab.outlast_double_click()
    tab.press("Real dice").page.evaluate("window.lag = 400")
    for label, typed in (("type the total", "7"), ("Time on paper", "32:50")):
        box = tab.page.get_by_label(label)
        box.fill(typed)
        box.press("Enter")
        box.press("Enter")
        tab.settle()
    assert len(CrossCountryRace.resume(tab.kept).moves) == 2
    expect(tab.button("Remove 32:50")).to_be_visible()
    tab.press("Remove 32:50")
    expect(tab.button("Remove 32:50")).to_be_hidden()


@pytest.mark.slow
def test_a_phone_comes_back_to_the_course_and_escape_closes_the_rules(new_tab):
    tab = start(on_stage(new_tab, "cross-country", PHONE), pupils(6)).press("Rules")
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator(".arena")).to_be_visible()
    tab.press("Chances", "Roll")
    expect(tab.page.locator(".arena")).to_be_in_viewport(ratio=0.95)


@pytest.mark.slow
def test_the_computer_plays_by_itself(new_tab):
    tab = new_tab("cross-country")
    for name in ("Heron", "Badger"):
        tab.press(f"{name}: change").page.get_by_label("Who plays?").select_option("push")
        tab.press("Done")
    tab.press("Start the race", "Roll")
    expect(tab.says("Otter: push or steady?")).to_be_visible()


@pytest.mark.slow
def test_rowing_runs_by_itself_with_sound_until_it_is_paused(new_tab):
    tab = start(on_stage(new_tab, "rowing"))
    tab.page.evaluate(NOTES)
    tab.press("Row a round")
    assert tab.page.evaluate("notes") == 0
    tab.press("Sound", "Faster", "Run by itself").page.evaluate("notes = 0")
    expect(tab.says("Round 3")).to_be_visible()
    paused = tab.press("Pause").kept
    tab.page.wait_for_timeout(2000)
    assert tab.kept == paused and tab.page.evaluate("notes") > 0


@pytest.mark.slow
def test_a_class_race_is_in_the_lesson_when_it_opens(new_tab):
    tab = on_stage(new_tab, "rowing").press("Whole class", "Start the race", "Play to the end")
    tab.press("To the podium", "Send to class results")
    with tab.page.expect_navigation():
        tab.page.get_by_role("link", name="Our class regatta").click()
    expect(tab.ready().says("Added 30 results")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("count", "size"), [(2, TABLET), (30, PROJECTOR), (3, PHONE)])
def test_a_new_record_hides_nobody_on_the_podium(new_tab, count, size):
    tab, names = on_stage(new_tab, "rowing", size, reduced_motion="reduce"), pupils(count)
    races = {seed: RowingRace(names, seed=seed).play_to_end() for seed in range(1, 20)}
    quickest, *_, slowest = sorted(races, key=lambda seed: len(races[seed].heat.winner.strokes))
    to_podium(tab, names, slowest).press("New race")
    to_podium(tab, names, quickest)
    expect(tab.says("New record!")).to_be_visible()
    assert misfits(tab, size) + tab.page.evaluate(UNDER_THE_RECORD) == []
