"""The user's own condition on the rows, in which imported text compares as what it spells."""

from __future__ import annotations

import re

from .columns import EXACT_BELOW, MOST_PROBED, Columns, as_name, without
from .conditions import NAME, TEXT, unquoted
from .names import Problem, identifier, listed
from .options import WHERE

TOKEN = re.compile(rf"--.*|{TEXT}|{NAME}|`[^`]*`|\[[^]]*\]|\w+|<>|[<>]=?|\S")
ORDERINGS = {"<", "<=", ">", ">=", "between", "+", "-", "*", "/"}


def condition_on(columns: Columns, condition: str) -> str:
    """The condition for the table under the name `source`."""
    tokens = TOKEN.findall(condition)
    known = {name.lower(): name for name in columns.table.columns}
    texts = {unquoted(token) for token in tokens if token[0] == "'"}
    is_ordered: dict[str, bool] = {}
    for place, token in enumerate(tokens):
        name = (token[1:-1] if token[0] in "`[" else unquoted(token)).lower()
        if token[0] != "'" and name in known:
            around = {each.lower() for each in tokens[max(place - 1, 0):place + 3]}
            is_ordered[known[name]] = is_ordered.get(known[name]) or bool(around & ORDERINGS)
        elif token[0] == '"':  # SQLite would take it for text, and the test might always hold
            raise Problem(f"In {columns.request.spell(WHERE)}, {token} is no column. "
                          "Text goes in single quotes.")
    typed = [f"{sql} AS {identifier(name)}" for name in is_ordered
             if (sql := as_compared(columns, name, is_ordered[name], texts))]
    # A subquery of its own, so that the other options still read the cells as they are spelled.
    # In its select list, avg(x) would be no error, but the mean of that one row.
    return (f"EXISTS (SELECT 1 FROM (SELECT {', '.join(typed)}) WHERE ({condition}\n))" if typed
            else f"({condition}\n)")


def as_compared(columns: Columns, column: str, is_ordered: bool, texts: set[str]) -> str | None:
    """SQL for the cell as a number or as 1 and 0, unless it is better compared as it is."""
    cell, name = identifier(column), as_name(column)
    is_typed = columns.table.columns[column].is_number
    values = [] if is_typed else columns.names(column)
    missing = columns.missing_among(values)
    present = [value for value in values if value not in missing]
    named = [value for value in present if value in texts and not columns.is_number(value)]
    sample = [value for value in present[:MOST_PROBED] if value not in named]
    if sample and not named and not any(map(columns.is_number, sample)):
        are_truths = all(isinstance(columns.read(value, "as_label(?)"), int) for value in sample)
        return f"as_label({cell})" if are_truths and not is_ordered else None
    has_leading_zeros = any(re.match(r"0\d", value) for value in present)
    if not is_typed and not is_ordered and (named or has_leading_zeros):
        return None
    if not is_typed and 2 * sum(map(columns.is_number, sample)) <= len(sample):
        return None
    number = columns.as_number(without(name, named) if named else cell)
    if fault := columns.refusal(number) if named else columns.not_numbers(column):
        if not is_ordered:
            return None
        raise Problem(f"{columns.request.spell(WHERE)} compares {column!r} as numbers, but "
                      f"{fault}. To leave such rows out, add AND {cell} <> '...' with that cell"
                      + (f", as for {listed(named)}." if named else "."))
    [whole] = columns.run.fetch(f"SELECT max(abs({number})) AS most, max({number} <> "
                                f"round({number})) AS has_fractions FROM {columns.source}")
    if not whole["has_fractions"] and EXACT_BELOW <= (whole["most"] or 0) < 2 ** 63:
        return f"CAST({without(name, missing + named)} AS integer)"  # an id keeps every digit
    # The cast also makes a quoted '65' in the condition a number.
    is_whole = not whole["has_fractions"] and (whole["most"] or 0) < EXACT_BELOW
    return f"CAST({number} AS {'integer' if is_whole else 'real'})"
