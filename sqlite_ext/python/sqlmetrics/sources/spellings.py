"""What the way that a column's numbers are written shows, though no cell shows it by itself."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from ..names import listed

MOST_CODES = 100
CODE = re.compile(r"\d+\.(\d+)")
# These search many cells at once, as `as_lines` gives them.
GROUPING_POINT = re.compile(r"\n *([-+−]?[1-9]\d{0,2}\.\d{3}(?![\deE.,]).*)")
DECIMAL_POINT = re.compile(r"(?<![\d.])(?:0?|\d{4,})\.|\.(?!\d{3}(?![\deE]))")
NO_POINT = re.compile(r"\n([^.\n]*\d[^.\n]*|.*,.*)(?=\n)")


def as_lines(texts: Iterable[str]) -> str:
    """With a line end on both sides of each."""
    return "\n" + "\n".join(texts) + "\n"


def are_dotted_codes(texts: Collection[str]) -> bool:
    """Such as the versions 3.9 and 3.10. Amounts have no last zeros, or equally many digits."""
    if len(texts) > MOST_CODES:
        return False
    fractions = [found[1] for found in map(CODE.fullmatch, texts) if found]
    return (len(set(map(len, fractions))) > 1
            and any(digits.endswith("0") and int(digits) for digits in fractions))


def about_ambiguous(what: str) -> str:
    return (f"{what} may mark decimals or thousands. Say which mark is the decimal one: "
            "--decimal , or --decimal .")


class Points:
    """Where every point has three digits after it, 1.200 beside 950 or 10,5 may well be 1200."""

    def __init__(self) -> None:
        self.are_decimal = False
        self.with_point: str | None = None
        self.without_point: str | None = None

    def watch(self, lines: str) -> Points:
        if self.are_decimal:
            return self
        if "." in lines:
            self.are_decimal = bool(DECIMAL_POINT.search(lines))
            if not self.with_point and (found := GROUPING_POINT.search(lines)):
                self.with_point = found[1]
        if not self.without_point and (found := NO_POINT.search(lines)):
            self.without_point = found[1]
        return self

    def doubt(self) -> str | None:
        if self.are_decimal or not (self.with_point and self.without_point):
            return None
        return about_ambiguous(f"beside {listed([self.without_point])}, "
                               f"the point in {listed([self.with_point])}")
