"""The little of IPython, ipywidgets and anywidget that pages use.

The real ones would take longer to load than all of dicelab, and their controls need Jupyter's page.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, ClassVar, Self


class Trait:
    """An attribute that the page is told of when it changes."""

    def __init__(self, kind: type) -> None:
        self.kind = kind

    def tag(self, sync: bool) -> Self:
        return self

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, widget: "AnyWidget", owner: type) -> Any:
        return widget.state.get(self.name, self.kind())

    def __set__(self, widget: "AnyWidget", value: Any) -> None:
        if widget.state.get(self.name) != value:
            widget.state[self.name] = value
            widget.send_state(self.name)


class AnyWidget:
    kernel: ClassVar[Any]

    def __init__(self, **given: Any) -> None:
        traits = vars(type(self)).items()
        self.state = {name: it.kind() for name, it in traits if isinstance(it, Trait)} | given
        self.model_id = self.kernel.add(self)

    def on_msg(self, listener: Callable[..., None]) -> None:
        self.listener = listener

    def send(self, content: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self.kernel.tell(self, {"content": content}, buffers)

    def send_state(self, name: str) -> None:
        self.kernel.tell(self, {"state": {name: self.state[name]}})


@dataclass
class Stack:
    """A Tab or a box of panels, which the site shows one under another."""

    children: Sequence[object] = ()
    titles: Sequence[str] = ()


@dataclass
class Written:
    kind: str
    data: str


def install(shell: Any) -> None:
    modules: dict[str, dict[str, object]] = {
        "anywidget": {"AnyWidget": AnyWidget},
        "traitlets": {"Unicode": lambda: Trait(str), "Dict": lambda: Trait(dict)},
        "ipywidgets": dict.fromkeys(["Tab", "Accordion", "VBox", "HBox"], Stack),
        "IPython": {"get_ipython": lambda: shell},
        "IPython.core": {},
        "IPython.core.getipython": {"get_ipython": lambda: shell},
        "IPython.display": {
            "display": shell.display,
            "HTML": lambda data: Written("text/html", data),
            "Markdown": lambda data: Written("text/markdown", data),
            "Math": lambda data: Written("text/markdown", f"$${data.strip('$')}$$"),
        },
    }
    for name, members in modules.items():
        sys.modules[name] = module = ModuleType(name)
        vars(module).update(members)
        if "." in name:
            parent, _, child = name.rpartition(".")
            setattr(sys.modules[parent], child, module)
    # A lesson imports this for the code labs, and the site has none.
    vars(sys.modules["ipywidgets"])["interactive"] = None
