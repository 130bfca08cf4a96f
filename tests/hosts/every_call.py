"""Every aggregate in one query, for tests of plans and frames. They then share states, too."""

import json

import summary_format
from databases import as_expected, same

from tools.project import read_catalogue

CATALOGUE = read_catalogue()
AGGREGATES = [f for f in CATALOGUE if f.state and "summary" not in f.forms[0][0].takes
              and f.state != "estimates"]  # these draw few rows, and have their own tests
# Only unweighted summaries promise the same bytes in any plan.
CALLS = [f.call(f.forms[0 if f.result == "summary" else -1]) for f in AGGREGATES]


def every_call(suffix="", calls=CALLS):
    return ", ".join(f"{call} {suffix}" for call in calls)


def plain(value):
    """Hides that JSON and classes are text on one host and not on the other, and that
    the last bits of an expected summary's weights depend on how it was merged."""
    if isinstance(value, bytes) and value[5:9] == b"\1\0\0\1":
        return vars(summary_format.read(value))
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value


def assert_calls_agree(got, expected, calls=CALLS):
    """For rows that have a column for each call."""
    __tracebackhide__ = True
    assert len(got) == len(expected) > 0
    wrong = {call: (number, a, b) for number, rows in enumerate(zip(got, expected))
             for call, a, b in zip(calls, *rows, strict=True)
             if a != b and not same(plain(a), as_expected(call, plain(b)),
                                    1e-7 if "calibrat" in call else 1e-12)}
    assert not wrong, f"{wrong!r:.3000}"
