"""The labs are a course: nothing is used before it is explained, and every result is read."""

import ast
import re

import pytest
from pupil import WITH_EXERCISES, exercise_in, notebook, solutions, tags

COURSE = "first-steps time metres crab data averages push risk teams strategy invent".split()
BEFORE = {name: COURSE[:place] for place, name in enumerate(COURSE)} | {
    "cross-country": COURSE[:5],
    "rowing": COURSE[:5],
    "investigation": COURSE,
}
# For each piece of Python, what the sentence that explains it has in it.
SYNTAX = {
    ast.Assign: "`=`",
    ast.AugAssign: "`+=`",
    ast.FunctionDef: "`def`",
    ast.Return: "`return`",
    ast.Import: "`import`",
    ast.ImportFrom: "`import`",
    ast.If: "`if`",
    ast.IfExp: "one-line `if`",
    ast.For: "`for`",
    ast.While: "`while`",
    ast.Lambda: "`lambda",
    ast.List: "**list**",
    ast.Dict: "**dictionary**",
    ast.ListComp: "loop inside its brackets",
    ast.Subscript: "place in square brackets",
    ast.Slice: "**slice**",
    ast.JoinedStr: "`f` in front",
    ast.Mult: "`*`",
    ast.Div: "`/`",
    ast.Pow: "`** 6`",
    ast.Eq: "`==`",
    ast.NotEq: "`!=`",
    ast.Lt: "`<`",
    ast.Gt: "`>`",
    ast.LtE: "`<=`",
    ast.GtE: "`>=`",
    ast.And: "`and`",
    ast.Or: "`or`",
    ast.Not: "`not`",
    ast.In: "`in`",
    ast.NotIn: "`not in`",
    ast.keyword: "given by name",
}
PLAIN = (ast.Module, ast.Expr, ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.BinOp, ast.Add)
PLAIN += (ast.Sub, ast.UnaryOp, ast.USub, ast.Compare, ast.BoolOp, ast.Tuple, ast.FormattedValue)
PLAIN += (ast.expr_context, ast.arguments, ast.arg, ast.alias, ast.comprehension)


def unexplained(code, prose, own):
    nodes = list(ast.walk(ast.parse(code)))
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    in_ticks = set(re.findall(r"\w+", " ".join(re.findall(r"`(.+?)`", prose))))
    for node in nodes:
        if not isinstance(node, PLAIN) and SYNTAX.get(type(node), "never said") not in prose:
            yield type(node).__name__
        called = isinstance(node, ast.Call) and getattr(node.func, "id", None)
        if (name := getattr(node, "attr", called)) and name not in in_ticks | own:
            yield name


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_nothing_is_used_before_it_is_explained(name):
    earlier = (cell for each in BEFORE[name] for cell in notebook(each).cells)
    prose = "\n".join(cell.source for cell in earlier if cell.cell_type == "markdown")
    own, found, right = set(), [], solutions(name)
    for cell in notebook(name).cells:
        if cell.cell_type == "markdown":
            prose += "\n" + cell.source
        elif "jupyter" not in cell.metadata:  # Folded cells are not for reading.
            code = re.sub(r"lesson.check.*", "", cell.source) + right.get(exercise_in(cell), "")
            found += unexplained(code, prose, own)
    assert found == []


def test_a_surprise_is_found():
    assert set(unexplained("abs(3) % 2", "We use `round`.", set())) == {"abs", "Mod"}


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_cells_are_small_and_a_sentence_reads_each_result(name):
    cells = notebook(name).cells
    for cell, after in zip(cells, cells[1:], strict=False):
        if cell.cell_type == "code" and "jupyter" not in cell.metadata:
            assert len(cell.source.splitlines()) <= 22, cell.source
            if cell.outputs:
                assert after.cell_type == "markdown" and after.source[0] != "#", cell.source
            assert ("explorer" in tags(cell)) == ("interact(" in cell.source)


def test_each_lesson_leads_to_the_next_lab():
    for number, (name, following) in enumerate(zip(COURSE, COURSE[1:], strict=False)):
        assert notebook(name).cells[-1].source.endswith(f"→]({following}.ipynb)")
        assert f"**Lab {number + 1} of 10" in str(notebook(following).cells)
