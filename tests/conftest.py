from random import Random

import pytest
from hypothesis import settings

from dicelab.topics import TOPICS
from dicelab.topics.unit import MAIN_IDEAS

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DICELAB_DATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def the_same_new_seeds_each_run(monkeypatch):
    seeds = Random(0)
    monkeypatch.setattr("dicelab.chance.rolls.SystemRandom", lambda: seeds)


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.option.markexpr:
        pytest.skip("It is slow. .ci/run runs it, and so does: python run.py test -m slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The long tests that go through every lesson usually try only the four main ideas."""
    others = set(TOPICS) - set(MAIN_IDEAS)
    for item in items:
        if item.get_closest_marker("every_lesson") and others & {*item.callspec.params.values()}:
            item.add_marker("slow")
