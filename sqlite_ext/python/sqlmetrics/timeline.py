"""Divides the rows into days, weeks or months."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from .days import ISO_DAY, DayReader
from .names import Problem
from .options import EVERY
from .run import POSTGRES, SQLITE, Dialect, written

if TYPE_CHECKING:
    from .rows import Rows

FEWEST_PERIODS, MOST_PERIODS = 5, 60  # for a unit that is chosen by itself
SHORTEST_MONTH = 28


@dataclass(frozen=True)
class Unit:
    """Its periods are numbered, with no gaps."""

    name: str
    number: Callable[[date], int]
    start: Callable[[int], date]
    in_sqlite: str  # from a day to its period's first
    words: str  # for a period, from its first day

    def sql(self, day: str, dialect: Dialect) -> str:
        if dialect is POSTGRES and self.name != "day":
            return f"to_char(date_trunc('{self.name}', CAST({day} AS timestamp)), {ISO_DAY})"
        return self.in_sqlite.format(day)


# The day that has the number 1 was a Monday.
UNITS = {unit.name: unit for unit in (
    Unit("day", date.toordinal, date.fromordinal, "{}", "{}"),
    Unit("week", lambda day: (day.toordinal() - 1) // 7,
         lambda week: date.fromordinal(7 * week + 1), "date({}, '-6 days', 'weekday 1')",
         "the week of {}"),
    Unit("month", lambda day: 12 * day.year + day.month - 1,
         lambda month: date(month // 12, month % 12 + 1, 1), "date({}, 'start of month')",
         "the month of {}"))}


def unit_for(days: Sequence[date]) -> Unit:
    """The finest that gives a useful number of periods, even where a stray date lies far off."""
    periods = {unit: {unit.number(day) for day in days} for unit in UNITS.values()}
    fitting = [unit for unit, found in periods.items()
               if FEWEST_PERIODS <= len(found) <= MOST_PERIODS]
    if not fitting:
        return UNITS["day" if len(days) < FEWEST_PERIODS else "month"]
    finest = next((unit for unit in fitting
                   if max(periods[unit]) - min(periods[unit]) < MOST_PERIODS), fitting[-1])
    # Rows that come once a month are months, though they also fall in as many weeks.
    return [unit for unit in fitting if len(periods[unit]) == len(periods[finest])][-1]


def ends_early(unit: Unit, days: Sequence[date]) -> bool:
    """Whether the last period stops before the day that others reach, as on a Tuesday."""
    def days_into_period(day: date) -> int:
        return min((day - unit.start(unit.number(day))).days, SHORTEST_MONTH - 1)

    return bool(days) and days_into_period(max(days)) < max(map(days_into_period, days))


class Timeline:
    """Adds each row's period to the rows, as the ISO text of its first day."""

    def __init__(self, rows: Rows, column: str) -> None:
        days = DayReader(rows.columns, column, f"{rows.prefix}_dates").read()
        counts = {row["day"]: row["n"] for row in rows.run.fetch(
            f"SELECT {written(days.sql, SQLITE)} AS day, count(*) AS n "
            f"FROM {rows.columns.source} GROUP BY 1")}
        if undated := counts.pop(None, 0):
            rows.notes.append(f"Rows with no time in {column!r} are in no period: {undated:,} of "
                              f"{undated + sum(counts.values()):,}.")
        dates = list(map(date.fromisoformat, counts))
        every = rows.request.one(EVERY) or "month" * days.are_months
        self.unit = UNITS[every.lower()] if every else unit_for(dates)
        if days.are_months and self.unit.name != "month":
            raise Problem(f"{column!r} holds only months, so it cannot be divided by {every}.")
        self.column, self.zone = column, days.zone
        self.numbers = sorted(set(map(self.unit.number, dates)))
        self.periods = list(map(self.period, self.numbers))  # those that have rows
        self.cell = rows.add(
            "period", lambda dialect: self.unit.sql(written(days.sql, dialect), dialect))
        rows.is_costly = True
        self.is_unfinished = ends_early(self.unit, dates)

    def period(self, number: int) -> str:
        return self.unit.start(number).isoformat()

    @property
    def gaps(self) -> list[range]:
        """The numbers of each run of periods that have no rows."""
        return [range(before + 1, after) for before, after in zip(self.numbers, self.numbers[1:])
                if after > before + 1]
