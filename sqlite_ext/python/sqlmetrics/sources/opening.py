"""Tells what kind of source the user has given, by its content rather than its name."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from ..names import Problem
from .arrow import ArrowTable, Parquet
from .copied import CopiedSource
from .decoding import TextFile
from .files import STANDARD_INPUT, File
from .frames import PandasFrame, PolarsFrame
from .json_lines import JsonLines
from .parts import Constants, Part, Parts, files_in
from .postgres import PostgresTable
from .source import Reading, Source
from .sqlite_file import SIGNATURE, SqliteTable

SECRET = r"(?is)://.*|:.*@.*|password\s*=.*"  # the rest of a URL or the like, even a mistyped one
UNREADABLE = {b"\xd0\xcf\x11\xe0": "an old or encrypted workbook. Save it as .xlsx or CSV",
              b"ARROW1": "an Arrow file. Save it as Parquet",
              **dict.fromkeys([b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"],
                              "compressed, but not by gzip. Unpack it")}
# An object at the start, or a whole one on a later line, so that what is above it can be named.
JSON_OBJECT = re.compile(r'(?m)\A\s*(\[\s*)?\{\s*["}]|^\{"[^"].*\}\s*$')
TEXT_OPTIONS = ("encoding", "delimiter", "no_quotes", "multiline", "no_header", "decimal")


def open_source(data: Any, reading: Reading = Reading(), expected: Collection[str] = ()) -> Source:
    """Opens a path, "-", a folder, a URL, a list of paths, or a pandas, Polars or Arrow table.

    The names of columns that are `expected` help to find a header that has a title above it.
    """
    if isinstance(data, (str, os.PathLike)):
        data = [data]
    if not isinstance(data, (list, tuple)):
        return open_frame(data, reading)
    if not data or not all(isinstance(place, (str, os.PathLike)) for place in data):
        raise Problem("A list of sources must hold one or more paths.")
    places = list(map(os.fspath, data))
    if len(places) > 1 or os.path.isdir(places[0]):
        return open_parts(places, reading, expected)
    place, reading = without_table(places[0], reading)
    if re.match(r"postgres(ql)?://", place):
        allow(reading, "PostgreSQL", "table")
        return PostgresTable(place, reading)
    return open_file(existing(place), reading, expected)


def without_table(place: str, reading: Reading) -> tuple[str, Reading]:
    """PLACE#NAME names a table or sheet, for where --table is taken by another source."""
    before, mark, table = place.rpartition("#")
    is_url = "://" in before and "@" not in table and "password=" not in place
    if mark and not os.path.exists(place) and (is_url or os.path.exists(before)):
        return before, replace(reading, table=table)
    return place, reading


def existing(place: str) -> File:
    if place == STANDARD_INPUT or os.path.exists(place):
        return File(place)
    if re.search(SECRET, place):
        raise Problem("A source must be files, or one URL that starts with postgresql://.")
    raise Problem(f"There is no file {place!r}.")


def allow(reading: Reading, kind: str, *options: str) -> None:
    """Refuses an option that would do nothing for this kind of source."""
    for option in ("table", *TEXT_OPTIONS):
        if getattr(reading, option) and option not in options and not reading.is_shared:
            raise Problem(f"--{option.replace('_', '-')} does not apply to {kind}.")


def open_frame(data: Any, reading: Reading) -> Source:
    allow(reading, "a table in memory", "decimal")
    classes = {(each.__module__.partition(".")[0], each.__name__) for each in type(data).__mro__}
    if ("pandas", "DataFrame") in classes:
        return PandasFrame(data, reading)
    if classes & {("polars", "DataFrame"), ("polars", "LazyFrame")}:
        return PolarsFrame(data, reading)
    if hasattr(data, "__arrow_c_stream__") or ("pyarrow", "Table") in classes:
        return ArrowTable(data, reading)
    raise Problem("The data must be a path, a list of paths, a postgresql:// URL, or a pandas, "
                  f"Polars or Arrow table, not {type(data).__name__}.")


def open_file(file: File, reading: Reading, expected: Collection[str]) -> Source:
    """Each format's library is imported only once it is needed, since they take long to load."""
    start = file.start(len(SIGNATURE))
    for signature, what in UNREADABLE.items():
        if start.startswith(signature):
            raise Problem(f"{file.name} is {what}.")
    if start == SIGNATURE:
        allow(reading, "a SQLite file", "table")
        return SqliteTable(file, reading)
    if start.startswith(b"PAR1"):
        allow(reading, "a Parquet file", "decimal")
        return Parquet(file, reading)
    if start.startswith(b"PK\3\4"):
        from .workbook import Workbook
        allow(reading, "a workbook", "table", "no_header", "decimal")
        return Workbook(file, reading, expected)

    text = TextFile(file, reading.encoding)
    with text.lines() as (lines, _):
        is_json = JSON_OBJECT.search("".join(islice(lines, 10)))
    if is_json and not reading.delimiter:
        allow(reading, "JSON Lines", "encoding", "decimal")
        return JsonLines(text, reading)
    from .delimited import Delimited
    allow(reading, "a text file", *TEXT_OPTIONS)
    return Delimited(text, reading, expected)


def open_parts(places: Sequence[str], reading: Reading, expected: Collection[str]) -> Source:
    parts = []
    for place in places:
        found: list[tuple[str, Constants]] = (list(files_in(Path(place))) if os.path.isdir(place)
                                              else [(place, {})])
        for path, constants in found:
            source = open_file(existing(path), reading, expected)
            if not isinstance(source, CopiedSource):
                raise Problem(f"{path} is a SQLite file, so it cannot be one of several.")
            parts.append(Part(source, constants))
    if not parts:
        raise Problem(f"The folder {places[0]!r} holds no files with rows.")
    first = Path(places[0]).resolve().name
    return Parts(first if len(places) == 1 else f"{first} and {len(places) - 1} more", parts)
