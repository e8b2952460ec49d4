from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from needs import need
from servers import build_site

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


def pytest_addoption(parser):
    parser.addoption(
        "--site", metavar="FOLDER", help="Run the browser tests on this built site, not on Voila."
    )


@pytest.fixture(scope="session")
def built_site(request, tmp_path_factory):
    if given := request.config.option.site:
        return Path(given).resolve()
    need("npm")
    return build_site(tmp_path_factory.mktemp("site"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("jupyter") and item.config.option.site:
        pytest.skip("It is about Voila or JupyterLab, and not the site.")
    if item.get_closest_marker("slow") and not item.config.option.markexpr:
        pytest.skip("It is slow. .ci/run runs it, and so does: python run.py test -m slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The long tests that go through every lesson usually try only the four main ideas."""
    others = set(TOPICS) - set(MAIN_IDEAS)
    for item in items:
        if item.get_closest_marker("every_lesson") and others & {*item.callspec.params.values()}:
            item.add_marker("slow")
