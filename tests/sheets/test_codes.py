"""A code gives the very questions of its sheet, or is refused."""

import csv
from dataclasses import replace
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from driver import FIXTURES, dicelab, pdf_pages

from dicelab import Chart, CrossCountry, Question, Rowing, Topic
from dicelab.classroom.class_list import Pupil
from dicelab.sheets.codes import SIGNS, read_code
from dicelab.sheets.ladders import explaining, rungs_of
from dicelab.sheets.record import from_json
from dicelab.sheets.scope import SCOPES, scope_of
from dicelab.sheets.setting import Draft, Seat, set_homework
from dicelab.teacher.codes import print_codes
from dicelab.topics import TOPICS
from dicelab.topics.metres import core
from dicelab.words.slip import Slip
from dicelab.work.link import homework_link

CODE = set_homework("metres", seed=123456).sheets[0].screen_codes[1]


def opens_as_printed(homework, every=1):
    for sheet in homework.sheets[::every]:
        for replies, code in enumerate(sheet.screen_codes):
            coded = read_code(code)
            assert (coded.items, coded.replies) == (sheet.items, replies)
    return bool(sheet.screen_codes)


@pytest.mark.parametrize("name", SCOPES)
def test_each_sheet_has_a_short_code_that_opens_it(name):
    pupils = [Pupil("Otter", "support"), Pupil("Heron"), Pupil("Wren", "extension")]
    homework = set_homework(name, pupils=pupils, seed=999_999)
    assert opens_as_printed(homework)
    longest = max(len(code.replace("-", "")) for it in homework.sheets for code in it.screen_codes)
    assert longest <= (17 if name == "mixed" else 15)


@pytest.mark.parametrize(
    "homework",
    [
        lambda: set_homework(TOPICS["time"].under(CrossCountry(20, wet=True)), seed=0),
        lambda: set_homework(TOPICS["metres"].under(Rowing(400, True, True)), seed=999_999_999),
        lambda: set_homework("push", versions=3, large_print=True),
        lambda: Draft(scope_of("mixed", ["invent", "time"]), 5).homework([Seat("", "support")]),
    ],
    ids=["long and wet", "long course", "large print", "own mix"],
)
def test_a_code_holds_every_choice(homework):
    assert opens_as_printed(homework())


def test_a_code_holds_swaps_new_numbers_and_the_last_of_500_sheets():
    draft, time = Draft(scope_of("time"), 8), TOPICS["time"]
    draft.swaps = {("core", 1): rungs_of(time)[-1], ("core", 6): explaining(time, "support")}
    draft.redraws.update({("time", "gap"): 41, rungs_of(time)[-1].key: 2})
    assert opens_as_printed(draft.homework([Seat(f"P{n}", "core") for n in range(500)]), every=499)


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f" {CODE.replace('-', ' ')}.",
        CODE.replace("-", "–"),
        CODE.replace("-", ""),
        f"https://hub.example/lessons/homework.ipynb?set={CODE}&x=1",
        f"https://mybinder.org/v2/gh/a/b/HEAD?urlpath=lessons%2Fhomework.ipynb%3Fset%3D{CODE}",
    ],
)
def test_a_code_as_it_is_typed_or_pasted(typed):
    assert read_code(typed).items == read_code(CODE).items


def test_every_slip_of_one_letter_or_two_in_each_others_places_is_called_mistyped():
    code = CODE.replace("-", "")
    slips = {code[:n] + sign + code[n + 1 :] for n in range(len(code)) for sign in SIGNS + "AO01"}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(Slip, match="Check each letter"):
            read_code(slip)


def test_other_slips_and_guesses_never_open_other_questions():
    code, random = CODE.replace("-", ""), Random(1)
    slips = [code[:n] + code[n + 1 :] for n in range(len(code))]
    slips += [code[:n] + sign + code[n:] for n in range(len(code)) for sign in SIGNS]
    slips += ["".join(random.choices(SIGNS, k=random.choice([13, 14, 40]))) for _ in range(3000)]
    for slip in [*slips, "", "9" * 5000, "٣" * 14, "set="]:
        with pytest.raises(Slip, match="code"):
            read_code(slip)


@pytest.mark.parametrize("change", [{"text": "Another question?"}, {"answer": "7"}])
def test_a_code_from_a_release_with_other_questions_is_refused(change, monkeypatch):
    def gap(random, rules, original=core.gap):
        return replace(original(random, rules), **change)

    kinds = [gap if each is core.gap else each for each in core.LEVEL.kinds]
    monkeypatch.setitem(TOPICS["metres"]._levels, "core", core.LEVEL._replace(kinds=kinds))
    with pytest.raises(Slip, match="another release"):
        read_code(CODE)


@pytest.mark.parametrize(
    "topic",
    [
        Topic("Time", questions=[Question("One?", 1)]),
        TOPICS["crab"].asking_too([Question("One?", 1)]),
        TOPICS["push"].under(
            CrossCountry(push=Chart("Ours", 2, [(2, 5, "a", 70), (6, 12, "b", -9)]))
        ),
    ],
)
def test_a_teachers_own_questions_or_charts_have_no_code(topic):
    assert set_homework(topic).sheets[0].screen_codes == []


@pytest.mark.parametrize(
    ("link", "wanted"),
    [
        (
            "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=voila%2Frender%2Flessons%2Fpush.ipynb%3Flevel%3Dcore",
            "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=voila%2Frender%2Flessons%2Fhomework.ipynb%3Fset%3DBC-D",
        ),
        (
            "https://h.example/hub/user-redirect/git-pull?repo=r&urlpath=lab%2Ftree%2Fb%2Fstart.ipynb",
            "https://h.example/hub/user-redirect/git-pull?repo=r&urlpath=lab%2Ftree%2Fb%2Fhomework.ipynb%3Fset%3DBC-D",
        ),
        (
            " https://h.example/jh/user/badger/voila/render/b/teacher.ipynb?token=secret#Top",
            "https://h.example/jh/hub/user-redirect/voila/render/b/homework.ipynb?set=BC-D",
        ),
        ("https://a.example/dice/", "https://a.example/dice/homework.html?set=BC-D"),
        ("https://a.example", "https://a.example/homework.html?set=BC-D"),
        (
            "https://a.example/push.html?length=4#predict",
            "https://a.example/homework.html?set=BC-D",
        ),
    ],
    ids=["binder", "hub", "a teacher's own page", "site", "site alone on its host", "site's page"],
)
def test_any_link_to_dicelab_becomes_one_to_the_homework(link, wanted):
    assert homework_link(link, "BC-D") == wanted


@pytest.mark.parametrize(
    ("link", "says"),
    [
        ("http://127.0.0.1:8866/voila/render/teacher.ipynb", "only on this computer"),
        ("https://hub.2i2c.mybinder.org/user/a-b-x/voila/render/lessons/start.ipynb", "one visit"),
        ("https://github.com/a/b", "has .ipynb or .html in it"),
        ("https://github.com/a/b/", "has .ipynb or .html in it"),
        ("https://Codeberg.org/a/b/", "has .ipynb or .html in it"),
        ("https://www.bitbucket.org/a/b/", "has .ipynb or .html in it"),
        ("https://h.example/hub/", "has .ipynb or .html in it"),
        ("http://127.0.0.1:8000/start.html", "only on this computer"),
        ("javascript:alert(1)//a.ipynb", "has .ipynb or .html in it"),
        ("https://[", "has .ipynb or .html in it"),
    ],
)
def test_a_link_that_pupils_could_not_use_is_refused(link, says):
    with pytest.raises(Slip, match=says):
        homework_link(link, CODE)


def test_the_commands_give_codes_and_links(tmp_path):
    start = dicelab("links", "github.com/a/b").stdout.split()[3]
    options = ["--versions", 2, "--on-screen", "at-once", "--link", start, "--out", tmp_path]
    assert dicelab("worksheet", "crab", *options).exit_code == 0
    _, second = csv.DictReader((tmp_path / "codes.csv").read_text("utf-8-sig").splitlines())
    page = f"voila/render/lessons/homework.ipynb?set={second['Code']}"
    assert parse_qs(urlsplit(second["Link"]).query)["urlpath"] == [page]
    assert read_code(second["Code"]).order.place == 1 and read_code(second["Code"]).replies
    assert second["Link"] in dicelab("links", "github.com/a/b", "--code", second["Code"]).stdout
    assert "not a homework code" in dicelab("links", "github.com/a/b", "--code", "X").stderr
    old = ["reprint", FIXTURES / "homework-1.json", "--on-screen", "later", "--out", tmp_path / "a"]
    assert "for paper only" in dicelab(*old).stderr


def test_a_stored_code_opens_its_stored_questions_or_is_refused():
    for sheet in from_json((FIXTURES / "homework-2.json").read_bytes()).sheets:
        try:
            opened = [item.question.wording for item in read_code(sheet.screen_codes[0]).items]
        except Slip as slip:
            assert "another release" in str(slip)
        else:
            assert opened == [item.question.wording for item in sheet.items]


def test_a_name_with_no_font_leaves_a_line_on_its_slip():
    homework = set_homework("time", pupils=[Pupil("Otter"), Pupil("\U00013000\ue000")], seed=1)
    (page,) = pdf_pages(print_codes(homework, True).files["codes.pdf"])
    assert "Otter" in page and "____" in page and page.count("Sheet") == 2 and "?" not in page
