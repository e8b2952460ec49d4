"""Lessons in JupyterLab: they open alive, run nobody else's code, and keep their keys."""

import json
import re
from urllib.request import Request, urlopen

import nbformat
import pytest
from driver import FIXTURES, ROOT
from made_up import write_notebook
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect
from servers import AS_ON_BINDER, binder_address, serve, wait_until

from dicelab.hosting.shelf import PYTHON

SCREEN = {"viewport": {"width": 1366, "height": 768}}
OUTER = ".jp-NotebookPanel .jp-WindowedPanel-outer"
NOTE = ".dl-note"

pytestmark = pytest.mark.jupyter


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("work")


@pytest.fixture(scope="module")
def lab(browser, folder):
    with serve("dicelab", "lab", folder, JUPYTER_TOKEN="test") as running:
        yield running


def end_kernels(lab):
    for session in json.load(urlopen(f"{lab.address}/api/sessions?token=test")):
        urlopen(Request(f"{lab.address}/api/sessions/{session['id']}?token=test", method="DELETE"))


@pytest.fixture
def opened(new_tab, lab):
    tabs = []

    def open_notebook(path, script=""):
        tabs.append(new_tab(**SCREEN))
        tabs[-1].page.add_init_script(script)
        tabs[-1].page.goto(f"{lab.address}/lab/tree/{path}?token=test&reset")
        return tabs[-1]

    yield open_notebook
    for tab in tabs:
        tab.page.goto("about:blank")
    end_kernels(lab)


def copy_of(name, path, change=lambda notebook: None):
    notebook = nbformat.read(ROOT / "lessons" / f"{name}.ipynb", 4)
    change(notebook)
    path.parent.mkdir(exist_ok=True)
    nbformat.write(notebook, path)


def cell_with(notebook, code):
    return next(cell for cell in notebook.cells if code in cell.source)


def run_cell(tab, code):
    editor = tab.page.locator(".jp-CodeCell .cm-content").filter(has_text=code).first
    tab.scroll_to(editor).click()
    tab.page.keyboard.press("Control+Enter")


def check_it_has_just_opened(tab):
    tab.in_jupyterlab(panels=8)
    page = tab.page
    assert page.locator(OUTER).last.evaluate("(outer) => outer.scrollTop") == 0
    expect(page.get_by_role("heading", name="Beat the clock")).to_be_in_viewport()
    expect(page.locator(f".jp-Dialog, .Toastify__toast, {NOTE}")).to_have_count(0)
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    expect(page.locator(".cm-content:visible", has_text="lesson.show")).to_have_count(0)
    tab.scroll_to(tab.button("+40 s Out of breath"))
    expect(tab.press("+40 s Out of breath").says("30:00 + 40 s = 30:40")).to_be_visible()
    assert page.evaluate(
        "[...document.fonts].some((f) => f.family == 'Nunito' && f.status == 'loaded')"
    )


@pytest.mark.slow
def test_from_the_start_page_to_a_live_lesson_and_on_to_voila(opened, lab):
    tab = opened("start.ipynb")
    tab.page.get_by_role("link", name="Beat the clock").click()
    check_it_has_just_opened(tab)
    tab.page.locator("[data-command*=voila]:visible, [title*=Voilà]:visible").first.click()
    shown = tab.page.frame_locator("iframe")
    expect(shown.get_by_role("button", name="+40 s Out of breath")).to_be_attached()


@pytest.mark.slow
def test_from_a_binder_link_where_nothing_is_trusted(new_tab, tmp_path):
    copy_of("time", tmp_path / "lessons" / "time.ipynb")
    with serve("jupyterlab", *AS_ON_BINDER, cwd=tmp_path) as server:
        tab = new_tab(**SCREEN)
        # As on a very busy computer, anywidget's wait of 2 s is over before a panel has loaded.
        tab.page.add_init_script("""{
          const timeout = AbortSignal.timeout.bind(AbortSignal);
          AbortSignal.timeout = (ms) => timeout(ms > 2000 ? ms : 0);
        }""")
        tab.page.goto(binder_address(server, "lab/tree/lessons/time.ipynb"))
        check_it_has_just_opened(tab)
        tab.page.goto("about:blank")


@pytest.mark.slow
def test_code_free_pages_inside_it(new_tab, lab, folder):
    tab = new_tab().open(lab.page("push") + "?token=test")
    assert "Code lab" not in tab.page.inner_text("main")
    assert "Nunito" in tab.page.evaluate("getComputedStyle(document.body).fontFamily")
    expect(tab.press("Push 10").says("The mean is now")).to_be_visible()
    write_notebook(folder / "mine.ipynb", "1 / 0", "print('Still here')")
    tab.open(lab.page("mine"))
    expect(tab.page.get_by_role("alert")).to_contain_text("This part did not work.")
    expect(tab.says("Still here")).to_be_visible()


@pytest.mark.slow
def test_typing_enter_and_save_inside_a_panel(opened, folder):
    copy_of("data", folder / "typing.ipynb")
    tab = opened("typing.ipynb").in_jupyterlab(panels=9)
    keys = tab.page.keyboard
    tab.scroll_to(tab.page.locator(".dl .answer input").last).click()
    keys.type("999\n")
    expect(tab.says("too high")).to_be_visible()
    tab.button("Hint").focus()
    keys.type("abm")  # each a JupyterLab shortcut

    tab.scroll_to(tab.says("Paste or upload")).click()
    box = tab.page.locator(".dl textarea:not([readonly]):visible").first
    box.click()
    keys.type("Ada 19\nBen 2\nddx")
    for key in ("Backspace",) * 3 + ("ArrowUp", "End", "0", "ArrowDown"):
        keys.press(key)
    expect(box).to_have_value("Ada 19\nBen 20\n")
    keys.press("Control+s")
    wait_until(lambda: "Ben 20" in (folder / "typing.ipynb").read_text("utf-8"))
    expect(box).to_be_focused()
    saved, ours = (
        nbformat.read(each, 4) for each in (folder / "typing.ipynb", folder / "data.ipynb")
    )
    assert [(each.cell_type, each.source) for each in saved.cells] == [
        (each.cell_type, each.source) for each in ours.cells
    ]


@pytest.mark.slow
def test_arrow_keys_move_sliders_and_a_saved_lesson_opens_alive(opened, lab, folder):
    copy_of("metres", folder / "saved.ipynb")
    tab = opened("saved.ipynb").in_jupyterlab(panels=8)
    keys, slider = tab.page.keyboard, tab.page.locator(".dl input[type=range]").first
    start = int(tab.scroll_to(slider).input_value())
    slider.focus()
    for key in ("ArrowRight", "ArrowUp", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowDown"):
        keys.press(key)
        tab.settle()
    expect(slider).to_have_value(str(start + 2))
    expect(slider).to_be_focused()

    for code in ("def metres(", "def metres_to_go", "def commentary", "def draw_c", "def draw_b"):
        run_cell(tab, code)
    handle = tab.scroll_to(tab.page.locator(".noUi-handle"))
    expect(tab.page.locator(".widget-output img")).to_be_attached()
    handle.focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight"):
        keys.press(key)
    expect(tab.page.locator(".widget-readout")).to_have_text("15")
    expect(handle).to_be_focused()

    keys.press("Control+s")
    wait_until(lambda: "this one, to explore" in (folder / "saved.ipynb").read_text("utf-8"))
    tab.page.goto("about:blank")
    end_kernels(lab)
    tab = opened("saved.ipynb").in_jupyterlab(panels=8)
    expect(tab.scroll_to(tab.says("this one, to explore."))).to_be_visible()
    expect(tab.page.get_by_text(re.compile("model not found|Loading widget"))).to_have_count(0)


def choose(tab, menu, item):
    tab.page.get_by_role("menuitem", name=menu, exact=True).click()
    tab.page.locator(".lm-Menu").get_by_text(item, exact=True).click()
    if item.endswith("…"):
        tab.page.locator(".jp-Dialog .jp-mod-accept").click()


@pytest.mark.slow
def test_work_outlasts_a_reload_a_failed_run_all_and_a_new_kernel(opened, folder):
    def add_a_slip(notebook):
        cell_with(notebook, "has no check").source = "1 / 0"

    copy_of("time", folder / "lasting.ipynb", add_a_slip)
    tab = opened("lasting.ipynb").in_jupyterlab(panels=8)
    tab.scroll_to(tab.button("+40 s Out of breath"))
    tab.press("+40 s Out of breath")
    expect(tab.page.locator(".dl-not-run").first).to_be_attached()
    tab.page.reload()
    choose(tab.in_jupyterlab(panels=8), "Run", "Run All Cells")
    expect(tab.says("ZeroDivisionError")).to_be_attached()
    tab.in_jupyterlab(panels=8).scroll_to(tab.button("Hand in"))
    tab.scroll_to(tab.says("30:00 + 40 s = 30:40"))

    choose(tab, "Kernel", "Restart Kernel…")
    expect(tab.says("Is this your work?")).to_be_attached()
    expect(tab.page.locator(".noUi-handle")).to_have_count(0)
    tab.in_jupyterlab(panels=8).scroll_to(tab.button("+10 s Slipping"))
    expect(tab.press("+10 s Slipping").says("30:00 + 40 s + 10 s = 30:50")).to_be_visible()


@pytest.mark.slow
def test_two_tabs_share_what_is_typed_and_an_upload_brings_its_work(opened, folder, tmp_path):
    copy_of("push", folder / "push.ipynb")
    boxes = []
    for words in ("One", " two"):
        tab = opened("push.ipynb").in_jupyterlab(panels=10)
        if not boxes:
            tab.scroll_to(tab.page.get_by_role("group", name="Exit question")).get_by_role(
                "button"
            ).click()
        boxes.append(tab.scroll_to(tab.page.get_by_label("Your explanation")))
        boxes[-1].press("End")
        boxes[-1].press_sequentially(words)
        wait_until(
            lambda words=words: f"{words}</textarea>" in (folder / "push.ipynb").read_text("utf-8")
        )
    expect(boxes[0]).to_have_value("One two")

    work = nbformat.read(FIXTURES / "work-1" / "push.ipynb", 4).metadata
    copy_of("push", tmp_path / "push.ipynb", lambda notebook: notebook.metadata.update(work))
    tab.page.locator(".jp-FileBrowser-toolbar").get_by_role("button", name="Upload").wait_for()
    with tab.page.expect_file_chooser() as chooser:
        tab.page.locator(".jp-FileBrowser-toolbar").get_by_role("button", name="Upload").click()
    chooser.value.set_files(tmp_path / "push.ipynb")
    tab.page.locator(".jp-Dialog").get_by_role("button", name="Overwrite").click()
    expect(tab.says("This is Heron’s work")).to_be_attached()
    expect(tab.says("Work put aside (2)")).to_be_attached()  # today's, and the one in the file
    tab.in_jupyterlab(panels=10)
    wait_until(lambda: "This is Heron" in (folder / "push.ipynb").read_text("utf-8"))
    expect(tab.page.locator(".jp-Dialog")).to_have_count(0)


@pytest.mark.slow
def test_restart_and_run_all_keeps_the_work_and_goes_back_to_the_top(opened, folder):
    copy_of("first-steps", folder / "again.ipynb")
    tab = opened("again.ipynb").in_jupyterlab(panels=2)
    tab.press("Add my name").page.get_by_label("Your name or number").first.fill("Wren")
    tab.press("Done")
    choose(tab, "Kernel", "Restart Kernel and Run All Cells…")
    expect(tab.says("course: not yet")).to_be_attached()
    expect(tab.says("This is Wren’s work")).to_be_in_viewport()
    expect(tab.page.locator(".dl-not-run")).to_have_count(0)


@pytest.mark.slow
def test_a_race_outlasts_a_reload_and_a_stray_key(opened):
    tab = opened("rowing.ipynb").in_jupyterlab(panels=4)
    tab.scroll_to(tab.button("Start the race"))
    tab.press("Start the race")
    tab = opened("rowing.ipynb").in_jupyterlab(panels=4)
    tab.scroll_to(tab.button("Row a round"))
    cell = tab.page.locator(".jp-Cell", has=tab.button("Row a round"))
    cell.click(position={"x": 12, "y": 150})
    tab.page.keyboard.press("m")  # JupyterLab's key for turning a cell into text
    expect(tab.page.locator(".jp-Dialog")).to_contain_text("read-only")
    tab.page.keyboard.press("Enter")
    expect(tab.button("Row a round")).to_be_visible()


def test_opening_runs_nothing_that_was_added_or_changed(opened, folder):
    home = folder / "handed-in"

    def mark(name):
        return f"open({str(home / name)!r} + '.ran', 'w')"

    def tamper(notebook):
        own = cell_with(notebook, 'show("scene")')
        look_alikes = [
            mark("added"),
            f'lesson.show("charts"); {mark("after")}',
            f'{mark("before")}\nlesson.show("charts")',
            f'lesson.show("charts" if {mark("inside")} else "")',
            f'from dicelab.widgets import Lesson\n\nlesson = Lesson("time")\n{mark("set-up")}',
        ]
        notebook.cells[3:3] = [new_code_cell(each, metadata=own.metadata) for each in look_alikes]
        cell_with(notebook, 'show("reveal")').source += f"\n{mark('changed')}"
        script = {"_esm": "window.ran = true; export default {}", "_anywidget_id": "x"}
        widget = {"model_name": "AnyModel", "model_module": "anywidget", "state": script}
        state = {"a": widget | {"model_module_version": "*"}}
        saved = {"version_major": 2, "version_minor": 0, "state": state}
        notebook.metadata.widgets = {"application/vnd.jupyter.widget-state+json": saved}

    copy_of("time", home / "pupil.ipynb", tamper)
    for module in ("dicelab", "anywidget", "watchfiles", "wrapt"):
        (home / f"{module}.py").write_text(mark(module))
    tab = opened("handed-in/pupil.ipynb").in_jupyterlab(panels=7)
    expect(tab.page.locator(NOTE)).to_have_text([re.compile("to start its panel")] * 4)
    tab.scroll_to(tab.button("+40 s Out of breath"))
    expect(tab.press("+40 s Out of breath").says("= 30:40")).to_be_visible()
    assert list(home.glob("*.ran")) == [] and not tab.page.evaluate("window.ran")


@pytest.mark.slow
def test_a_changed_first_cell_is_pointed_out_and_starts_the_panels_when_run(opened, folder):
    def shorten(notebook):
        first = cell_with(notebook, "Lesson(")
        first.source = first.source.replace('"metres"', '"metres", rules=Rowing(20)')
        first.source = f"from dicelab import Rowing\n{first.source}"

    copy_of("metres", folder / "short.ipynb", shorten)
    tab = opened("short.ipynb")
    marked = tab.page.locator(".jp-Cell", has=tab.page.locator(NOTE))
    expect(marked).to_contain_text("Run this cell to start the panels.")
    expect(marked.locator(".cm-content", has_text="Rowing(20)")).to_be_in_viewport()
    expect(tab.page.locator(".dl")).to_have_count(0)
    expect(tab.page.locator(".jp-RenderedImage img").first).to_be_visible()
    run_cell(tab, "Rowing(20)")
    tab.in_jupyterlab(panels=8)
    expect(tab.page.locator(NOTE)).to_have_count(0)
    expect(tab.page.locator(".dl [aria-label^='A course of 20 squares']").first).to_be_attached()


@pytest.mark.slow
def test_a_changed_panel_is_not_pointed_out_once_it_has_been_run(opened, folder):
    start = 'from dicelab.widgets import Lesson\n\nlesson = Lesson("time")'
    changed, own = 'lesson.show("charts"[:])', 'lesson.show("predict")'
    write_notebook(folder / "changed.ipynb", start, changed, own, kernelspec=PYTHON)
    tab = opened("changed.ipynb").in_jupyterlab(panels=1)
    expect(tab.page.locator(NOTE)).to_have_count(1)
    run_cell(tab, "[:]")
    tab.in_jupyterlab(panels=2)
    run_cell(tab, 'Lesson("time")')
    # The last cell follows the first each time, and any note is left straight after it.
    expect(tab.page.locator(".jp-InputPrompt").last).to_have_text("[5]:")
    tab.in_jupyterlab(panels=2)
    expect(tab.page.locator(NOTE)).to_have_count(0)


@pytest.mark.slow
def test_a_missing_first_cell_is_spelled_out(opened, folder):
    copy_of("crab", folder / "crab-Copy1.ipynb", lambda notebook: notebook.cells.pop(3))
    expect(opened("crab-Copy1.ipynb").page.locator(NOTE)).to_contain_text('lesson = Lesson("crab")')
