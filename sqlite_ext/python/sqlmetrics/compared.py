"""The columns whose drift is measured, read so that a value is the same on both sides."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from . import moved
from .columns import MOST_CODES, MOST_SEGMENTS, Holds, without
from .names import Problem, identifier, listed
from .ranges import as_typed
from .run import POSTGRES, Dialect
from .sides import Side, model_pairs
from .study import Study

ROWS_SAMPLED = 10_000
FEWEST_ROWS = 10  # on each side, to tell whether a column has moved
SINGLE_PRECISION = 2 ** -23


@dataclass(frozen=True)
class Cells:
    """A column on one side."""

    sql: str
    holds: Holds
    rows: str  # what follows FROM

    def comparable(self, dialect: Dialect) -> str:
        """A date as its number of days since 1970."""
        if self.holds is not Holds.DATES:
            return self.sql
        day = f"substr({self.sql}, 1, 10)"
        return (f"(CAST({day} AS date) - DATE '1970-01-01')" if dialect is POSTGRES
                else f"(julianday({day}) - 2440587.5)")

    def distinct(self, study: Study, most: int = MOST_SEGMENTS) -> list[str | float]:
        found = study.run.values(f"SELECT DISTINCT {self.sql} FROM {self.rows} LIMIT {most + 1}")
        return [value for value in found if value is not None]


@dataclass(frozen=True)
class Compared:
    name: str
    cells: Sequence[Cells]  # the earlier, and the new
    commonest: float | None  # a number that most of the earlier rows have

    @property
    def holds(self) -> Holds:
        return self.cells[0].holds

    def query(self, dialect: Dialect) -> str:
        commonest = None if self.commonest is None else f"as_number('{as_typed(self.commonest)}')"
        holds_numbers = self.holds is not Holds.NAMES
        earlier, new = (
            {name: f"{summary.function}({summary.arguments})" for name, summary in moved.summaries(
                cells.comparable(dialect), holds_numbers, commonest, is_new).items()}
            for cells, is_new in zip(self.cells, (False, True)))
        return moved.measures(self.name, earlier, self.cells[0].rows, new, self.cells[1].rows)


def columns_of(study: Study, sides: Sequence[Side]) -> Iterator[tuple[str, list[Cells]]]:
    holds = Holds.NAMES if study.task.name == "classes" else Holds.NUMBERS
    pairs = model_pairs(*sides)
    for models in pairs:
        yield models[1].name, [Cells(side.study.task.predicted(model), holds, side.rows(model))
                               for side, model in zip(sides, models)]
    # The time is bound to differ between periods, and a prediction has its row already.
    known = [model.name for _, model in pairs if model.prediction == identifier(model.name)]
    if study.timeline and not study.reference:
        known.append(study.timeline.column)
    # A log repeats each item for each model, and the repeats would make chance look like drift.
    firsts = pairs[0] if pairs else [
        next((model for model in side.study.task.models if side.has(model)), None)
        for side in sides]
    rows = [side.rows(model) for side, model in zip(sides, firsts)]
    for features in zip(*(side.study.rows.features for side in sides)):
        if features[1].column not in known:
            yield features[1].column, [Cells(identifier(feature.column), feature.holds, own)
                                       for own, feature in zip(rows, features)]


def with_the_same_digits(study: Study, earlier: Cells, new: Cells) -> list[Cells]:
    """A third may be 0.33333334 in one source and 0.3333333333 in the other. Where the values are
    few, many rows would then cross the edge of a bin together."""
    olds, news = (set(map(float, cells.distinct(study, MOST_CODES))) for cells in (earlier, new))
    if max(len(olds), len(news)) >= MOST_CODES:
        return [earlier, new]
    cases = " ".join(
        f"WHEN as_number('{value!r}') THEN as_number('{old!r}')"
        for value in sorted(news - olds) for old in sorted(olds - news)
        if (value % 1 or old % 1) and math.isclose(value, old, rel_tol=SINGLE_PRECISION))
    sql = f"CASE {new.sql} {cases} ELSE {new.sql} END" if cases else new.sql
    return [earlier, replace(new, sql=sql)]


def read_alike(study: Study, name: str, sides: Sequence[Cells]) -> list[Cells]:
    """Each source is read by what it holds, so one may have True or '7' and the other 1 or 7."""
    kinds, columns = {cells.holds for cells in sides}, study.rows.columns
    if kinds == {Holds.NUMBERS}:
        return with_the_same_digits(study, *sides)
    if kinds == {Holds.DATES}:
        return list(sides)
    values = [cells.distinct(study) for cells in sides]
    if not all(values):
        holds = sides[bool(values[1])].holds
        nothing = f"CAST(NULL AS {'double precision' if holds is Holds.NUMBERS else 'text'})"
        return [cells if found else Cells(nothing, holds, cells.rows)
                for cells, found in zip(sides, values)]
    every = {*values[0], *values[1]}
    if set(values[0]).isdisjoint(values[1]) and all(
            isinstance(columns.read(value, "as_label(?)"), int) for value in every):
        return [Cells(f"CAST(as_label({cells.sql}) AS text)", Holds.NAMES, cells.rows)
                for cells in sides]
    # A few fractions are codes, such as the version 3.9, if the other side has them among names.
    fractions = {repr(value) for value in every if isinstance(value, float) and value % 1}
    are_amounts = fractions and (len(fractions) > MOST_CODES or fractions.isdisjoint(every))
    if len(kinds) > 1 and (Holds.DATES in kinds or are_amounts):
        odd = [[value for value in found if not columns.is_number(value)] or found
               for found in values]
        raise Problem(
            f"{name!r} cannot be compared: the reference holds {sides[0].holds.name.lower()}, such "
            f"as {listed(odd[0][:3])}, and the new rows {sides[1].holds.name.lower()}, such as "
            f"{listed(odd[1][:3])}. Write them alike.")

    def as_names(cells: Cells, found: Sequence[str | float]) -> str:
        if cells.holds is Holds.NUMBERS and not fractions:
            return f"CAST(CAST({cells.sql} AS bigint) AS text)"
        names, text = list(map(str, found)), f"CAST({cells.sql} AS text)"
        text = without(text, columns.missing_among(names) if Holds.NUMBERS in kinds else [])
        if fractions or any(re.fullmatch(r"-?\d+\.0", str(value)) for value in every):
            return (f"CASE WHEN {text} LIKE '%.0' THEN substr({text}, 1, length({text}) - 2) "
                    f"ELSE {text} END")
        return text

    return [Cells(as_names(cells, found), Holds.NAMES, cells.rows)
            for cells, found in zip(sides, values)]


def commonest_in(study: Study, cells: Cells) -> float | None:
    """The number that over half of the rows have, as a sample of them shows it."""
    if cells.holds is not Holds.NUMBERS:
        return None
    [size] = study.run.values(f"SELECT count(*) FROM {cells.rows}")
    # A hash, since every nth row could fall in step with the rows' order.
    is_sampled = f"_rowid_ * 2654435761 % 4294967296 < {4294967296 * ROWS_SAMPLED // size}"
    top = study.run.fetch(
        f"SELECT value, 2 * count(*) > max(sum(count(*)) OVER (), {FEWEST_ROWS}) AS is_most "
        f"FROM (SELECT {cells.sql} AS value, {is_sampled} AS is_sampled FROM {cells.rows}) "
        "WHERE is_sampled AND value IS NOT NULL GROUP BY value ORDER BY count(*) DESC LIMIT 1")
    return top[0]["value"] if top and top[0]["is_most"] else None


def compared_columns(study: Study, sides: Sequence[Side]) -> dict[str, Compared]:
    columns: dict[str, Compared] = {}
    for name, cells in columns_of(study, sides):
        cells = read_alike(study, name, cells)
        name += " (the column)" * (name in columns)
        columns[name] = Compared(name, cells, commonest_in(study, cells[0]))
    return columns
