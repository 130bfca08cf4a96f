"""Says which day a written date means, where it can mean only one.

2025-01-06 and 6 Jan 2025 speak for themselves. 06/01/2025 does not, so such dates are read in the
one order of day and month that suits all of them, and refused if both orders do. A lenient parser,
such as dateutil's, will not serve: it changes the order from one date to the next and does not say.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

WEEKDAY = r"\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b"
FILLER = re.compile(rf"{WEEKDAY}|\b(at|of)\b|(?<=\d)(st|nd|rd|th|t)\b|(?<=sep)t\b")
HOUR_WITH_NO_COLON = re.compile(r"(?<=\d{4}-\d\d-\d\d)[t _]\d\d([.h-]?\d\d){0,2}(\.\d+)?z?$"
                                r"|\s\d\d?(\.\d\d)?\s?[ap]m$")
YEAR_FIRST, DAY_FIRST, MONTH_FIRST = "ymd", "dmy", "mdy"
FEWEST_DAYS_TO_TELL = 5


@dataclass
class Unreadable(Exception):
    spelling: str
    fault: str


def fields_of(spelling: str) -> list[str]:
    """Its numbers and words, without those that say nothing about the day."""
    text = FILLER.sub(" ", HOUR_WITH_NO_COLON.sub("", spelling.lower()))
    if digits := re.fullmatch(r"\W*(\d{4})(\d\d)(\d\d)\W*", text):
        return list(digits.groups())
    return re.findall(r"[0-9]+|[^\W0-9_年月日]+", text)


def in_order(fields: Sequence[str], order: str) -> date | None:
    year, month = (fields[order.index(part)] for part in "ym")
    codes = {"y": "%y" if len(year) == 2 else "%Y", "d": "%d",
             "m": "%m" if month.isdecimal() else "%b" if len(month) == 3 else "%B"}
    try:
        return datetime.strptime(" ".join(fields), " ".join(codes[part] for part in order)).date()
    except ValueError:
        return None


def is_month(spelling: str) -> bool:
    return len(fields_of(spelling)) == 2


def readings_of(spelling: str) -> dict[str, date]:
    """The day that it is in each order that gives one. A month or a week is its first day."""
    fields = fields_of(spelling)
    if week := re.fullmatch(r"(\d{4}) w (\d\d?)(?: ([1-7]))?", " ".join(fields)):
        with suppress(ValueError):
            return {YEAR_FIRST: date.fromisocalendar(*map(int, week.groups("1")))}
    if len(fields) == 2 and (years := [each for each in fields if re.fullmatch(r"\d{4}", each)]):
        fields = [years[0], fields[1 - fields.index(years[0])], "1"]
    return {order: day for order in (YEAR_FIRST, DAY_FIRST, MONTH_FIRST)
            if len(fields) == 3 and (day := in_order(fields, order))}


def speaks_for_itself(spelling: str) -> bool:
    fields = fields_of(spelling)
    return any(len(field) == 4 and field.isdecimal() for field in fields) and (
        len(fields[0]) == 4 or len(fields) == 2 or not all(map(str.isdecimal, fields)))


def days_of(spellings: Sequence[str]) -> dict[str, date]:
    readings = {spelling: readings_of(spelling) for spelling in spellings}
    for spelling, days in readings.items():
        if not days:
            raise Unreadable(spelling, "is no date that can be read")
    in_doubt = [spelling for spelling in spellings if not speaks_for_itself(spelling)]
    orders = [DAY_FIRST, MONTH_FIRST]
    # 13/01/25 may be in 2013, but not where the first number changes more often than the last.
    # That is no sign where every last one is 01, as when each date stands for its month.
    firsts, lasts = ({fields_of(spelling)[place] for spelling in in_doubt} for place in (0, -1))
    if len(firsts) < FEWEST_DAYS_TO_TELL or len(firsts) <= len(lasts) or lasts == {"01"}:
        orders.append(YEAR_FIRST)
    for spelling in in_doubt:
        orders = [order for order in orders if order in readings[spelling]]
        if not orders:
            raise Unreadable(spelling, "has its day and month in another order than earlier rows")
    for spelling in in_doubt:
        readings[spelling] = {order: readings[spelling][order] for order in orders}
        if len(meanings := sorted(set(readings[spelling].values()))) > 1:
            raise Unreadable(spelling, f"is ambiguous: it may be {meanings[0]} or {meanings[-1]}, "
                             "and the other dates do not show the order of day, month and year")
    return {spelling: next(iter(days.values())) for spelling, days in readings.items()}
