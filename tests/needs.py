"""Programs that only some tests need."""

import os
import shutil

import pytest


def need(program):
    """Skips without it, except in CI, which must install it."""
    if not (found := shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} was not found.")
    return found
