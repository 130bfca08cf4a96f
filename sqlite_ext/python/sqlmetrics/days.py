"""Writes the SQL that gives each row's day, as ISO text, from a column of dates or times.

A time is its clock, such as 23:30:00, and what stands around that. The clock varies from row to
row, but the rest has about as many spellings as there are days. So those are read here, once each,
and SQL looks them up. The clock matters only where an offset from UTC may move a row to another
day.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, NoReturn

from .columns import Columns, as_name, without
from .dates import Unreadable, days_of, is_month
from .names import Problem, identifier, listed, literal
from .options import WHERE
from .run import POSTGRES, SQLITE, Dialect, Sql, written

DIGITS = "0123456789"
CLOCK = "|"  # stands for it in a spelling
MOST_SPELLINGS = 100_000
ISO_DAY = "'YYYY-MM-DD'"
AFTER_THE_CLOCK = re.compile(
    r"""(?ix) \s* (?:(?P<half>[ap])\.?m\b\.? \s*)?
    (?:(?P<zone>[a-z]{1,5}(?![a-z])|[a-z]+/[\w/]+) \s*)?
    (?:(?P<sign>[-+−])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d)(?::\d\d)?)? \s*)?
    (?:(?:\(.*\)|\[.*\]|[a-z]{1,5}) \s*)? (?P<year>\d{4})?""")
# How to give these a clock that stands apart: 20250106T2330, and a web server's 06/Jan/2025:23:30.
MENDS = {
    r"\d{8}T\d{4}": "substr({0}, 9, 1) = 'T' THEN substr({0}, 1, 11) || ':' || substr({0}, 12)",
    r"\d\d/\w{3}/\d{4}:":
        "substr({0}, 12, 1) = ':' THEN substr({0}, 1, 11) || ' ' || substr({0}, 13)"}
IN_UTC = "A day ends at midnight UTC."
AS_WRITTEN = "Dates and times are taken as written, so a day ends at midnight in their time zone."


class Days(NamedTuple):
    sql: Sql
    zone: str  # a sentence that says when a day ends
    are_months: bool = False  # each is only the first day of the month that was written


class Count(NamedTuple):
    """A way to count time, and the range in which a number can be nothing else."""

    lowest: float
    highest: float
    seconds: str  # SQL for Unix seconds


# From 1973 to 2103. These ranges leave out a spreadsheet's day numbers, whose first day varies.
COUNTS = (*(Count(1e8 * scale, 4.2e9 * scale, f"{{}} / {scale}.0")
            for scale in (1, 10 ** 3, 10 ** 6, 10 ** 9)),
          Count(2.4e6, 2.5e6, "({} - 2440587.5) * 86400"))  # SQLite's Julian days


def shifted(day: str, minutes: str, dialect: Dialect) -> str:
    if dialect is POSTGRES:
        return f"to_char(CAST({day} AS date) + ({minutes}) * interval '1 minute', {ISO_DAY})"
    return f"date({day}, ({minutes}) || ' minutes')"


class DayReader:
    def __init__(self, columns: Columns, column: str, lookup: str) -> None:
        """`lookup` is a name for the table of spellings, should one be needed."""
        self.columns, self.column, self.lookup = columns, column, lookup
        self.text = as_name(column)

    def refuse(self, cell: object, fault: str) -> NoReturn:
        raise Problem(
            f"In the time column {self.column!r}, {listed([cell])} {fault}. Write dates as "
            "2025-01-31, with or without a time, or as Unix seconds. A few bad rows can be left "
            f"out with {self.columns.request.spell(WHERE)}.")

    def read(self) -> Days:
        columns = self.columns
        described = columns.table.columns[self.column]
        sample = columns.distinct(self.text, 20)
        first = next((cell for cell in sample if not self.is_missing(cell)), None)
        if first is None:
            raise Problem(f"The time column {self.column!r} holds no dates.")
        if described.is_number or columns.is_number(first) and not columns.refusal(
                columns.as_number(identifier(self.column))):
            return self.of_numbers(columns.as_number(identifier(self.column)))
        for pattern, mend in MENDS.items():
            if re.match(pattern, first):
                self.text = f"CASE WHEN {mend.format(self.text)} ELSE {self.text} END"
        days = self.of_text()
        if not re.match("date|timestamp", described.postgres_type or ""):
            return days
        # Where the query is pasted, the server may write dates in another style or time zone.
        moment = f"CAST({self.text} AS {described.postgres_type})" + (
            " AT TIME ZONE 'UTC'" * (described.postgres_type == "timestamp with time zone"))
        return days._replace(sql=lambda dialect: f"to_char({moment}, {ISO_DAY})"
                             if dialect is POSTGRES else written(days.sql, dialect))

    def is_missing(self, cell: str) -> bool:
        return cell == "NaT" or bool(self.columns.missing_among([cell]))

    def of_numbers(self, number: str) -> Days:
        [seen] = self.columns.run.fetch(
            f"SELECT min({number}) AS low, max({number}) AS high FROM {self.columns.source}")
        low, high = seen["low"], seen["high"]
        for digits in (6, 8, 10, 12, 14):  # 202501, 20250106 and so on
            if 19 * 10 ** (digits - 2) <= low <= high < 21 * 10 ** (digits - 2) and (
                    days := self.of_digits(number, digits)):
                return days
        count = next((each for each in COUNTS if each.lowest <= high < each.highest), None)
        if not count or low < count.lowest:
            cell = low if count else high
            self.refuse(int(cell) if cell % 1 == 0 else cell,
                        "is no Unix time of the same unit as the others" if count else
                        "is a number, but no Unix time since 1973. If it is a spreadsheet's day "
                        "number, format the column as dates")
        seconds = count.seconds.format(number)
        return Days(lambda dialect: (
            f"to_char(to_timestamp(floor({seconds})) AT TIME ZONE 'UTC', {ISO_DAY})"
            if dialect is POSTGRES else f"date(CAST({seconds} AS integer), 'unixepoch')"), IN_UTC)

    def of_digits(self, number: str, digits: int) -> Days | None:
        """For numbers that spell a date, if all do."""
        text = f"CAST(CAST({number} AS bigint) AS text)"
        day = f"substr({text}, 1, 4) || '-' || substr({text}, 5, 2) || '-' || " + (
            f"substr({text}, 7, 2)" if digits > 6 else "'01'")
        strays = self.columns.distinct(text, 1, f"date({day}, '+0 days') IS NOT {day}")
        if digits == 10:
            if strays:
                return None
            self.refuse(self.columns.distinct(text, 1)[0],
                        "is ambiguous: it may be Unix seconds, or a date and an hour")
        if strays:
            self.refuse(strays[0], "is no date that can be read")
        return Days(day, AS_WRITTEN, are_months=digits == 6)

    def colon(self, dialect: Dialect) -> str:
        return f"{'strpos' if dialect is POSTGRES else 'instr'}({self.text}, ':')"

    def before_clock(self, dialect: Dialect) -> str:
        return f"rtrim(substr({self.text}, 1, {self.colon(dialect)} - 1), '{DIGITS}')"

    def after_clock(self, dialect: Dialect) -> str:
        return f"ltrim(substr({self.text}, {self.colon(dialect)}), '{DIGITS}:.,')"

    def hour(self, dialect: Dialect) -> str:
        start = f"length({self.before_clock(dialect)}) + 1"
        return f"CAST(rtrim(substr({self.text}, {start}, 2), ':') AS integer)"

    def spelling(self, dialect: Dialect) -> str:
        return (f"CASE WHEN {self.colon(dialect)} = 0 THEN {self.text} ELSE "
                f"{self.before_clock(dialect)} || '{CLOCK}' || {self.after_clock(dialect)} END")

    def refuse_spelling(self, spelling: str, fault: str) -> NoReturn:
        [cell] = self.columns.run.values(
            f"SELECT {as_name(self.column)} FROM {self.columns.source} "
            f"WHERE {self.spelling(SQLITE)} = ? LIMIT 1", [spelling]) or [spelling]
        self.refuse(cell, fault)

    def of_text(self) -> Days:
        spellings = self.columns.distinct(self.spelling(SQLITE), MOST_SPELLINGS + 1)
        missing = list(filter(self.is_missing, spellings))
        dates: dict[str, str] = {}  # each spelling's date, without what belongs to its clock
        endings: dict[str, re.Match[str]] = {}
        for spelling in (each for each in spellings if each not in missing):
            before, _, after = spelling.partition(CLOCK)
            if not (ending := AFTER_THE_CLOCK.fullmatch(after)):
                self.refuse_spelling(spelling, "is no date that can be read")
            dates[spelling], endings[after] = f"{before} {ending['year'] or ''}".strip(), ending
        spelled = {text: spelling for spelling, text in dates.items()}
        try:
            days = days_of(list(spelled))
        except Unreadable as unreadable:
            self.refuse_spelling(spelled[unreadable.spelling], unreadable.fault)
        if len(spellings) > MOST_SPELLINGS:
            self.refuse_spelling(spellings[-1], f"is one of over {MOST_SPELLINGS:,} spellings")
        day = self.day({spelling: days[text] for spelling, text in dates.items()}, missing)
        zones = [bool(each["sign"]) or (each["zone"] or "").upper() in ("Z", "UTC", "GMT")
                 for each in endings.values()]
        return Days(self.in_utc(day, [each for each in endings.values() if offset_of(each)]),
                    IN_UTC if all(zones) else AS_WRITTEN if not any(zones) else
                    f"{IN_UTC} Times with no offset from UTC are taken as written.",
                    all(map(is_month, spelled)))

    def day(self, days: dict[str, date], missing: Sequence[str]) -> Sql:
        """The day as it is written."""
        if all(spelling.startswith(day.isoformat()) for spelling, day in days.items()):
            return without(f"substr({self.text}, 1, 10)", missing)
        run, pairs = self.columns.run, sorted(days.items(), key=lambda pair: pair[1])
        run.step("Reading the dates")
        run(f"CREATE TEMP TABLE {self.lookup} (spelled_date text PRIMARY KEY, iso_date text)")
        run(f"INSERT INTO {self.lookup} VALUES\n"
            + ",\n".join(f"({literal(spelling)}, '{day}')" for spelling, day in pairs))
        return lambda dialect: (f"(SELECT iso_date FROM {self.lookup} "
                                f"WHERE spelled_date = {self.spelling(dialect)})")

    def in_utc(self, day: Sql, endings: Sequence[re.Match[str]]) -> Sql:
        """`endings` are those with an offset."""
        def sql(dialect: Dialect) -> str:
            hour = self.hour(dialect)
            minute = f"CAST(substr({self.text}, {self.colon(dialect)} + 1, 2) AS integer)"
            shifts = " ".join(
                f"WHEN {literal(ending.string)} THEN {-offset_of(ending)}" + (
                    f" + ({hour} % 12 - {hour} + {12 * (ending['half'] in 'pP')}) * 60"
                    if ending["half"] else "") for ending in endings)
            minutes = (f"CASE WHEN {self.colon(dialect)} > 0 THEN {hour} * 60 + {minute} + "
                       f"CASE {self.after_clock(dialect)} {shifts} END END")
            return shifted(written(day, dialect), f"coalesce({minutes}, 0)", dialect)

        if not endings:
            return day
        colon = self.colon(SQLITE)
        for cell in self.columns.distinct(as_name(self.column), 1, (
                f"{colon} > 0 AND ({self.hour(SQLITE)} > 24 OR {written(day, SQLITE)} < '0002' OR "
                f"substr({self.text}, {colon} - 1, 4) NOT GLOB '[0-9]:[0-5][0-9]')")):
            self.refuse(cell, "is no time that can be read")
        return sql


def offset_of(ending: re.Match[str]) -> int:
    """In minutes ahead of UTC."""
    minutes = 60 * int(ending["hours"] or 0) + int(ending["minutes"] or 0)
    return minutes if ending["sign"] == "+" else -minutes
