"""Glossary bubbles and reading aloud. The voices are made up, so nothing is heard."""

import json

import pytest
from made_up import write_notebook
from playwright.sync_api import expect
from servers import serve
from tab import check_page

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
REMOTE = {"name": "far", "lang": "en-GB", "localService": False}
FRENCH, AMERICAN, BRITISH = (
    {"name": lang, "lang": lang, "localService": True} for lang in ("fr-FR", "en-US", "en-GB")
)
SPEECH = """
window.speech = Object.assign(new EventTarget(), {
  voices: %s, queue: [],
  getVoices() { return this.voices; },
  speak(utterance) { this.queue.push(utterance); },
  cancel() { this.queue.splice(0).forEach((each) => each.onerror?.()); },
  finish() { this.queue.splice(0).forEach((each) => each.onend?.()); },
  load(voices) { this.voices = voices; this.dispatchEvent(new Event("voiceschanged")); },
});
Object.defineProperty(window, "speechSynthesis", { value: speech });
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
"""
QUESTIONS = """
from dicelab.panels.layout import heading
from dicelab.panels.words import glossed, read_aloud
from dicelab.widgets import Panel, page

class Two(Panel):
    text, presses = "What is the median?", 0

    def count(self):
        self.presses += 1

    def change(self):
        self.text = "What is the mode?"

    def view(self, draw):
        asked = heading(glossed(self.text), read_aloud(self.text), f"Presses: {self.presses}")
        return [asked, draw.button("Count", self.count), draw.button("Change", self.change)]

page(Two)
"""


def with_voices(new_tab, address, *voices, **options):
    tab = new_tab(**options)
    tab.page.add_init_script(SPEECH % json.dumps(voices))
    return tab.open(address)


def queue(tab):
    return tab.page.evaluate("speech.queue.map((each) => [each.voice.name, each.text])")


def word(tab, term, within="main"):
    return tab.page.locator(f"{within} [data-term='{term}']").first


def bubble(tab):
    return tab.page.locator("[role=status] > .dl-bubble")


def test_a_word_explains_itself_on_a_phone_with_no_trip_to_the_kernel(new_tab, server):
    sent = (tab := new_tab(**PHONE)).overhear()
    tab.open(server.page("crab"))
    before = len(sent)
    for each in tab.page.locator(".dl-word").all():
        each.tap()
        expect(bubble(tab)).to_contain_text(each.get_attribute("data-meaning"))
        box, spot = bubble(tab).bounding_box(), each.bounding_box()
        assert 0 <= box["x"] <= 390 - box["width"] and 0 <= box["y"] <= 844 - box["height"]
        assert abs(box["y"] - spot["y"]) < box["height"] + 60
        tab.page.touchscreen.tap(2, 400)
        expect(bubble(tab)).to_have_count(0)
    word(tab, "chance", ".dl").tap()
    assert before and not [frame for frame in sent[before:] if '"action"' in frame]
    check_page(tab.page)


def test_a_word_by_keyboard_and_on_paper(new_tab):
    tab = new_tab("crab")
    crab, keys = word(tab, "crab", ".prose"), tab.page.keyboard
    crab.focus()
    for opens, closes in (("Enter", "Escape"), ("Space", "Space"), ("Enter", "Tab")):
        keys.press(opens)
        expect(bubble(tab)).to_contain_text("crab When an oar gets stuck")
        keys.press(closes)
        expect(bubble(tab)).to_have_count(0)
    expect(word(tab, "sprint", ".prose")).to_be_focused()
    crab.click()
    expect(crab).to_have_css("text-decoration-line", "underline")
    tab.page.emulate_media(media="print")
    expect(bubble(tab)).to_be_hidden()
    expect(crab).to_have_css("text-decoration-line", "none")


@pytest.mark.slow
def test_only_a_local_english_voice_reads(new_tab, server):
    tab = with_voices(new_tab, server.page("time"), REMOTE, FRENCH)
    speaker = tab.page.locator("[aria-label=Predict] .dl-speak")
    expect(speaker).to_be_hidden()
    for voices, chosen in (([REMOTE, AMERICAN], "en-US"), ([REMOTE, AMERICAN, BRITISH], "en-GB")):
        tab.page.evaluate("(voices) => speech.load(voices)", voices)
        speaker.click()
        assert queue(tab)[0] == [chosen, "Your time is 30 minutes."]
        assert "29 minutes 40 seconds, 30 minutes 20 seconds or" in queue(tab)[-1][1]
        speaker.press("Enter")
        assert queue(tab) == []
    speaker.click()
    expect(speaker).to_have_attribute("aria-pressed", "true")
    tab.press("Reveal without a guess")
    tab.page.locator("[aria-label='Exit question'] .dl-speak").click()
    assert "33 minutes minus 10 seconds" in queue(tab)[0][1]
    expect(speaker).to_have_attribute("aria-pressed", "false")
    check_page(tab.page)
    tab.page.evaluate("speech.finish()")
    expect(tab.page.locator(".dl-speak[aria-pressed=true]")).to_have_count(0)
    # A voice can go without notice, and the browser would then choose one for itself.
    tab.page.evaluate("(voice) => { speech.voices = [voice]; }", REMOTE)
    speaker.click()
    assert queue(tab) == []
    expect(speaker).to_be_hidden()


@pytest.mark.slow
@pytest.mark.jupyter
def test_both_outlast_a_redraw_and_end_with_their_question(new_tab, tmp_path):
    write_notebook(tmp_path / "two.ipynb", QUESTIONS)
    with serve("dicelab", "present", tmp_path / "two.ipynb") as server:
        tab = with_voices(new_tab, server.address, BRITISH)
        tab.button("Read aloud").click()
        word(tab, "median").click()
        tab.button("Count").dispatch_event("click")  # A real one would close the bubble itself.
        expect(tab.says("Presses: 1")).to_be_visible()
        expect(tab.button("Read aloud")).to_have_attribute("aria-pressed", "true")
        assert queue(tab) == [["en-GB", "What is the median?"]] and bubble(tab).is_visible()
        tab.button("Change").dispatch_event("click")
        expect(word(tab, "mode")).to_be_visible()
        assert queue(tab) == [] and not bubble(tab).count()
        tab.button("Read aloud").click()
        assert queue(tab) == [["en-GB", "What is the mode?"]]
        tab.page.goto("about:blank")


@pytest.mark.slow
@pytest.mark.jupyter
def test_both_work_in_jupyterlab(new_tab, tmp_path):
    with serve("dicelab", "lab", tmp_path, JUPYTER_TOKEN="test") as lab:
        tab = with_voices(new_tab, f"{lab.address}/lab/tree/crab.ipynb?token=test", BRITISH)
        chance = tab.in_jupyterlab(panels=3).scroll_to(word(tab, "chance", "[aria-label=Predict]"))
        chance.press("Enter")
        expect(bubble(tab)).to_contain_text("How likely something is.")
        chance.press("Escape")
        expect(bubble(tab)).to_have_count(0)
        expect(chance).to_be_focused()
        tab.button("Read aloud").click()
        assert queue(tab)[0] == ["en-GB", "A total of 2 catches a crab."]
        tab.page.goto("about:blank")
