"""A notebook's headings become its stages."""

import nbformat
import pytest
from bs4 import BeautifulSoup
from driver import ROOT
from nbformat.v4 import new_markdown_cell

from dicelab.hosting.page import Outputs


def cell(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def page_of(*cells):
    outputs = Outputs(cells)
    html = "".join(map(outputs.show, cells))
    return BeautifulSoup(f'<section class="stage">{html}</section>', "html.parser")


def stages(*cells):
    """Each one's address, part, audience and words."""
    found = []
    for section in page_of(*cells).select("section.stage"):
        marks = section.select(".stage-start")
        about = [marks[-1].get(f"data-{it}") for it in ("name", "part", "for")] if marks else []
        found.append((*about, " ".join(section.get_text(" ").replace("¶", "").split())))
    return found


def test_each_heading_starts_a_stage_even_in_the_middle_of_a_cell():
    assert stages(
        cell("Before"),
        cell("# Doubles\nHello\n## Try it\nRoll\n#### Small print"),
        cell("More\n### Try it\nAgain", "whole-class"),
        cell("Zoë's <b>turn</b>\n---\n> ## Quoted"),
    ) == [
        ("doubles", "Doubles", None, "Before Doubles Hello"),
        ("try-it", "Try it", None, "Try it Roll Small print More"),
        ("try-it-2", "Try it", "whole-class", "Try it Again"),
        ("zoë-s-turn", "Zoë's turn", None, "Zoë's turn Quoted"),
    ]


def test_a_heading_stays_text():
    page = page_of(cell('# A\n## B\n## `"><script>` &lt;i&gt;\n1 &lt; 2'))
    assert page.select(".stage-start")[-1]["data-title"] == '"><script> <i>'
    assert not page.select("script, i") and "1 < 2" in page.text


@pytest.mark.parametrize(
    "cells",
    [
        [cell("# Title\n## One")],
        [cell("# Title", "one-page"), cell("## One\n## Two")],
        [cell("# Title\n```\n# a comment\n# another\n```")],
    ],
)
def test_some_notebooks_are_one_page(cells):
    assert Outputs(cells).outline is None and len(stages(*cells)) == 1


def test_a_prompt_is_not_shown_and_starts_no_stage():
    page = page_of(cell("# A\n## B\n## C"), cell("## Ask why", "prompt"))
    assert len(page.select("section")) == 3 and "Ask why" in str(page.template.extract())
    assert "Ask why" not in str(page)


def test_a_lesson_opens_on_its_title_and_question_together():
    cells = nbformat.read(ROOT / "lessons" / "teams.ipynb", 4).cells
    prose = [it for it in cells if it.cell_type == "markdown"]
    found = stages(*(it for it in prose if "code-lab" not in it.metadata.get("tags", [])))
    assert "The team race The question Two teams" in found[0][-1]
    assert [(name, audience) for name, _, audience, _ in found] == [
        ("the-question", None),
        ("predict", None),
        ("try-it", None),
        ("reveal", None),
        ("practise", "own-work"),
        ("whiteboard-quiz", "whole-class"),
        ("three-levels", "whole-class"),
        ("before-you-go", None),
        ("hand-in", "own-work"),
        ("what-next", None),
    ]
