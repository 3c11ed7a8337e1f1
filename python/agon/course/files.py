"""Finds things in a student's files, and in the course's own."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import Any


def load(module: str) -> ModuleType:
    """Imports one of the course's own modules."""
    if not importlib.util.find_spec(module):
        sys.exit(f"the course's {module} is not in {Path.cwd()}: name a folder that has it with --board")
    return importlib.import_module(module)


def find(modules: list[str], names: list[str]) -> Any:
    """The first of these names that one of the modules has. The earlier modules come first."""
    for module in filter(importlib.util.find_spec, modules):
        for name in names:
            if found := getattr(importlib.import_module(module), name, None):
                return found
    sys.exit(f"there is no {' or '.join(names)} in {'.py or '.join(dict.fromkeys(modules))}.py in {Path.cwd()}")
