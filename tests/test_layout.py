"""The shape of the package, read from its source."""

import ast
from collections import Counter
from pathlib import Path

import dicelab
from dicelab.topics import TOPICS

PACKAGE = Path(dicelab.__file__).parent
TREES = {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}." for each in node.names)


def test_no_two_classes_share_a_name():
    classes = (node for tree in TREES.values() for node in tree.body)
    names = Counter(node.name for node in classes if isinstance(node, ast.ClassDef))
    assert names and [name for name, count in names.items() if count > 1] == []


def test_only_the_list_of_topics_reaches_into_a_lesson():
    reaching = {
        path.relative_to(PACKAGE).as_posix()
        for path, tree in TREES.items()
        for name in imported(tree)
        if name.startswith(tuple(f"dicelab.topics.{topic}." for topic in TOPICS))
    }
    assert {path for path in reaching if not path.startswith("topics/")} == set()
    assert "topics/__init__.py" in reaching
