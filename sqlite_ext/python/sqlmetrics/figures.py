"""Numbers as the report's tables and sentences show them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Optional

Format = Callable[[Optional[float]], str]
UNDEFINED = "n/a"


def count(value: float | None) -> str:
    return amount(value) if value is None or (value % 1 and value < 100) else f"{value:,.0f}"


def decimals(value: float | None) -> str:
    """Three, or up to six where fewer would turn a value into 0 or 1."""
    if value is None:
        return UNDEFINED
    places = next((places for places in range(3, 7) if round(value, places) not in (0, 1)), 3)
    return f"{round(value, places) + 0.0:.{places}f}"  # adding 0 drops the sign of -0


def amount(value: float | None) -> str:
    """Four significant digits, for what has the data's own unit."""
    if value is None or value == 0 or not 1e-4 <= abs(value) < 1e12:
        return UNDEFINED if value is None else f"{value:.4g}"
    places = 3 - math.floor(math.log10(abs(value)))
    return f"{value:,.{max(0, places - (abs(value) < 1))}f}"


def percent(value: float | None) -> str:
    if value is None:
        return UNDEFINED
    return "over 99.9%" if 0.999 < value < 1 else f"{value * 100:.3g}%"


def p_value(value: float | None) -> str:
    return "< 0.001" if value is not None and value < 0.001 else decimals(value)


def interval(lower: float | None, upper: float | None, show: Format = decimals) -> str:
    return UNDEFINED if lower is None else f"{show(lower)} to {show(upper)}"


def in_a_list(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
