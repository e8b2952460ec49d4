"""Replay Binder's install on repo2docker's own base environment, then use the printed links.

    .venv/bin/python tests/replay_binder.py

It needs Linux on x86-64, git, micromamba, Chromium and the internet, and no Docker. It installs
what is committed. It takes some minutes, so it is not one of the tests.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect, sync_playwright
from servers import AS_ON_BINDER, QUIET, binder_address, find_chromium, serve, wait_until
from tab import MAIN_ACTIONS, Tab

ROOT = Path(__file__).resolve().parent.parent


def run(*command, **options):
    print("$", *command, flush=True)
    subprocess.run(command, check=True, **options)


def locked_versions(work):
    """What the newest repo2docker installs first, for our version of Python."""
    download = ["download", "--quiet", "--no-deps", "--dest", work, "jupyter-repo2docker"]
    run(sys.executable, "-m", "pip", *download)
    wheel = next(work.glob("jupyter_repo2docker-*.whl"))
    print("Reading the lock file in", wheel.name)
    python = (ROOT / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    lock = zipfile.Path(
        wheel, f"repo2docker/buildpacks/conda/environment.py-{python}-linux-64.lock"
    )
    return dict(re.findall(r"/([^/\n]+)-([^-\n]+)-[^-\n]+\.(?:conda|tar\.bz2)#", lock.read_text()))


def build(work, newer, from_pypi):
    base, repository, locked = work / "base", work / "jovyan", locked_versions(work)
    wanted = [
        f"{name}{'>=' if name in newer else '=='}{version}\n"
        for name, version in locked.items()
        if name not in from_pypi
    ]
    (work / "base.txt").write_text("".join(wanted))
    channel = ["--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "--yes", "--prefix", base, *channel, "--file", work / "base.txt")
    pip = base / "bin/pip"
    for name in from_pypi:
        run(pip, "install", "--quiet", "--no-deps", f"{name}=={locked[name]}")
    for name in newer:
        found = next((base / "conda-meta").glob(f"{name}-[0-9]*.json"))
        print(f"{found.stem} stands in for {locked[name]}")
    run("git", "clone", "--quiet", ROOT, repository)
    run(pip, "install", "--no-cache-dir", "-r", "binder/requirements.txt", cwd=repository)
    run(pip, "check")
    home = {"JUPYTER_DATA_DIR": str(work / "data"), "PATH": f"{base}/bin:{os.environ['PATH']}"}
    run("binder/postBuild", cwd=repository, env=os.environ | home)
    print(f"The base environment has {len(locked)} packages.")
    return base, repository


def printed_paths(base):
    """For each page, where its no-code link and its JupyterLab link lead."""
    command = [base / "bin/dicelab", "links", "https://git.example/school/dice"]
    links = re.findall(r"https://\S+", subprocess.check_output(command, text=True))
    paths = [parse_qs(urlsplit(link).query)["urlpath"][0] for link in links]
    coded = {Path(path).stem: path for path in paths if path.startswith("lab/")}
    return {Path(path).stem: (path, coded[Path(path).stem]) for path in paths if "voila" in path}


def use_without_code(tab, server, page):
    if page in MAIN_ACTIONS:
        presses, outcome = MAIN_ACTIONS[page]
        expect(tab.ready().press(*presses).says(outcome)).to_be_visible()
    else:
        tab.page.get_by_role("link", name="Push or steady?").click()
        expect(tab.press("Push 10").says("The mean is now")).to_be_visible()
    assert tab.kernel_id in server.kernels()


def open_in_jupyterlab(browser, server, path):
    tab = Tab(browser, viewport={"width": 1366, "height": 768})
    tab.page.goto(binder_address(server, path) + "&reset")
    return tab


def use_in_jupyterlab(tab, page):
    presses, outcome = MAIN_ACTIONS[page]
    tab.in_jupyterlab()
    for name in presses:
        tab.scroll_to(tab.button(name))
        tab.press(name)
    expect(tab.scroll_to(tab.says(outcome))).to_be_visible()


def come_back(browser, server, path, repository):
    """A guess must reach the saved notebook, and show again in a new kernel."""
    tab = open_in_jupyterlab(browser, server, path)
    tab.in_jupyterlab().scroll_to(tab.button("650 m"))
    tab.press("650 m")
    saved = repository / "lessons/metres.ipynb"
    wait_until(lambda: "Your guess: " in saved.read_text())
    tab.close()
    shutil.copy(saved, saved.with_stem("mine"))
    tab = open_in_jupyterlab(browser, server, path.replace("metres", "mine"))
    live = tab.in_jupyterlab().page.locator(".dl:not([inert])")
    expect(live.get_by_text("Is this your work?")).to_be_visible()
    expect(tab.scroll_to(live.filter(has_text="Your guess:").first)).to_contain_text("650 m")
    print(f"{path} keeps a pupil's work.", flush=True)


def visit(base, repository):
    paths = printed_paths(base)
    activated = {"python": base / "bin/python", "PATH": f"{base}/bin:{os.environ['PATH']}"}
    expect.set_options(timeout=60_000)
    with (
        serve("jupyterlab", *AS_ON_BINDER, cwd=repository, **activated) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        for page, (no_code, _) in paths.items():
            tab = Tab(browser)
            tab.page.goto(binder_address(server, no_code))
            use_without_code(tab, server, page)
            tab.close()
            wait_until(lambda: not server.kernels())
            assert tab.faults == []
            print(f"{no_code} works, and gives its kernel back.", flush=True)
        for page in ("time", "rowing", "teacher"):
            tab = open_in_jupyterlab(browser, server, paths[page][1])
            use_in_jupyterlab(tab, page)
            tab.close()
            print(f"{paths[page][1]} works.", flush=True)
        come_back(browser, server, paths["metres"][1], repository)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    names = {"nargs": "+", "default": [], "metavar": "PACKAGE"}
    parser.add_argument("--newer", **names, help="may be newer, if your mirror lacks the version")
    parser.add_argument("--from-pypi", **names, help="take the locked version from PyPI instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        visit(*build(Path(folder), options.newer, options.from_pypi))
