"""Reads the conditions that weak_segments writes, whose grammar docs/segments.md gives."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from .names import identifier

NAME = r'"(?:[^"]|"")*"'
TEXT = r"'(?:[^']|'')*'"
VALUE = rf"(?:{TEXT}|[\w.+-]+)"
# One test of one column. A range with two ends counts as one.
TEST = re.compile(
    rf"(?P<subject>(?P<call>as_number\()?(?P<name>{NAME})(?(call)\))) "
    rf"(?P<operator>IS NOT NULL|IS NULL|NOT IN|IN|<>|>=|<|=)"
    rf"(?: (?P<operand>\({VALUE}(?:, {VALUE})*\)|(?!AND |OR ){VALUE}))?"
    rf"(?:(?<=[^L]) AND (?P=subject) < (?P<below>{VALUE}))?")
WORDS = {"IS NULL": "is missing", "IS NOT NULL": "is not missing", "=": "is {}", "<>": "is not {}",
         "IN": "is {}", "NOT IN": "is none of {}", ">=": "is {} or more", "<": "is under {}"}
WORDS_FOR_DATES = {**WORDS, ">=": "is {} or later", "<": "is before {}"}


def unquoted(token: str) -> str:
    quote = token[0]
    return token[1:-1].replace(2 * quote, quote) if quote in "'\"" else token


def columns_in(condition: str) -> list[str]:
    return list(dict.fromkeys(unquoted(test["name"]) for test in TEST.finditer(condition)))


def in_words(condition: str) -> str:
    """Such as: age is 65 or more and region is north."""
    def said(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0].lower()
        name, operator = unquoted(found["name"]), found["operator"]
        tokens = re.findall(VALUE, found["operand"] or "")
        values = list(map(unquoted, tokens))
        is_date = bool(tokens) and tokens[0].startswith("'")
        if found["below"]:
            return (f"{name} is from {values[0]} to {'before' if is_date else 'under'} "
                    f"{unquoted(found['below'])}")
        if operator == "IN" and len(values) > 1:
            values[-2:] = [" or ".join(values[-2:])]
        words = (WORDS_FOR_DATES if is_date else WORDS)[operator]
        return f"{name} {words.format(', '.join(values))}"

    return re.sub(f"{TEST.pattern}|AND|OR", said, condition)


def translated(condition: str, columns: Mapping[str, str],
               cuts: Mapping[str, Sequence[str]]) -> str:
    """A condition on stand-ins as one on the columns themselves.

    `columns` gives each key's column. A column in `cuts` was searched by its range's number.
    """
    def restored(test: re.Match[str]) -> str:
        column, operator = columns[unquoted(test["name"])], test["operator"]
        name = identifier(column)
        if column not in cuts or not test["operand"]:
            subject = f"as_number({name})" if test["call"] else name
            return " ".join(filter(None, [subject, operator, test["operand"],
                                          test["below"] and f"AND {subject} < {test['below']}"]))
        ends, numbers = cuts[column], list(map(int, re.findall(VALUE, test["operand"])))
        if operator in ("<", ">="):
            return in_ranges(name, ends, *((0, numbers[0]) if operator == "<" else
                                           (numbers[0], int(test["below"] or len(ends) + 1))))
        either = " OR ".join(in_ranges(name, ends, number, number + 1) for number in numbers)
        return {"=": "{}", "IN": "({})"}.get(operator, "NOT ({})").format(either)

    return TEST.sub(restored, condition)


def in_ranges(name: str, cuts: Sequence[str], first: int, after_last: int) -> str:
    tests = [f"{name} >= {cuts[first - 1]}"] if first else []
    if after_last <= len(cuts):
        tests.append(f"{name} < {cuts[after_last - 1]}")
    return " AND ".join(tests) or f"{name} IS NOT NULL"
