"""Handing in on a real JupyterHub, where each pupil's server runs as a user of its own."""

import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest
from driver import ROOT
from playwright.sync_api import expect
from servers import free_port, serve, wait_until
from tab import Tab

HUB_PYTHON = os.environ.get("DICELAB_HUB_PYTHON")
pytestmark = pytest.mark.skipif(
    not HUB_PYTHON, reason="It needs root, JupyterHub and its proxy. .ci/run installs and runs it."
)
# Numbers will do for users and groups, so no account is made.
USERS, TEACHERS, PUPILS = {"wren": 61001, "otter": 61002, "teacher": 61003}, 61100, 61101
CONFIG = """
import os
from jupyterhub.spawner import SimpleLocalProcessSpawner

class AsItsUser(SimpleLocalProcessSpawner):
    def make_preexec_fn(self, name):
        def become():
            os.setgroups([])
            os.setgid({teachers} if name == "teacher" else {pupils})
            os.setuid({users}[name])
            os.chdir(self.home_dir)
        return become

c.JupyterHub.spawner_class = AsItsUser
c.SimpleLocalProcessSpawner.home_dir_template = "{top}/{{username}}"
c.Spawner.cmd = ["{python}", "-m", "jupyterhub.singleuser"]
c.Spawner.args = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
c.Spawner.environment = {{"DICELAB_DROP": "{top}/hand-ins", "PATH": "{bin}:/usr/bin"}}
c.Spawner.http_timeout = 120
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.ip = c.JupyterHub.hub_ip = "127.0.0.1"
c.JupyterHub.hub_port = {hub_port}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{api_port}"
"""


@pytest.fixture
def top():
    with tempfile.TemporaryDirectory() as folder:
        top = Path(folder)
        top.chmod(0o755)
        for name, number in USERS.items():
            (top / name).mkdir(0o700)
            os.chown(top / name, number, number)
            for page in ("time", "teacher"):
                shutil.copy(ROOT / "lessons" / f"{page}.ipynb", top / name)
        (top / "hand-ins").mkdir()
        os.chown(top / "hand-ins", USERS["teacher"], TEACHERS)
        (top / "hand-ins").chmod(0o3773)  # as docs/hosting.md has it
        yield top


def can(user, *command):
    group = TEACHERS if user == "teacher" else PUPILS
    done = subprocess.run(
        command, user=USERS[user], group=group, extra_groups=[], capture_output=True
    )
    return done.returncode == 0


def sign_in(tab, hub, user, page):
    tab.page.goto("about:blank")
    tab.context.clear_cookies()
    tab.page.goto(f"{hub.address}/hub/user-redirect/voila/render/{page}.ipynb?length=2")
    tab.page.fill("[name=username]", user)
    tab.page.fill("[name=password]", "any")
    tab.page.keyboard.press("Enter")
    tab.page.locator(".dl").first.wait_for(state="attached", timeout=180_000)
    return tab.ready()


def test_two_pupils_at_one_computer_hand_in_and_only_their_teacher_can_read_it(browser, top):
    ports = {"hub_port": free_port(), "api_port": free_port()}
    people = {"users": USERS, "teachers": TEACHERS, "pupils": PUPILS}
    places = {"top": top, "python": HUB_PYTHON, "bin": Path(HUB_PYTHON).parent}
    (top / "hub.py").write_text(CONFIG.format(**ports, **people, **places))
    tab = Tab(browser)
    with serve("jupyterhub", "-f", top / "hub.py", python=HUB_PYTHON, last=()) as hub:
        wait_until(lambda: "JupyterHub is now running" in hub.output())
        for user, guess in (("wren", "29:40"), ("otter", "29:80")):
            sign_in(tab, hub, user, "time")
            expect(tab.go("Practise").says("Question 1 of 2")).to_be_visible()
            expect(
                tab.go("Predict").says("Any guess will do")
            ).to_be_visible()  # not the last pupil's
            tab.press(guess).go("Hand in").page.get_by_label("Your name or number").fill(
                user.title()
            )
            expect(tab.press("Hand in").says("Your teacher has it")).to_be_visible()

        sign_in(tab, hub, "otter", "teacher").press("Read the hand-in folder")
        expect(tab.says("I cannot open")).to_be_visible()
        (wrens,) = (top / "hand-ins").glob("wren--time--*")
        assert stat.S_IMODE(wrens.stat().st_mode) == 0o640 and can("teacher", "cat", wrens)
        for command in (("ls", wrens.parent), ("cat", wrens), ("rm", "-f", wrens)):
            assert not can("otter", *command)

        sign_in(tab, hub, "teacher", "teacher").press("Read the hand-in folder")
        expect(tab.says("You have 2 hand-ins.")).to_be_visible()
        expect(tab.page.locator(".votes")).to_contain_text("29:801Otter29:40The answer1Wren")
        tab.close()
    assert tab.faults == []
