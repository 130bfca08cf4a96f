"""What every source is: names of columns, and a way to make some of them a table in SQLite."""

from __future__ import annotations

import importlib
import re
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import Any

from ..names import Problem, listed, look_up

Progress = Callable[[float, float], None]  # how much is done, of how much; 0 where that is unknown


def quiet(done: float, total: float) -> None:
    """Shows no progress."""


@dataclass(frozen=True)
class Reading:
    """The options that say how a source is read."""

    table: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    no_quotes: bool = False
    multiline: bool = False
    no_header: bool = False
    decimal: str | None = None
    is_shared: bool = False  # among several sources, so that an option need not suit this one

    def __post_init__(self) -> None:
        if self.delimiter in ("tab", r"\t"):
            object.__setattr__(self, "delimiter", "\t")
        if self.delimiter is not None and not (
                isinstance(self.delimiter, str) and re.fullmatch(r'[^"\r\n\0]', self.delimiter)):
            raise Problem("The delimiter is one character, or the word tab.")
        if self.decimal not in (None, ",", "."):
            raise Problem("The decimal mark is a comma or a point.")
        try:
            "".encode(self.encoding or "utf-8")
        except (LookupError, TypeError, ValueError) as error:
            raise Problem(f"The encoding cannot be used: {error}.") from None

    def for_another(self) -> Reading:
        return replace(self, table=None, is_shared=True)


class Kind(Enum):
    INTEGER = "INTEGER"
    REAL = "REAL"
    TEXT = "TEXT"
    AS_STORED = "not examined"


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind = Kind.AS_STORED
    why_text: str | None = None  # names the first cell that is no number
    is_ambiguous: bool = False  # it would be numbers, if the decimal mark were known
    postgres_type: str | None = None
    texts: Sequence[str] | None = None  # the different ones, if it is text and they are not many
    is_boolean: bool = False  # a typed true or false, which is stored as 1 or 0

    @property
    def is_number(self) -> bool:
        return self.kind in (Kind.INTEGER, Kind.REAL)


@dataclass
class Table:
    name: str  # as SQL
    title: str
    columns: dict[str, Column]
    to_paste: str = "the sqlite3 shell, after .load sqlmetrics"  # where queries on it run unchanged
    notes: list[str] = field(default_factory=list)
    postgres_name: str | None = None
    is_filtered: bool = False  # the server has applied `where` already
    statements: list[str] = field(default_factory=list)  # the SQL that attached or joined it
    matched: str | None = None  # after a join, SQL that is false on the rows with no match


class Source(ABC):
    title: str
    columns: list[str]
    paths: Sequence[Path] = ()

    @abstractmethod
    def load(self, connection: sqlite3.Connection, name: str, columns: Sequence[str],
             progress: Progress = quiet, as_text: Collection[str] = (),
             where: str | None = None, as_names: Collection[str] = ()) -> Table:
        """Makes these columns, and those that `where` names, a table of the connection.

        Text in the columns `as_text` keeps its spelling, even where all of it is numbers. In those
        `as_names` it does so where the numbers are spelled as codes are, such as 3.9 and 3.10.
        """

    def named_in(self, sql: str | None) -> list[str]:
        """The columns that this SQL may read. One too many only costs time."""
        text = (sql or "").lower()
        return [name for name in self.columns
                if name.lower() in text or name.lower().replace('"', '""') in text]


class Unchosen(Problem):
    """A source has several tables or sheets."""


def choose(asked: str | None, names: Sequence[str], noun: str) -> str:
    """The table or sheet that was asked for, or else the only one."""
    if not names:
        raise Problem(f"There are no {noun}s.")
    if asked is None and len(names) > 1:
        raise Unchosen(f"Choose a {noun} with --table. The {noun}s are {listed(names)}.")
    return names[0] if asked is None else look_up(asked, names, noun)


def extra(module: str, name: str) -> Any:
    """Imports a library that only an extra of the package installs."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Problem(f"This source needs {module.partition('.')[0]}, which the extra "
                      f"sqlmetrics[{name}] installs ({error}).") from None
