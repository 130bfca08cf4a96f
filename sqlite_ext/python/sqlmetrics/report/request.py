"""What a report is asked for, and how the names in it are looked up and written in SQL."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

MOST_LISTED = 40


class Problem(Exception):
    """Something that the user can put right. The message says how."""


@dataclass(frozen=True)
class Request:
    label: str
    scores: Sequence[str]
    by: Sequence[str] = ()
    positive: str | None = None
    threshold: str | None = None
    decimal: str | None = None  # the decimal mark of a text file, where the user gave it
    is_text: bool = False  # a text file's numbers may be written in any country's way
    whole: Sequence[str] = ()  # those of `by` whose numbers are codes, not to be cut into ranges

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys([self.label, *self.scores, *self.by]))

    def among(self, columns: Sequence[str]) -> Request:
        """The same request, with each name as the table spells it."""
        def spelled(names: Sequence[str]) -> list[str]:
            return list(dict.fromkeys(look_up(name, columns, "column") for name in names))

        [label], scores, by = spelled([self.label]), spelled(self.scores), spelled(self.by)
        if label in scores + by:
            raise Problem(f"{label!r} is the label, so it can be neither a score nor a segment.")
        chosen = {label, *scores, *by}
        if len({name.encode().lower() for name in chosen}) < len(chosen):  # as SQLite compares
            raise Problem(f"Two of {listed(sorted(chosen))} differ only in letter case, so SQL "
                          "cannot tell them apart. Rename one.")
        return replace(self, label=label, scores=scores, by=by, whole=spelled(self.whole))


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
