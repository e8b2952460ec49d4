"""An exercise whose answer is a function, tried on several inputs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dicelab.exercises.calling import Stopped, call, must_end, require_function, written_call
from dicelab.exercises.comparing import as_code, same
from dicelab.questions.feedback import Feedback
from dicelab.questions.parts import Exercise
from dicelab.questions.python_values import one_value
from dicelab.words.plain import is_number, plain


@dataclass(frozen=True)
class Function(Exercise):
    """It must agree with `right` on all `cases`. `mistakes` maps a reply to a wrong function."""

    right: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    def check(self, name: str, given: Any) -> Feedback:
        require_function(name, given, len(self.cases[0]))
        results: list[Any] = []
        try:
            for case in self.cases:
                with must_end(name, given, case):
                    result = call(name, given, case)
                results.append(result if isinstance(self.right(*case), list) else one_value(result))
        except Stopped as stopped:
            return self._first_miss(name, results) or stopped.feedback
        right = Feedback(
            "right", f"Yes! `{name}` works for all {len(results)} inputs that I tried."
        )
        return self._first_miss(name, results) or right

    def _first_miss(self, name: str, results: list[Any]) -> Feedback | None:
        for case, got in zip(self.cases, results, strict=False):
            if not same(got, wanted := self.right(*case)):
                miss = f"gave `{as_code(got)}`, but it should give `{as_code(wanted)}`."
                why = self._likely_mistake(results, plain(got), wanted)
                return Feedback("wrong", f"{written_call(name, case)} {miss} {why}".strip())
        return None

    def _likely_mistake(self, results: list[Any], got: Any, wanted: Any) -> str:
        tried = list(zip(self.cases, results, strict=False))
        for reply, wrong in self.mistakes.items():
            if all(same(result, wrong(*case)) for case, result in tried):
                return reply
        if len(results) > 1 and all(same(result, got) for result in results):
            return "It gives that whatever goes in. Use the names from its `def` line inside it."
        if isinstance(got, str) and is_number(wanted):
            return "That is text. Give back a plain number."
        if is_number(wanted) and wanted % 1 and same(got, wanted, within=0.05):
            return "That is close. Do not round it."
        return ""
