"""The reference page, from the catalogue. Each example's result comes from running it."""

import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from tools.project import SAMPLE_SQL, Argument, Function, connect_sqlite

INTRODUCTION = """\
# Function reference

<!-- Generated from common/catalogue/ by `make generate`. -->

Every function works in both SQLite and PostgreSQL.
[Rules for every function](rules.md) covers weights, missing values, windows and the kinds of
argument. `[x]` is optional. Over no rows an aggregate is NULL,
except that counts are 0, and a NULL parameter makes any result NULL; other NULL cases are listed.
A row with a missing value is skipped. Ranked lists differ: there a NULL relevance is 0, a NULL
score means not retrieved, and a NULL k means no cut-off.

The examples run on the twelve rows of [`sql/demo/sample.sql`](../sql/demo/sample.sql), and show
their results to six digits.
"""


def signatures(function: Function) -> Iterator[str]:
    """A line for each form that is not just a longer one with its last arguments left out."""
    for form in function.forms:
        if any(len(other) > len(form) and other[:len(form)] == form for other in function.forms):
            continue
        text = ""
        for argument in form:
            text += f"{' [' if argument.optional else ''}{', ' if text else ''}{argument.name}"
        yield f"{function.name}({text}{']' * sum(argument.optional for argument in form)})"


def arguments_of(function: Function) -> list[Argument]:
    """Each argument once, by its place in the longest form that has it."""
    placed = {argument.name: (place, argument) for form in sorted(function.forms, key=len)
              for place, argument in enumerate(form)}
    return [argument for _, argument in sorted(placed.values(), key=lambda pair: pair[0])]


def argument_row(argument: Argument, in_aggregate: bool) -> str:
    values = argument.expected
    if argument.max_is_limit and not argument.whole:
        values += f", up to {argument.max:g}".replace("e+", "e")
    if in_aggregate and argument.role == "parameter":
        values += "; the same on every row"
    elif in_aggregate and argument.role == "price":
        values += "; it may differ by row"
    default = argument.default or ("none" if argument.optional else "")
    if argument.expected.startswith("'") and argument.default:
        default = f"'{default}'"
    return f"| `{argument.name}` | {argument.about} | {values} | {default} |"


def shown(value: Any) -> str:
    """A result as tests/hosts/test_docs.py reads it."""
    if isinstance(value, bytes):
        return f"(a summary of {len(value)} bytes)"
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, str) and value.startswith("<svg"):
        title, figures = re.findall("<title>(.*?)<", value)[0], re.findall(r">(\d\.\d{3})<", value)
        return f"(an SVG that shows {', '.join([title, *figures[:3]])})"
    if isinstance(value, str) and value.startswith(("{", "[")):
        return json.dumps(json.loads(value, parse_float=lambda x: float(shown(float(x)))))
    return "NULL" if value is None else str(value)


def entry(function: Function, db: sqlite3.Connection) -> str:
    kind = "Aggregate" if function.state else "Table" if function.columns else "Scalar"
    lines = [f"### {function.name}", "", *(f"`{line}`  " for line in signatures(function))]
    null = f" NULL where {function.null_when}." if function.null_when else ""
    lines.append(f"{kind}. {function.definition}.{null}")
    if function.note:
        lines += ["", f"**Take care.** {function.note}."]
    if arguments := arguments_of(function):
        lines += ["", "| Argument | Meaning | Values | Default |", "|---|---|---|---|"]
        lines += [argument_row(argument, bool(function.state)) for argument in arguments]
    if function.columns:
        lines += ["", f"Columns: {', '.join(f'`{name}`' for name, _ in function.columns)}."]
    rows = db.execute(function.example()).fetchall()
    lines += ["", "```sql", function.example() + ";"]
    lines += ["-- => " + " | ".join(map(shown, row)) for row in rows]
    return "\n".join([*lines, "```", ""])


def reference_page(functions: Sequence[Function]) -> str:
    db = connect_sqlite()
    db.executescript(SAMPLE_SQL.read_text())
    sections = [(title, list(rows)) for title, rows in groupby(functions, lambda f: f.section)]
    parts = [INTRODUCTION, "| Section | Functions |\n|---|---|"]
    for title, rows in sections:
        parts.append(f"| {title} | {', '.join(f'[{f.name}](#{f.name})' for f in rows)} |")
    for title, rows in sections:
        parts += [f"\n## {title}\n", "\n".join(entry(function, db) for function in rows).rstrip()]
    return "\n".join(parts) + "\n"
