"""Decides, in SQL, whether a column has moved: by a change that is both large and beyond chance.

PSI alone is large by chance on few rows, and a p-value alone is small for any change on many. So
each way in which a column can change is given both a size and a test:

    what changes                  its size      its test
    the values                    PSI           drift_report's chi-squared
    the commonest value's share   the same PSI  Fisher's
    the other numbers             their PSI     their chi-squared
    the share that is missing     its change    Fisher's

The middle two are for a column that one value mostly fills, such as 0 or 'no'. There chi-squared is
left with too few bins, and the other values all fall into one, however much they grow.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from .names import literal
from .run import NO_NUMBER, nested, select

LARGE_PSI = 0.1  # a shift of a third of a standard deviation
LARGE_MISSING = 0.05
LEVEL = 0.01  # over all columns. Each has up to four tests, so false alarms stay under 5%.
RULE = (f"A column has moved where its PSI is at least {LARGE_PSI} (for a number that is mostly "
        "one value, also that of its other values) or its missing rate differs by at least "
        f"{LARGE_MISSING * 100:g} points, and a test of that change gives a p-value below {LEVEL} "
        "divided by the number of columns.")
REPORTED = ("reference_n n reference_missing_rate missing_rate reference_mean mean psi js_distance "
            "wasserstein_distance ks_distance unseen_rate p_value").split()
OF_THE_OTHERS = ("reference_mean", "mean", "psi", "p_value")
ADDED = ("missing_p_value", "commonest_p_value", *(f"others_{name}" for name in OF_THE_OTHERS))


class Summary(NamedTuple):
    function: str
    arguments: str


def summaries(cell: str, holds_numbers: bool, commonest: str | None) -> dict[str, Summary]:
    """What one side needs. `commonest` is SQL for a value that most of the reference has."""
    found = {"whole": Summary("value_summary" if holds_numbers else "category_summary", cell),
             "missing": Summary("binary_summary", f"1, CASE WHEN {cell} IS NULL THEN 1 ELSE 0 END")}
    if commonest:
        found["commonest"] = Summary("binary_summary", f"1, CAST({cell} = {commonest} AS integer)")
    if commonest and holds_numbers:
        found["others"] = Summary("value_summary", f"nullif({cell}, {commonest})")
    return found


def measures(column: str, reference: Mapping[str, str], reference_rows: str,
             new: Mapping[str, str], new_rows: str) -> str:
    """A query of one row. Each side gives the aggregates for `summaries`, and what follows FROM."""
    results = {'"column"': literal(column), **{name: f"whole.{name}" for name in REPORTED},
               **dict.fromkeys(ADDED, NO_NUMBER)}
    joins = []
    for name in reference:
        if name in ("missing", "commonest"):
            joins.append(f"gap_report(a.{name}, b.{name}, 'alert_rate', 1) AS {name}")
            results[f"{name}_p_value"] = f"{name}.p_value"
        else:
            joins.append(f"drift_report(a.{name}, b.{name}) AS {name}")
    if "others" in reference:
        results.update({f"others_{name}": f"others.{name}" for name in OF_THE_OTHERS})
    a, b = (nested(f"{select(aggregates)}\nFROM {rows}")
            for aggregates, rows in ((reference, reference_rows), (new, new_rows)))
    return "\nCROSS JOIN ".join([f"{select(results)}\nFROM {a} AS a", f"{b} AS b", *joins])


def verdicts(table: str) -> str:
    """From the rows of `measures`, most moved first. `moved_in` names the largest change."""
    level = f"{LEVEL} / count(*) OVER ()"
    return f"""WITH sized AS (  -- 1 is just large enough, and what chance explains is 0
  SELECT *,
         CASE WHEN p_value < {level} OR commonest_p_value < {level}
              THEN psi / {LARGE_PSI} ELSE 0 END AS of_values,
         CASE WHEN others_p_value < {level}
              THEN others_psi / {LARGE_PSI} ELSE 0 END AS of_others,
         CASE WHEN missing_p_value < {level}
              THEN (abs(missing_rate - reference_missing_rate) + 1e-12) / {LARGE_MISSING}
              ELSE 0 END AS of_missing
  FROM {table}
), largest AS (
  SELECT *, CASE WHEN of_values >= of_others AND of_values >= of_missing THEN of_values
                 WHEN of_others >= of_missing THEN of_others ELSE of_missing END AS size
  FROM sized
)
SELECT "column", size >= 1 AS moved,
       CASE WHEN size < 1 THEN NULL WHEN size = of_values THEN 'values'
            WHEN size = of_others THEN 'other values' ELSE 'missing rate' END AS moved_in,
       {', '.join(REPORTED[:6])},
       {', '.join(REPORTED[6:])},
       {', '.join(ADDED)}
FROM largest ORDER BY size DESC, coalesce(psi, 0) DESC, "column\""""
