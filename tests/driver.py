"""Use a panel as the page does: read its HTML, press its controls, and raise its faults."""

import io
from pathlib import Path

import openpyxl
from bs4 import BeautifulSoup
from click.testing import CliRunner
from pypdf import PdfReader

from dicelab.cli import main

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def dicelab(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def pdf_pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def workbook(*rows, sheets=None, merge=(), **cells):
    """An xlsx of these rows and named cells, or of several sheets of rows."""
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, own in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(title)
        for row in own:
            sheet.append(row)
    for place, value in cells.items():
        sheet[place] = value
    for span in merge:
        sheet.merge_cells(span)
    book.save(saved)
    return saved.getvalue()


class Driver:
    def __init__(self, widget):
        self.widget, self.downloads, self._parsed = widget, {}, (None, None)
        widget.send = self._heard

    @property
    def panel(self):
        return self.widget.screen.panel

    def _heard(self, message, buffers=()):
        if "download" in message:
            self.downloads[message["download"]] = buffers[0]

    @property
    def page(self):
        html = self.widget.frame["html"]
        if html != self._parsed[0]:
            page = BeautifulSoup(html, "html.parser")
            for word in page.select(".dl-word"):  # A glossary word reads as part of its sentence.
                word.unwrap()
            page.smooth()
            self._parsed = html, page
        return self._parsed[1]

    @property
    def text(self):
        return " ".join(self.page.get_text(" ").split())

    @property
    def reply(self):
        return self.page.select(".reply")[-1].get_text()

    @property
    def kept(self):
        return self.page.select_one("textarea.copy").get_text()

    def send(self, action, fields=None, data=None, **more):
        content = {"action": action, "fields": fields or {}, **more}
        self.widget._handle_custom_msg(content, [] if data is None else [data])
        keeper = getattr(self.widget.acted, "__self__", None)
        for widget in keeper.shown.values() if keeper else [self.widget]:
            if widget.screen.fault:
                raise widget.screen.fault
        return self

    def button(self, label):
        for each in self.page.select("button[data-do]"):
            if label in (
                each.get("aria-label"),
                each.get_text(" "),
                (each.svg or {}).get("aria-label"),
            ):
                return each
        raise AssertionError(f"No button {label!r} in: {self.text}")

    def press(self, *labels):
        for label in labels:
            assert not self.button(label).has_attr("aria-disabled"), f"{label} is off"
            self.send(self.button(label)["data-do"])
        return self

    def fill(self, name, value):
        field = self.page.select_one(f'[name="{name}"]')
        return self.send(field.get("data-change", "typing"), {name: str(value)})

    def give(self, text):
        """Put an answer of any form in its box, its boxes or its choices."""
        boxes = self.page.select(".blank")
        for number, (box, part) in enumerate(zip(boxes, str(text).split("; "), strict=False), 1):
            if box.input:
                self.fill(f"box {number}", part)
            else:
                self.send(box.find("button", string=part)["data-do"])
        if boxes:
            return self
        return self.fill("answer", text) if self.page.select("[name=answer]") else self.press(text)

    def answer(self, text):
        self.give(text)
        return self.press("Check") if self.page.select("[data-do=check]") else self

    def upload(self, label, data, name="upload"):
        chooser = next(each for each in self.page.select("label.upload") if label in each.text)
        return self.send(chooser.input["data-upload"], data=data, text=name)

    def upload_many(self, label, files):
        for number, (name, data) in enumerate(files.items()):
            for at in range(0, len(data) or 1, 50_000):
                self.widget._handle_custom_msg({"piece": [number, at, name]}, [data[at:][:50_000]])
        chooser = next(each for each in self.page.select("label.upload") if label in each.text)
        return self.send(chooser.input["data-upload"], pieces=True)


def case_name(value):
    """A workbook's bytes hold the time, and the workers must agree on each test's name."""
    return "file" if isinstance(value, bytes) else str(value)[:40]
