"""A lesson run from the back of the room, for several classes."""

import json
from collections import Counter

import nbformat
import pytest
from driver import FIXTURES
from front import click, stage_of, vote
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect
from servers import AS_ON_BINDER, binder_address, serve
from tab import MISFITS, check_access

ANIMALS = "Otter Heron Badger Wren Stoat Hare Vole".split()


@pytest.fixture
def board(new_tab):
    """A page as `dicelab present` first shows it."""
    return lambda name=None, **options: new_tab(name, for_class=True, whole_page=False, **options)


def test_a_clicker_runs_the_lesson(board, server):
    tab = board("metres")
    page = tab.page
    click(tab)
    expect(page.locator(".announcer")).to_have_text("Stage 2 of 8: Predict")
    expect(page.get_by_role("heading", name="Predict")).to_be_focused()
    expect(page.get_by_role("heading", name="Try it")).to_be_hidden()
    vote(tab, 5, 9)
    click(tab, "ArrowRight")
    assert stage_of(tab) == "predict"  # The box had that key.
    click(tab)
    slider = page.get_by_role("slider").first
    for key in ("ArrowRight", "ArrowUp", "PageUp", "PageDown"):
        slider.press(key)
    expect(tab.says("Otter: 2 squares")).to_be_visible()
    slider.click()  # The focus stays where a finger left it, but the clicker must still be heard.
    click(tab, "PageUp")
    page.get_by_label("Hands for 27 m").first.press(".")
    click(tab, ".")
    expect(tab.says("14 hands counted")).to_be_visible()
    click(tab, "Escape")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "PageDown", "PageDown"):
        click(tab, key)
    expect(tab.says("Step 2 of 4")).to_be_visible()

    click(tab, "b")
    expect(page.get_by_role("dialog", name="The board is blank")).to_be_in_viewport(ratio=1)
    click(tab)
    click(tab, "PageUp")
    expect(tab.says("Step 1 of 4")).to_be_visible()
    click(tab, "f")
    page.wait_for_function("document.fullscreenElement")

    page.reload()
    expect(tab.ready().says("Step 1 of 4")).to_be_visible()
    page.go_back()
    expect(slider).to_be_visible()
    assert page.url == f"{server.page('metres')}#try-it"


@pytest.mark.slow
def test_a_change_of_stage_sends_nothing(board, server):
    sent = (tab := board()).overhear()
    expect(tab.open(server.page("time")).page.get_by_text("for My class")).to_be_attached()
    tab.page.wait_for_timeout(500)
    tab.page.on("request", lambda it: "icon.svg" in it.url or sent.append(it.url))
    assert sent
    sent.clear()
    for part in ("Reveal", "Practise", "The question"):
        tab.go(part)
    click(tab)
    click(tab)
    tab.page.wait_for_timeout(500)
    assert stage_of(tab) == "try-it" and sent == []


@pytest.mark.slow
def test_each_class_finds_its_own_place_votes_and_results(board, server):
    tab = board("data")
    page = tab.page
    click(tab)
    vote(tab, 3)
    click(tab)
    tab.press("19", "21", "For: My class").page.get_by_label("Name a new class").fill("<b>7A")
    check_access(page)
    tab.travel(lambda: page.keyboard.press("Enter"))
    assert stage_of(tab) == "the-question"
    click(tab)
    expect(tab.says("Hands up! Tap")).to_be_visible()

    page.get_by_role("link", name="All lessons").click()
    expect(tab.button("<b>7A")).to_have_attribute("aria-pressed", "true")
    tab.travel(tab.button("My class").click)
    expect(tab.says("You stopped at “Try it”.")).to_be_visible()
    tab.travel(page.get_by_role("link", name="Carry on").click)
    expect(tab.says("2 results")).to_be_visible()
    click(tab, "PageUp")
    expect(tab.says("3 hands counted.")).to_be_visible()


@pytest.mark.slow
def test_a_race_and_back_and_on_to_the_next_lesson(board, server):
    tab = board().open(f"{server.page('data')}#try-it").press("19")
    tab.travel(tab.page.get_by_role("link", name="Race on screen").click)
    tab.travel(tab.page.go_back).travel(tab.page.go_forward)
    tab.press("Start the race", "Play to the end")
    tab.travel(tab.button("Take the results back").click)
    expect(tab.says("From your race: Added 3 results. That makes 4.")).to_be_visible()
    tab.travel(tab.page.get_by_role("link", name="All lessons").click)
    tab.travel(tab.page.get_by_role("link", name="Rowing").click)
    expect(tab.page.locator(".way-back")).to_have_count(0)
    tab.open(f"{server.page('averages')}#your-own-race")
    expect(tab.says("4 results came from")).to_be_visible()

    tab.press("For: My class", "Delete My class")
    tab.travel(tab.button("Yes, delete it").click)
    expect(tab.button("For: On my own")).to_be_visible()
    assert [key for key in tab.page.evaluate("Object.keys(localStorage)") if "@" in key] == []


@pytest.mark.slow
def test_the_groups_that_were_drawn_run_the_race(board, server):
    tab = board().open(f"{server.page('risk')}#try-it")
    tab.page.get_by_label("How many pupils?").fill("9")
    click(tab.press("Draw the groups"))
    tab.travel(tab.page.get_by_role("link", name="Race on screen").click)
    expect(tab.says("Your groups are here")).to_be_visible()
    tab.press("Start the race", "Play to the end")
    tab.travel(tab.button("Take the results back").click)
    sizes = tab.page.locator("table:visible tbody tr > :nth-child(2)")
    expect(sizes).to_have_count(2)
    assert sorted(sizes.all_inner_texts()) == ["4", "5"]


@pytest.mark.slow
def test_stored_classes_open_and_the_course_shows_what_is_done(board, server):
    tab, stored = board(), json.dumps((FIXTURES / "classes-1.json").read_text())
    tab.open(server.page("odds")).page.evaluate(f"localStorage['dicelab classes/'] = {stored}")
    page = tab.open(server.page("start")).page
    expect(page.get_by_role("region", name="Up next")).to_contain_text("Lesson 3 · 1 of 7 done")
    marks = ["✓ Done", "Roll and compare", *["Not on this route"] * 3]
    expect(page.locator(".course .progress")).to_have_text(marks)
    check_access(page)
    tab.travel(page.get_by_role("link", name="Carry on").click)
    assert stage_of(tab) == "roll-and-compare"
    # It is another day, so Wren is back, and has not had a turn.
    expect(tab.press("Names", "Pick a name").page.locator(".picked .name")).to_have_text("Wren")


@pytest.mark.slow
def test_names_are_picked_fairly(board):
    tab = board("teams").press("Names")
    page, names = tab.page, tab.page.locator("#picker textarea")
    for typed, read in {
        "3": ["Pupil 1", "Pupil 2", "Pupil 3"],
        "Otter, Heron;Wren": ["Otter", "Heron", "Wren"],
        "Name\n1. Brook, Ada\n\n2\tSam\n Sam ": ["Brook, Ada", "Sam (1)", "Sam (2)"],
        "\n".join([*ANIMALS, "<i>Fox"]): [*ANIMALS, "<i>Fox"],
    }.items():
        names.fill(typed)
        expect(page.locator(".register button")).to_have_text(read)
    for typed, why in {"500": "room for 60", "Ada\t7A\t9\nBen\t7A\t8": "several columns"}.items():
        names.fill(typed)
        expect(tab.says(why)).to_be_visible()
    tab.press("<i>Fox")
    check_access(page)
    picked = [tab.press("Pick a name").page.inner_text(".picked .name") for _ in range(21)]
    assert [sorted(picked[n : n + 7]) for n in (0, 7, 14)] == [sorted(ANIMALS)] * 3
    assert all(a != b for a, b in zip(picked, picked[1:], strict=False))
    for button, sizes in {"Pairs": [3, 2, 2], "Teams of 3": [4, 3], "Teams of 6": [7]}.items():
        teams = [it.split() for it in tab.press(button).page.locator(".teams li").all_inner_texts()]
        assert list(map(len, teams)) == sizes and Counter(sum(teams, [])) == Counter(ANIMALS)


@pytest.mark.slow
def test_the_timer(board):
    tab = board("teams")
    page, clock = tab.page, tab.page.get_by_role("timer")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    tab.button("Timer").click()
    tab.button("2 min").click()
    page.clock.run_for(30_000)
    page.keyboard.press("PageDown")
    expect(clock).to_have_text("1:30")
    for press, after in (("Pause", "1:30"), ("Carry on", "0:30"), ("Add a minute", "0:30")):
        clock.click()
        tab.button(press).click()
        page.clock.run_for(60_000)
        expect(clock).to_have_text(after)
    page.clock.run_for(30_000)
    expect(clock).to_have_text("Time!")
    expect(page.locator(".announcer")).to_have_text("Time is up.")
    page.clock.resume()


def open_prompts(tab):
    with tab.page.expect_popup() as opened:
        tab.press("Menu", "Open the prompts window")
    window = opened.value
    expect(window.get_by_text("Drag this window")).to_be_visible()
    expect(window.locator("#prompts")).to_be_hidden()
    window.get_by_role("button", name="The class cannot see this").click()
    return window


@pytest.mark.slow
def test_the_prompts_follow_the_board_and_stay_off_it(board, server):
    tab = board("push")
    window = open_prompts(tab)
    expect(window.get_by_text("Ask who likes a gamble")).to_be_visible()
    click(tab)
    expect(window.locator("#now")).to_contain_text("Always push")
    window.keyboard.press("PageDown")
    expect(window.get_by_text("Is the chance 4 in 11?")).to_be_visible()
    assert stage_of(tab) == "try-it" and "Is the chance 4 in 11" not in tab.page.content()
    for key, words in (("ArrowUp", "Always push"), ("ArrowDown", "Is the chance 4 in 11?")):
        expect(window.locator("#prompts")).not_to_contain_text(words)
        window.keyboard.press(key)
        expect(window.locator("#prompts")).to_contain_text(words)
    check_access(window)
    tab.open(server.page("time"))
    expect(window.get_by_text("minus is good")).to_be_visible()


@pytest.mark.slow
def test_the_whole_page_printing_and_a_phone(board):
    tab = board("time")
    page, headings = tab.page, tab.page.locator("main :is(h2, h3):visible")
    page.emulate_media(media="print")
    expect(headings).to_have_count(8)  # A class has no Practise or Hand in of its own.
    page.emulate_media(media="screen")
    tab.press("Menu", "Show the whole page").page.reload()
    expect(headings).to_have_count(10)
    tab.ready().press("Menu", "Show one stage at a time")
    for width, height in ((390, 844), (820, 1180)):
        page.set_viewport_size({"width": width, "height": height})
        for name in page.evaluate("stages.course().map((each) => each.name)"):
            page.evaluate("(name) => { location.hash = name; }", name)
            expect(headings).to_have_count(1)
            assert page.evaluate(MISFITS) == [], f"{name} at {width}"


@pytest.mark.slow
@pytest.mark.jupyter
def test_a_teachers_own_notebook_has_stages_and_on_binder_opens_for_one_pupil(board, tmp_path):
    cells = [
        new_markdown_cell("# Doubles\nSee [the end](#The-end).\n## Slide"),
        new_markdown_cell("Ask for **half**.", metadata={"tags": ["prompt"]}),
        new_code_cell("import ipywidgets\nipywidgets.IntSlider(5)"),
        new_markdown_cell("## The end\nHalf is $1/2$."),
    ]
    kernel = {"name": "python3", "language": "python", "display_name": "Python"}
    about = {"kernelspec": kernel, "voila": {"template": "dicelab"}}
    nbformat.write(new_notebook(cells=cells, metadata=about), tmp_path / "mine.ipynb")
    with serve("jupyterlab", *AS_ON_BINDER, cwd=tmp_path) as server:
        tab = board().open(binder_address(server, "voila/render/mine.ipynb"))
        expect(tab.page.locator(".strip b")).to_have_text(["Doubles", "Slide", "The end"])
        tab.travel(tab.press("For: On my own").button("My class").click)
        window = open_prompts(tab)
        click(tab)
        expect(window.locator("#own strong")).to_have_text("half")
        tab.page.get_by_role("slider").press("ArrowRight")
        expect(tab.page.locator(".widget-readout")).to_have_text("6")
        assert "Ask for" not in tab.page.inner_text("body")
        tab.go("Doubles")
        tab.page.get_by_role("link", name="the end", exact=True).click()
        expect(tab.page.locator("mjx-container")).to_be_visible()
        tab.page.goto("about:blank")
