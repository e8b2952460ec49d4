"""What a notebook should have saved in it, so that it reads well with no kernel."""

import hashlib
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from bs4 import BeautifulSoup
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_output

from dicelab.hosting.folder import lessons_folder, stamp_of
from dicelab.hosting.page import WIDGET
from dicelab.hosting.present import OwnPython
from dicelab.panels.widget import still_of
from dicelab.pictures.palette import MATPLOTLIB_STYLE

# Given an output whose picture is new, this puts in the PNG to be saved.
Finish = Callable[[NotebookNode], None]


def run(notebook: NotebookNode) -> NotebookNode:
    """A copy, run from top to bottom in a new kernel, with nothing of this computer's in it."""
    copy = deepcopy(notebook)
    copy.cells.insert(0, new_code_cell("%load_ext tools.in_kernel"))
    with tempfile.TemporaryDirectory() as scratch:
        own = {"DICELAB_DATA": scratch, "IPYTHONDIR": scratch, "MATPLOTLIBRC": MATPLOTLIB_STYLE}
        own["PYTHONPATH"] = lessons_folder().parent
        client = NotebookClient(
            copy,
            AsyncKernelManager(kernel_spec_manager=OwnPython()),
            record_timing=False,
            coalesce_streams=True,
        )
        env = os.environ | {name: str(value) for name, value in own.items()}
        client.execute(cleanup_kc=True, cwd=scratch, env=env, stderr=subprocess.DEVNULL)
    del copy.cells[0]
    return copy


def refreshed(notebook: NotebookNode, finish: Finish) -> NotebookNode:
    """The notebook with today's outputs. One that says the same as before is left as it was."""
    ran, fresh, count = run(notebook), deepcopy(notebook), 0
    widgets = next(iter(ran.metadata.get("widgets", {}).values()), {}).get("state", {})
    for cell, done in zip(fresh.cells, ran.cells, strict=True):
        if cell.cell_type != "code":
            continue
        before = {gist(output): output for output in cell.outputs}
        cell.outputs, cell.execution_count = [], None
        cell.metadata.pop("trusted", None)
        if "exercise" in cell.metadata.get("tags", []):
            continue  # The first reply should be to the pupil's own try.
        cell.execution_count = count = count + 1
        for output in (each for live in done.outputs for each in stills(live, widgets)):
            if "numbers" in output.get("metadata", {}):
                drawn_from = (
                    output.metadata.numbers + cell.source + MATPLOTLIB_STYLE.read_text("utf-8")
                )
                output = _picture(output.data, drawn_from)
            if gist(output) in before:
                output = before[gist(output)]
            elif "drawn_from" in output.get("metadata", {}):
                finish(output)
            if "execution_count" in output:
                output.execution_count = count
            cell.outputs.append(output)
    fresh.metadata.pop("widgets", None)
    fresh.metadata.language_info = {"name": "python"}
    fresh.metadata.dicelab = stamp_of(fresh)
    return fresh


def gist(output: NotebookNode) -> str:
    """What an output says, without the markup and pixels that change with each library."""
    if output.output_type == "stream":
        return output.text
    if "drawn_from" in output.metadata:
        return output.metadata.drawn_from + output.data["text/plain"]
    html = BeautifulSoup(output.data.get("text/html", ""), "html.parser")
    if html.select(".dataframe") or not html.contents:
        return " ".join(output.data["text/plain"].split())
    return str(html) + output.data["text/plain"]


def stills(output: NotebookNode, widgets: dict[str, Any]) -> Iterator[NotebookNode]:
    """The output itself, or for a widget, what it showed at first."""
    if WIDGET not in output.get("data", {}):
        yield output
        return
    states = list(_states(output.data[WIDGET]["model_id"], widgets))
    if panel := next((state for state in states if "frame" in state), None):
        html = panel["frame"]["html"]
        page = still_of(html, panel["own_css"])
        words = _words_in(html)
        yield _picture({"text/plain": f"A still of a panel: {words}", "text/html": page}, page)
        return
    note = "Run the cells above, and then this one, to get the sliders."
    yield new_output("display_data", {"text/markdown": f"*{note}*", "text/plain": note})
    for each in (each for state in states for each in state.get("outputs", [])):
        if each["output_type"] == "error":  # An explorer swallows its own.
            raise RuntimeError("\n".join(each["traceback"]))
        yield new_output(**each)


def _words_in(html: str) -> str:
    panel = BeautifulSoup(html, "html.parser")
    for word in panel.select(".dl-word"):  # or a space would part it from its full stop
        word.unwrap()
    panel.smooth()
    return " ".join(panel.get_text(" ").split())


def _states(model_id: str, widgets: dict[str, Any]) -> Iterator[dict[str, Any]]:
    state = widgets[model_id]["state"]
    yield state
    for child in state.get("children", []):
        yield from _states(child.removeprefix("IPY_MODEL_"), widgets)


def _picture(data: dict[str, str], drawn_from: str) -> NotebookNode:
    digest = hashlib.sha256(drawn_from.encode()).hexdigest()[:12]
    return new_output("display_data", data, metadata={"drawn_from": digest})
