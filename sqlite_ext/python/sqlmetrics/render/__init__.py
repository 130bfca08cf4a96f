"""The ways to show a report. Each imports its own library, so none is imported here."""

import re

# The last two ranges can reverse the rest of a line, with its numbers.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """With control characters spelled out, since a terminal would obey them."""
    return CONTROL.sub(lambda control: repr(control[0])[1:-1], text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
