"""The ways to show a report. Each imports its own library, so none is imported here."""

import re


def printable(text: str) -> str:
    """With control characters spelled out, since a terminal would obey them."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: repr(control[0])[1:-1], text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
