"""JupyterLab, open on the start page of a copy of the lessons."""

import logging
from pathlib import Path

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from dicelab.hosting.folder import lessons_folder
from dicelab.hosting.ports import LOOPBACK


def trust_lessons() -> None:
    """Jupyter then trusts an unchanged copy, so Voila's button does not warn of malicious code."""
    notary = NotebookNotary()
    for path in lessons_folder().glob("*.ipynb"):
        notary.sign(nbformat.read(path, 4))
    notary.store.close()


def open_lab(folder: Path, port: int, browser: bool) -> None:
    logging.captureWarnings(True)  # Jupyter's deprecation notices mean nothing to a teacher.
    trust_lessons()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ServerApp.ip={LOOPBACK}",
            f"--ServerApp.port={port}",
            "--ServerApp.port_retries=0",
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            "--ServerApp.log_level=WARN",
            f"--LabApp.open_browser={browser}",
            "--LabApp.default_url=/lab/tree/start.ipynb",
            "--ServerApp.kernel_spec_manager_class=dicelab.hosting.present.OwnPython",
            "--VoilaConfiguration.template=dicelab",
            # These three would each call on another host.
            "--LabApp.extension_manager=readonly",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )
