"""How names are looked up among a table's, listed in a message, and written in SQL."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

MOST_LISTED = 40


class Problem(ValueError):
    """Bad input, which the user can put right. The message says how."""


class Misuse(Problem):
    """The options do not go together, whatever the data."""


def folded(name: str) -> str:
    """Without what people type differently: letter case, accents, and the gaps between words."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\s_-]+", " ", bare).strip()


def look_up(name: str, names: Sequence[str], noun: str) -> str:
    found = ([each for each in names if each == name]
             or [each for each in names if folded(each) == folded(name)])
    if not found:
        raise Problem(f"There is no {noun} {name!r}. The {noun}s are {listed(names)}.")
    if len(found) > 1:
        remedy = "Spell it exactly" if len(set(found)) > 1 else "Rename one"
        raise Problem(f"More than one {noun} is called {name!r}: {listed(found)}. {remedy}.")
    return found[0]


def listed(values: Sequence[object]) -> str:
    shown = [repr(value[:60] if isinstance(value, (str, bytes)) else value)
             for value in values[:MOST_LISTED]]
    return ", ".join(shown) + (" and more" if len(values) > MOST_LISTED else "")


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
