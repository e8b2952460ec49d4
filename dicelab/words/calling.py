"""Calling a function that somebody else wrote."""

from collections.abc import Callable
from inspect import signature
from typing import TypeVar

Made = TypeVar("Made")


def call_with(function: Callable[..., Made], *offered: object) -> Made:
    """Give it as many of these as it takes, so that nobody must accept what they do not need."""
    parameters = signature(function).parameters.values()
    takes = [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return function(*offered[: len(takes)])
