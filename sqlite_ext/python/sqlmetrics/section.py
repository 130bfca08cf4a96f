"""What a report is made of. The renderers see only this, and so know no task."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from . import figures
from .run import Row

MISSING = "(missing)"


@dataclass(frozen=True)
class Field:
    """A table's column."""

    title: str
    text: Callable[[Row], str]
    is_code: bool = False  # SQL, set under the row's name


def name_field(title: str, key: str) -> Field:
    return Field(title, lambda row: MISSING if row[key] is None else str(row[key]))


def number_field(title: str, key: str, show: figures.Format = figures.decimals) -> Field:
    return Field(title, lambda row: show(row[key]))


def interval_field(lower: str, upper: str, show: figures.Format = figures.decimals) -> Field:
    return Field("95% interval", lambda row: figures.interval(row[lower], row[upper], show))


@dataclass
class Grid:
    """A table. Its first field names the row, and its rows come in groups with a heading or ""."""

    fields: Sequence[Field]
    groups: Sequence[tuple[str, Sequence[Row]]]
    caption: str = ""
    mark: Callable[[Row], str] = lambda row: ""  # a word for a row that needs attention
    is_unsure: Callable[[Row], bool] = lambda row: False


class Card(NamedTuple):
    title: str
    value: str
    remark: str = ""


class Picture(NamedTuple):
    svg: str | None
    caption: str = ""
    title: str = ""  # where the picture has none of its own


@dataclass
class Section:
    title: str
    lead: str = ""  # how to read it
    data: dict[str, list[Row]] = field(default_factory=dict)  # by its key in the JSON
    findings: list[str] = field(default_factory=list)  # sentences, the most important first
    cards: list[tuple[str, list[Card]]] = field(default_factory=list)  # each set has a heading
    grids: list[Grid] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    key: str = ""  # what the terms mean, below the rest
    in_terminal: bool = True
    passed: bool = True  # False makes the exit status 3
