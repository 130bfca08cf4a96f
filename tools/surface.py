"""The released surface: what users' queries and databases refer to by name."""

import re
from collections.abc import Sequence

from tools.install_script import install_script, named, overloads, result_type
from tools.project import ROOT, Function

SURFACE_FILE = ROOT / "tests/surface.txt"
HEADER = "# `make generate` adds lines. Once a line is released, it must not change or go.\n"


def surface(functions: Sequence[Function]) -> set[str]:
    """Signatures with PostgreSQL's types, which also fix SQLite's, and C symbols."""
    lines = {f"{'aggregate' if function.state else 'function'} {function.name}"
             f"({named(form, types)}) -> {result_type(function, form, types)}".replace('"', "")
             for function in functions for form in function.forms for types in overloads(form)}
    symbols = re.findall(r"\bsqlmetrics_(?!version\b)\w+", install_script(functions))
    return lines | {f"symbol {symbol}" for symbol in symbols}


def listed_surface() -> set[str]:
    return set(SURFACE_FILE.read_text().splitlines()[1:])


def extended_list(functions: Sequence[Function]) -> str:
    return HEADER + "".join(f"{line}\n" for line in sorted(listed_surface() | surface(functions)))
