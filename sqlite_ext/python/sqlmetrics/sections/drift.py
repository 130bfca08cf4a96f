"""Which of the predictions and the segment columns have moved. moved.py has the rule."""

from __future__ import annotations

from collections.abc import Sequence

from .. import figures, moved
from ..columns import Holds
from ..compared import FEWEST_ROWS, Compared, compared_columns
from ..names import Problem, listed
from ..ranges import as_typed
from ..run import Row, nested
from ..section import Field, Grid, Section
from ..sides import Side, sides_of
from ..study import Study
from .part import Part

MOST_NAMED = 3
COUNTS_ROWS = ("Drift's test counts rows: it allows for neither weights nor clusters, so a column "
               "that is the same throughout a cluster is called moved too readily.")
TESTS = {"values": ["p_value", "share_p_value"], "other values": ["others_p_value"],
         "missing rate": ["missing_p_value"]}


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
    columns = compared_columns(study, sides)
    if not columns:
        return []
    if study.rows.cluster:
        study.notes.append(COUNTS_ROWS)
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
    return " ".join(filter(None, [f"Each column in {sides[1].words}, against {sides[0].words}.",
                                  source, moved.RULE]))


PART = Part(make, prepare=prepare, needs_truth=False)
