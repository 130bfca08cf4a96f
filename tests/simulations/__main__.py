"""Runs the named simulations, or all of them, and rewrites their sections of docs/error-rates.md.
Fails if a promise is broken.
"""

import sys
from importlib import import_module
from pathlib import Path

from tests.simulations.page import with_section

HERE = Path(__file__).parent
PAGE = HERE.parents[1] / "docs/error-rates.md"


def main(names: list[str]) -> None:
    broken = []
    for name in names or sorted(path.stem for path in HERE.glob("[a-z]*.py")):
        simulation = import_module(f"tests.simulations.{name}")
        if not names and not hasattr(simulation, "tables"):
            continue
        tables = []
        for table in simulation.tables():
            print(table, end="\n\n", flush=True)
            tables.append(table)
            broken += table.broken()
        PAGE.write_text(with_section(PAGE.read_text("utf-8"), simulation.TITLE, tables), "utf-8")
    if broken:
        sys.exit("\n  ".join(["A promise is broken for:", *broken]))


if __name__ == "__main__":
    main(sys.argv[1:])
