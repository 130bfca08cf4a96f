"""What a simulation gives, and how docs/error-rates.md shows it.

A simulation is a module of this package with a TITLE, which heads its section of the page, and a
function `tables`, which yields that section's tables.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scipy.stats import binom

CHANCE = 0.01  # that a rate which is just at its limit is called broken


@dataclass(frozen=True)
class Rate:
    """A share of `runs`, and the limits that the manual promises for it. The product gave NULL in
    `withheld` further runs.
    """

    share: float
    runs: int
    at_least: float = 0
    at_most: float = 1
    withheld: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[bool | None], **limits: float) -> "Rate":
        outcomes = list(outcomes)
        given = [outcome for outcome in outcomes if outcome is not None]
        return cls(sum(given) / max(len(given), 1), len(given),
                   withheld=len(outcomes) - len(given), **limits)

    @property
    def broken(self) -> bool:
        """Whether it misses a limit by more than so few runs can explain."""
        count = round(self.share * self.runs)
        return (binom.cdf(count, self.runs, self.at_least) < CHANCE
                or binom.sf(count - 1, self.runs, self.at_most) < CHANCE)

    def __str__(self) -> str:
        withheld = self.withheld / (self.runs + self.withheld)
        if withheld > 0.95:
            return "NULL"
        return f"{self.share:.0%}" + (f" ({withheld:.0%} NULL)" if withheld >= 0.05 else "")


Cell = Rate | str | tuple[Rate | str, ...]


def parts(cell: Cell) -> tuple[Rate | str, ...]:
    return cell if isinstance(cell, tuple) else (cell,)


@dataclass(frozen=True)
class Table:
    about: str
    header: list[str]
    rows: dict[str, list[Cell]]

    def broken(self) -> Iterator[str]:
        for name, cells in self.rows.items():
            for column, cell in zip(self.header[1:], cells, strict=True):
                if any(isinstance(part, Rate) and part.broken for part in parts(cell)):
                    yield f"{name}, with {column}"

    def __str__(self) -> str:
        rows = [self.header, ["---"] + ["---:"] * (len(self.header) - 1)]
        rows += [[name, *("; ".join(map(str, parts(cell))) for cell in cells)]
                 for name, cells in self.rows.items()]
        about = textwrap.fill(" ".join(self.about.split()), 100, break_on_hyphens=False)
        return "\n".join([about, "", *(f"| {' | '.join(row)} |" for row in rows)])


def with_section(page: str, title: str, tables: Iterable[Table]) -> str:
    """The page with that section rewritten, or added at its end."""
    introduction, *sections = re.split(r"^## ", page, flags=re.MULTILINE)
    by_title = {section.partition("\n")[0]: section for section in sections}
    by_title[title] = "\n\n".join([title, *map(str, tables)])
    return "\n\n## ".join(text.strip() for text in [introduction, *by_title.values()]) + "\n"
