"""Looks at what a column holds, to write the SQL that reads it or to say why there is none."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from .names import Problem, folded, identifier, listed, literal
from .options import BY_CODE, WHERE
from .run import Refusal, Runner
from .sources import Kind, Table
from .sources.spellings import Points, are_dotted_codes, as_lines

if TYPE_CHECKING:
    from .request import Request

MOST_SEGMENTS = 10_000
MOST_VALUES_UNCUT = 10  # as in weak_segments
MOST_CODES = 100  # with more numbers than this, a word among them is a slip and no code
MOST_PROBED = 200
MOST_LOOKED_UP = 4  # spellings of a label, which a CASE tries in turn on every row
LONGEST_NAME = 1024  # the extension's limit
LONGEST_MISSING = len("#N/A")
EXACT_BELOW = 2 ** 53
ISO_DATE = "[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]*"
SPREADSHEET_ERROR = re.compile(r"#[A-Z][A-Z/0]*[!?]")
BESIDE_AN_AMOUNT = re.compile(r"^[A-Z]{3} | [^\W\d]{1,4}\.?$")  # as in USD 7 and 7 kg


class Holds(Enum):
    NAMES = auto()
    NUMBERS = auto()
    DATES = auto()


@dataclass(frozen=True)
class Feature:
    """A column that describes the rows. Every spelling of missing is NULL in `sql`."""

    column: str
    holds: Holds
    sql: str
    values: int = MOST_SEGMENTS  # at most, where it holds names


def as_name(column: str) -> str:
    return f"nullif(trim(CAST({identifier(column)} AS text)), '')"


def without(sql: str, values: Sequence[str]) -> str:
    return (f"CASE WHEN {sql} NOT IN ({', '.join(map(literal, values))}) THEN {sql} END"
            if values else sql)


def currency_sign(values: Sequence[str]) -> str:
    """The first one among them, such as € or R$, if there is one."""
    signs = (found for value in values for found in re.findall(r"[A-Z]{0,3}[^\w\s.,-]", value))
    return next((sign for sign in signs if unicodedata.category(sign[-1]) == "Sc"), "")


class Columns:
    def __init__(self, run: Runner, table: Table, request: Request, notes: list[str]) -> None:
        self.run, self.table, self.request, self.notes = run, table, request, notes
        self.mark = f", {literal(request.decimal)}" if request.decimal else ""
        self.source = table.name  # SQL; `Rows` points it at the rows that --where leaves

    def distinct(self, sql: str, limit: int, where: str = "true") -> list[Any]:
        """Up to `limit` values, without NULL."""
        found = self.run.values(
            f"SELECT DISTINCT {sql} FROM {self.source} WHERE {where} LIMIT {limit + 1}")
        return [value for value in found if value is not None][:limit]

    def names(self, column: str, limit: int = MOST_SEGMENTS + 1) -> list[str]:
        """The values of `as_name`. It is quicker to spell out only the distinct cells."""
        known = self.table.columns[column].texts
        if known is not None and self.source == self.table.name:
            return list(known[:limit])
        cells = f"SELECT DISTINCT {identifier(column)} FROM {self.source} LIMIT {2 * limit + 2}"
        return self.run.values(f"SELECT DISTINCT {as_name(column)} AS name FROM ({cells}) "
                               f"WHERE name IS NOT NULL LIMIT {limit}")

    def is_anywhere(self, column: str, names: Sequence[str]) -> bool:
        """Whether a row has one of these, even a row that --where leaves out."""
        return bool(self.run.values(f"SELECT 1 FROM {self.table.name} WHERE {as_name(column)} IN "
                                    f"({', '.join(map(literal, names))}) LIMIT 1"))

    def shortened(self, sql: str) -> str:
        """A quicker way to the same values, where the source has examined the cells already."""
        for column in self.table.columns.values():
            cell = identifier(column.name)
            is_trimmed = column.kind is Kind.TEXT or column.texts
            if ((column.is_number and sql == self.as_number(cell))
                    or (is_trimmed and sql == as_name(column.name))):
                return cell
            if sql == f"as_label({cell})":
                return self.labels_looked_up(cell, column.texts or ()) or sql
        return sql

    def labels_looked_up(self, cell: str, texts: Sequence[str]) -> str | None:
        """Asks as_label once for each spelling, and not for each row. None if it refuses one."""
        if len(texts) > MOST_LOOKED_UP:
            return None
        bits = {text: self.read(text, "as_label(?)") for text in texts}
        whens = [f"WHEN {literal(text)} THEN {bit}" for text, bit in bits.items()
                 if bit is not None]
        is_refused = any(isinstance(bit, Refusal) for bit in bits.values())
        return f"CASE {cell} {' '.join(whens)} END" if whens and not is_refused else None

    def refusal(self, sql: str) -> str | None:
        return self.run.refusal(f"SELECT count({sql}) FROM {self.source}")

    def as_number(self, sql: str) -> str:
        return f"as_number({sql}{self.mark})"

    def read(self, value: object, function: str = "") -> Any:
        """What the extension makes of one cell: a number, None if it is missing, or a Refusal."""
        try:
            return self.run.values(f"SELECT {function or self.as_number('?')}", [value])[0]
        except Refusal as refusal:
            return refusal

    def is_number(self, value: object) -> bool:
        return isinstance(self.read(value), float)

    def missing_among(self, values: Sequence[str]) -> list[str]:
        return [value for value in values if len(value) <= LONGEST_MISSING
                and self.read(value) is None]

    def not_numbers(self, column: str) -> str | None:
        """Why the column does not hold only numbers, if it does not."""
        described = self.table.columns[column]
        if described.is_ambiguous:
            raise Problem(f"In the column {column!r}, {described.why_text}")
        return None if described.is_number else self.refusal(
            self.as_number(identifier(column)))

    def numbers(self, column: str, role: str) -> str:
        if fault := self.not_numbers(column):
            raise Problem(f"In the {role} column {column!r}: {fault}")
        return self.as_number(identifier(column))

    def finite_numbers(self, column: str, role: str) -> str:
        """As `numbers`. The extension would refuse infinity too, but could name no column."""
        sql = self.numbers(column, role)
        if self.distinct(sql, 1, f"abs({self.shortened(sql)}) = 9e999"):
            raise Problem(f"The {role} column {column!r} holds infinity. Correct such cells, or "
                          f"leave their rows out with {self.request.spell(WHERE)}.")
        return sql

    def identity(self, column: str) -> str:
        """As `as_name`, for an id. NA is none, or all rows without one would be one user's."""
        name = as_name(column)
        if not self.table.columns[column].is_ambiguous and not self.not_numbers(column):
            return f"CASE WHEN {self.as_number(identifier(column))} IS NOT NULL THEN {name} END"
        short = f"length({name}) <= {LONGEST_MISSING} AND NOT {name} GLOB '*[0-9]*'"
        return without(name, self.missing_among(self.distinct(name, MOST_SEGMENTS, short)))

    def feature(self, column: str, is_code: bool = False) -> Feature:
        """Reads a column as numbers or as dates if all its cells are such, and else as names."""
        if self.table.columns[column].is_boolean:
            return Feature(column, Holds.NAMES, f"CASE as_label({identifier(column)}) "
                           "WHEN 1 THEN 'true' WHEN 0 THEN 'false' END", 2)
        if self.table.columns[column].is_number and not is_code and not self.run.values(
                f"SELECT 1 FROM (SELECT {identifier(column)} AS id FROM {self.source} LIMIT "
                f"{MOST_SEGMENTS}) WHERE typeof(id) = 'integer' AND id >= {EXACT_BELOW}"):
            return Feature(column, Holds.NUMBERS, self.as_number(identifier(column)))
        values = self.names(column)
        missing = self.missing_among(values)
        present = [value for value in values if value not in missing]
        found = (self.as_codes(column, present, missing) if is_code
                 else self.as_dates(column, present) or self.as_amounts(column, present, missing))
        if found and found.holds is not Holds.NAMES:
            return found
        if len(values) > MOST_SEGMENTS:
            raise Problem(f"{column!r} would make more than {MOST_SEGMENTS:,} segments. Choose a "
                          "column with fewer values, or with only numbers or ISO dates.")
        return found or self.as_names(column, values, missing)

    def as_codes(self, column: str, present: Sequence[str],
                 missing: Sequence[str]) -> Feature | None:
        if all(re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.0+)?", value) for value in present):
            return Feature(column, Holds.NAMES, f"CAST(as_number({identifier(column)}) AS bigint)",
                           len(present))
        if all(map(self.is_number, present[:MOST_PROBED])):
            return Feature(column, Holds.NAMES, without(as_name(column), missing), len(present))
        return None

    def as_dates(self, column: str, present: Sequence[str]) -> Feature | None:
        if not (present and re.match(r"\d{4}-\d\d-\d\d", present[0])):
            return None
        name = as_name(column)
        others = self.distinct(name, MOST_PROBED, f"NOT {name} GLOB '{ISO_DATE}'")
        if strays := sorted(set(others) - set(self.missing_among(others))):
            if len(present) > MOST_VALUES_UNCUT:
                self.not_cut(column, f"{listed(strays[:3])} is no ISO date", len(present))
            return None
        return Feature(column, Holds.DATES, without(name, others))

    def as_amounts(self, column: str, present: Sequence[str],
                   missing: Sequence[str]) -> Feature | None:
        """Numbers, also with one currency's sign or among a spreadsheet's errors."""
        many = len(present) > MOST_VALUES_UNCUT
        sign = currency_sign(present[:MOST_PROBED]) if many else ""
        sample = [BESIDE_AN_AMOUNT.sub("", value.replace(sign, "")) if many else value
                  for value in present[:MOST_PROBED]]
        is_ambiguous = self.table.columns[column].is_ambiguous
        # The mark is given, so that '1,234' is seen to be a number, whichever it may be.
        amounts = sum(any(isinstance(self.read(value, f"as_number(?, '{mark}')"), float)
                          for mark in ".,") for value in sample)
        if 2 * amounts <= len(sample):
            return None
        are_codes = are_dotted_codes(present) or any(
            re.match(r"0\d", value) or (not many and re.match(r"\d{16}", value))
            for value in present)
        if (are_codes and len(present) <= MOST_SEGMENTS) or (is_ambiguous and not many):
            return self.as_codes(column, present, missing)
        if is_ambiguous:
            self.not_numbers(column)
        cell, name = identifier(column), as_name(column)
        errors = [value for value in self.distinct(name, MOST_PROBED, f"{cell} GLOB '*#*'")
                  if many and SPREADSHEET_ERROR.fullmatch(value)]
        if errors:
            cell = without(name, errors)
        if sign:
            cell = f"replace({cell}, {literal(sign)}, '')"
        if fault := self.refusal(self.as_number(cell)):
            marks = [] if self.mark or self.table.columns[column].kind is not Kind.TEXT else ".,"
            if many and not all(self.refusal(f"as_number({cell}, '{mark}')") for mark in marks):
                raise Problem(f"In the column {column!r}, the {fault.partition(';')[0]}. Say which "
                              "mark is the decimal one: --decimal , or --decimal .")
            if many:
                self.not_cut(column, fault, len(present))
            return None
        amounts_as_lines = as_lines(present).replace(sign, "")
        if many and not self.mark and (doubt := Points().watch(amounts_as_lines).doubt()):
            raise Problem(f"In the column {column!r}, {doubt}")
        if errors:
            self.notes.append(f"In {column!r}, {listed(errors)} counts as missing.")
        return Feature(column, Holds.NUMBERS, self.as_number(cell))

    def not_cut(self, column: str, cause: str, values: int) -> None:
        if values > MOST_CODES:
            spell = self.request.spell
            raise Problem(f"{column!r} cannot be cut into ranges: {cause}. Correct such cells, or "
                          f"leave their rows out with {spell(WHERE)}. If each value is meant as a "
                          f"segment, use {spell(BY_CODE)}.")
        self.notes.append(f"{column!r} is not cut into ranges: {cause}.")

    def as_names(self, column: str, values: Sequence[str], missing: Sequence[str]) -> Feature:
        if any(len(value.encode()) > LONGEST_NAME for value in values):
            raise Problem(f"{column!r} holds text of more than {LONGEST_NAME:,} bytes, which is "
                          "too long for the name of a segment.")
        if missing:
            self.notes.append(f"In {column!r}, {listed(missing)} stands among names, so it is "
                              "taken as a name and not as missing.")
        if len(values) > MOST_VALUES_UNCUT and re.match(r"\d\d?([./-])\d\d?\1\d\d", values[0]):
            self.notes.append(f"{column!r} is not cut into ranges, since only dates that are "
                              "written as 2025-04-18 are.")
        spellings: dict[str, list[str]] = {}
        for value in filter(lambda value: any(map(str.isalpha, value)), values):
            spellings.setdefault(folded(value), []).append(value)
        if alike := [text for same in spellings.values() if len(same) > 1 for text in sorted(same)]:
            self.notes.append(f"In {column!r}, these are separate segments, though they differ "
                              f"only in letter case, accents or spaces: {listed(alike)}.")
        return Feature(column, Holds.NAMES, as_name(column), len(values))
