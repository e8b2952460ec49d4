"""run.py, and what it installs."""

import importlib.util
import os
import subprocess
import sys
import tarfile
import tomllib
import zipfile

import pytest
from driver import ROOT
from packaging.requirements import Requirement

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDED = {each.name: each for each in map(Requirement, PROJECT["dependencies"])}

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
NEEDS_DICE = """
import os
build_editable = None
def prepare_metadata_for_build_editable(folder, config_settings=None):
    os.mkdir(f"{folder}/game-1.dist-info")
    with open(f"{folder}/game-1.dist-info/METADATA", "w") as file:
        file.write("Metadata-Version: 2.1\\nName: game\\nVersion: 1\\nRequires-Dist: dice\\n")
    return "game-1.dist-info"
"""
NEEDS_A_COMPILER = "def build_wheel(*_, **__): raise SystemExit('error: no compiler')"


@pytest.fixture
def run(tmp_path):
    """run.py, as if it stood in a scratch folder."""
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.PYTHON = tmp_path / ".venv" / module.PYTHON.relative_to(module.HOME)
    module.ROOT, module.HOME = tmp_path, tmp_path / ".venv"
    (tmp_path / "pyproject.toml").write_text(PYPROJECT)
    return module


def test_an_older_wheel_is_preferred_and_a_failed_build_is_named(
    run, tmp_path, monkeypatch, capsys
):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    offline = {"CONFIG_FILE": os.devnull, "NO_INDEX": 1, "FIND_LINKS": ".", "DRY_RUN": 1}
    for name, value in offline.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    run.PYTHON = sys.executable
    (tmp_path / "backend.py").write_text(NEEDS_A_COMPILER)
    with tarfile.open(tmp_path / "dice-2.tar.gz", "w:gz") as source:
        for name in ("pyproject.toml", "backend.py"):
            source.add(tmp_path / name, f"dice-2/{name}")
    (tmp_path / "backend.py").write_text(NEEDS_DICE)

    with pytest.raises(SystemExit, match="no ready-made version") as stopped:
        run.pip_install(".")
    assert "internet" not in str(stopped.value) and "no compiler" in capsys.readouterr().err

    with zipfile.ZipFile(tmp_path / "dice-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("dice-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: dice\nVersion: 1")
        wheel.writestr("dice-1.dist-info/WHEEL", "Wheel-Version: 1.0")
    run.pip_install(".")


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("Retrying (Retry(total=0, connect=None\nNo matching distribution found for a", "internet"),
        ("subprocess-exited-with-error\nNo matching distribution found for hatchling", "internet"),
        ("Retrying (Retry(total=4, connect=None\nNo matching distribution found for a", "suits"),
        ("Could not fetch URL x: Max retries [SSL: CERTIFICATE_VERIFY_FAILED]", "certificate"),
        ("[Errno 28] No space left on device\nERROR: Failed building wheel for a", "disk is full"),
        ("due to an OSError: [WinError 5] Access is denied", "could not be written"),
        ("this system does not have Windows Long Path support enabled", "too long"),
        ("ERROR: something new", "pip's reason"),
    ],
)
def test_a_failed_install_gives_its_own_cause(run, said, meaning):
    assert meaning in run.cause(said)


@pytest.fixture
def asked_for(run, monkeypatch):
    """Makes a real .venv, but only lists what pip is asked to put in it."""
    create, no_pip, wanted = run.venv.create, {"with_pip": False}, []
    monkeypatch.setattr(run.venv, "create", lambda home, **how: create(home, **how | no_pip))
    run.pip_install = wanted.append
    return wanted


@pytest.mark.parametrize(("platform", "wanted"), [("win-arm64", "."), ("win-amd64", ".[printing]")])
def test_printing_follows_the_python_and_is_installed_once(run, asked_for, platform, wanted):
    run.PLATFORM = platform
    run.install(testing=False)
    run.install(testing=False)
    assert asked_for == [wanted]
    [typst] = map(Requirement, PROJECT["optional-dependencies"]["printing"])
    assert (typst.specifier, typst.marker) == (NEEDED["typst"].specifier, None)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no links in .venv")
def test_a_second_try_uses_the_python_that_it_is_run_with(run, asked_for, tmp_path):
    (tmp_path / "other-python").touch()
    run.PYTHON.parent.mkdir(parents=True)
    run.PYTHON.symlink_to(tmp_path / "other-python")
    run.install(testing=False)
    assert subprocess.check_output([run.PYTHON, "-V"], text=True).split()[1] in sys.version


def test_a_32_bit_python_is_told_what_to_install(run, asked_for):
    run.PLATFORM = "win32"
    with pytest.raises(SystemExit, match="Install the 64-bit Python"):
        run.main([])
    assert asked_for == []


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("win32", "x86", False),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", True),
        ("linux", "aarch64", True),
    ],
)
def test_typst_is_needed_only_where_it_has_a_wheel(system, machine, has_wheel):
    computer = {"sys_platform": system, "platform_machine": machine}
    assert NEEDED["typst"].marker.evaluate(computer) == has_wheel
