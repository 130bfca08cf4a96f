"""Which of the predictions and the segment columns have moved. moved.py has the rule."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .. import figures, moved
from ..columns import MOST_SEGMENTS, Holds, without
from ..names import Problem, identifier, listed
from ..ranges import as_typed
from ..run import POSTGRES, Dialect, Row, nested
from ..section import Field, Grid, Section, number_field
from ..sides import Side, model_pairs, sides_of
from ..study import Study
from .part import Part

ROWS_SAMPLED = 10_000
FEWEST_ROWS = 10  # on each side, for chi-squared
MOST_NAMED = 3
TESTS = {"values": ["p_value", "share_p_value"], "other values": ["others_p_value"],
         "missing rate": ["missing_p_value"]}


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

    def distinct(self, study: Study) -> list[str | float]:
        found = study.run.values(
            f"SELECT DISTINCT {self.sql} FROM {self.rows} LIMIT {MOST_SEGMENTS + 1}")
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
    for features in zip(*(side.study.rows.features for side in sides)):
        if features[1].column not in known:
            yield features[1].column, [Cells(identifier(feature.column), feature.holds, side.rows())
                                       for side, feature in zip(sides, features)]


def read_alike(study: Study, name: str, sides: Sequence[Cells]) -> list[Cells]:
    """Each source is read by what it holds, so one may have True or '7' where the other has 1 or 7.
    """
    kinds, columns = {cells.holds for cells in sides}, study.rows.columns
    if Holds.NAMES not in kinds and len(kinds) == 1:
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
    if len(kinds) > 1 and (Holds.DATES in kinds or any(
            isinstance(value, float) and value % 1 for value in every)):
        odd = [[value for value in found if not columns.is_number(value)] or found
               for found in values]
        raise Problem(
            f"{name!r} cannot be compared: the reference holds {sides[0].holds.name.lower()}, such "
            f"as {listed(odd[0][:3])}, and the new rows {sides[1].holds.name.lower()}, such as "
            f"{listed(odd[1][:3])}. Write them alike.")

    def as_names(cells: Cells, found: Sequence[str | float]) -> str:
        if cells.holds is Holds.NUMBERS:
            return f"CAST(CAST({cells.sql} AS bigint) AS text)"
        names, text = list(map(str, found)), f"CAST({cells.sql} AS text)"
        text = without(text, columns.missing_among(names) if Holds.NUMBERS in kinds else [])
        if any(re.fullmatch(r"-?\d+\.0", str(value)) for value in every):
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
    is_sampled = f"_rowid_ * 2654435761 % 4294967296 < {4294967296 * ROWS_SAMPLED // size}"
    top = study.run.fetch(
        f"SELECT value, 2 * count(*) > sum(count(*)) OVER () AS is_most FROM (SELECT {cells.sql} "
        f"AS value, {is_sampled} AS is_sampled FROM {cells.rows}) WHERE is_sampled "
        "AND value IS NOT NULL GROUP BY value ORDER BY count(*) DESC LIMIT 1")
    return top[0]["value"] if top and top[0]["is_most"] else None


def from_to(row: Row, key: str, show: figures.Format) -> str:
    return f"{show(row[f'reference_{key}'])} to {show(row[key])}"


def most_changed_name(study: Study, column: Compared, row: Row) -> str:
    earlier, new = (f"SELECT {cells.sql} AS name, {place} AS is_new FROM {cells.rows}"
                    for place, cells in enumerate(column.cells))
    before = f"sum(1 - is_new) / {row['reference_n']:.1f}"
    after = f"sum(is_new) / {row['n']:.1f}"
    study.run.step("Finding the category that moved most")
    [top] = study.run(
        f"SELECT name, {before} AS reference_share, {after} AS share\n"
        f"FROM {nested(f'{earlier} UNION ALL {new}')} AS sides WHERE name IS NOT NULL\n"
        f"GROUP BY name ORDER BY abs({after} - {before}) DESC, name LIMIT 1")
    return f"share of {listed([top['name']])} from {from_to(top, 'share', figures.percent)}"


def how_it_moved(study: Study, column: Compared, row: Row) -> str:
    if row["moved_in"] == "missing rate":
        return f"missing from {from_to(row, 'missing_rate', figures.percent)}"
    if row["moved_in"] == "other values":
        before, after = (figures.amount(row[f"others_{key}"]) for key in ("reference_mean", "mean"))
        return f"mean of all but the {as_typed(column.commonest or 0)}s from {before} to {after}"
    if column.holds is Holds.NAMES:
        return most_changed_name(study, column, row)
    if column.holds is Holds.DATES:
        days = row["mean"] - row["reference_mean"]
        return f"{abs(days):,.0f} days {'later' if days > 0 else 'earlier'} on average"
    if row["mean"] is None or row["reference_mean"] is None or (
            2 * abs(row["mean"] - row["reference_mean"]) < row["wasserstein_distance"]):
        return "spread or shape"
    return f"mean from {from_to(row, 'mean', figures.amount)}"


def what_has_moved(sides: Sequence[Side], rows: Sequence[Row], how: dict[str, str]) -> str:
    start = f"From {sides[0].words} to {sides[1].words}"
    if not how:
        tried = repr(rows[0]["column"]) if len(rows) == 1 else f"any of the {len(rows)} columns"
        few = min(max(row[key] for row in rows) for key in ("reference_n", "n"))
        if few < FEWEST_ROWS:
            return f"{start}, there are too few rows to tell whether anything has moved."
        return (f"{start}, no move that is both large and beyond chance is seen in {tried}"
                + (f", though {few:,.0f} rows can show only a very large one." if few < 100
                   else "."))
    named = [f"{name!r} ({words})" for name, words in list(how.items())[:MOST_NAMED]]
    more = [f"{len(how) - len(named)} more"] * (len(how) > len(named))
    return f"{start}, {figures.in_a_list(named + more)} {'have' if len(how) > 1 else 'has'} moved."


def grid(rows: Sequence[Row], how: dict[str, str]) -> Grid:
    """A column that has moved shows the figures that decided it."""
    def name(row: Row) -> str:
        return f"{row['column']}: {how[row['column']]}" if row["moved"] else str(row["column"])

    def psi(row: Row) -> str:
        text = figures.decimals(row["others_psi" if row["moved_in"] == "other values" else "psi"])
        if row["net_psi"] is None or row["moved"] or row["psi"] < moved.LARGE_PSI:
            return text
        return f"{text}, net {figures.decimals(max(row['net_psi'], 0))}"

    def p_value(row: Row) -> str:
        tests = TESTS.get(row["moved_in"], ["p_value"])
        return figures.p_value(min((row[key] for key in tests if row[key] is not None),
                                   default=None))

    fields = [Field("Column", name), Field("PSI", psi), Field("p-value", p_value)]
    if any(row["missing_rate"] or row["reference_missing_rate"] for row in rows):
        fields.append(Field("Missing", lambda row: from_to(row, "missing_rate", figures.percent)))
    return Grid(fields, [("", rows)], mark=lambda row: "moved" if row["moved"] else "")


def prepare(study: Study) -> None:
    """The rows are read several times, and sampled by their rowid."""
    study.rows.is_costly |= study.request.spares_truth


def make(study: Study) -> list[Section]:
    sides = sides_of(study)
    if not sides:
        if study.timeline and not study.has_truth:
            raise Problem("No row has both a truth and a prediction, and all are in one "
                          f"{study.timeline.unit.name}, so there is no drift to report either.")
        return []
    study.run.step("Measuring drift")
    columns: dict[str, Compared] = {}
    for name, cells in columns_of(study, sides):
        cells = read_alike(study, name, cells)
        name += " (the column)" * (name in columns)
        columns[name] = Compared(name, cells, commonest_in(study, cells[0]))
    if not columns:
        return []
    study.run.store(study.table("drift"), [column.query for column in columns.values()])
    rows = study.run(moved.verdicts(study.table("drift")))
    for row in rows:
        row["moved"] = bool(row["moved"])
    how = {row["column"]: how_it_moved(study, columns[row["column"]], row)
           for row in rows if row["moved"]}
    return [Section(
        "Drift", lead(study, sides), {"drift": rows}, [what_has_moved(sides, rows, how)],
        grids=[grid(rows, how)],
        key="PSI, the population stability index, is 0 for the same distribution, and 0.25 after a "
            "shift of half a standard deviation. Drift is a reason to look at the model, and no "
            "proof that it has got worse.")]


def lead(study: Study, sides: Sequence[Side]) -> str:
    source = (f"The reference is {study.reference.rows.table.title}." if study.reference
              else "" if study.has_truth or not study.timeline else study.timeline.zone)
    counted = ("Drift's test counts rows: it allows for neither weights nor clusters, so a column "
               "that is the same throughout a cluster is called moved too readily."
               if study.rows.cluster else "")
    return " ".join(filter(None, [f"Each column in {sides[1].words}, against {sides[0].words}.",
                                  source, moved.RULE, counted]))


PART = Part(make, prepare=prepare, needs_truth=False)
