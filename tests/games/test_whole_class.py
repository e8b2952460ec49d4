"""Forty in one race, and the bracket of a regatta."""

import re

import pytest

from dicelab import CrossCountryRace, Rowing, RowingRace
from dicelab.games import race_from
from dicelab.games.cross_country.race import course_picture
from dicelab.games.resume import is_resume_text
from dicelab.games.rowing.bracket import bracket


def names(count):
    return [f"P{n + 1}" for n in range(count)]


@pytest.mark.parametrize(
    ("kind", "options", "lines"),
    [(CrossCountryRace, {}, 40), (RowingRace, {}, 40), (RowingRace, {"doubles": True}, 20)],
)
def test_forty_race_at_once(kind, options, lines):
    race = kind(names(40), seed=1, **options).play_round().play()
    assert "P1, P2, P3 and 37 more. Next is" in repr(race) and "P40" in race._repr_html_()
    sheet = race.play_to_end().score_sheet()
    assert len(sheet) == lines and list(sheet.index[sheet["place"] == 1]) == [race.winner]
    assert f"Won by {race.winner}".replace("&", "&amp;") in race._repr_html_()
    assert race_from(race.resume_text()).score_sheet().equals(sheet)


@pytest.mark.parametrize("count", [2, 41, 42])
def test_doubles_take_four_to_forty(count):
    with pytest.raises(ValueError, match="4 to 40 players"):
        RowingRace(names(count), doubles=True)


@pytest.mark.parametrize("count", [2, 6, 11, 40])
def test_the_finish_is_drawn_in_order(count):
    race = CrossCountryRace(names(count), seed=count).play_to_end()
    along = map(float, re.findall(r"translate\(([\d.]+)px", course_picture(race)))
    by_place = [x for _, x in sorted(zip([r.place for r in race.runners], along, strict=True))]
    assert by_place == sorted(set(by_place), reverse=True)


@pytest.mark.parametrize("quotes", ["{}", '"{}"', "'{}'", " “{}”\n", "‘{}’", "« {} »"])
@pytest.mark.parametrize("first", "dD")
def test_a_resume_text_opens_as_mail_and_phones_leave_it(quotes, first):
    race = RowingRace(names(2), seed=1).play_round()
    text = quotes.format(first + race.resume_text()[1:])
    assert is_resume_text(text) and race_from(text).moves == race.moves
    assert not is_resume_text(quotes.format("Dicelab is fun."))


def fixtures(fixture):
    return [fixture, *(each for feeder in fixture.feeders for each in fixtures(feeder))]


def shape(fixture):
    return fixture.name, [shape(feeder) for feeder in fixture.feeders]


@pytest.mark.parametrize("count", range(4, 41))
def test_the_bracket_at_the_start_is_the_one_that_is_rowed(count):
    doubles = count >= 8 and count % 4 == 0
    race = RowingRace(names(count), Rowing(3), heats=True, doubles=doubles, seed=count)
    start = bracket(race)
    assert all((fixture.heat is None) == bool(fixture.feeders) for fixture in fixtures(start))
    final = bracket(race.play_to_end())
    assert shape(final) == shape(start) and final.heat is race.heat
    assert sorted(fixture.name for fixture in fixtures(final)) == sorted(
        heat.name for heat in race.heats
    )
    for name, heat, feeders in fixtures(final):
        winners = [feeder.heat.winner.name for feeder in feeders]
        assert name.startswith("Heat") or winners == [boat.name for boat in heat.boats]


def test_a_race_without_heats_is_one_slot():
    race = RowingRace(names(9))
    assert bracket(race) == ("Race", race.heat, [])
