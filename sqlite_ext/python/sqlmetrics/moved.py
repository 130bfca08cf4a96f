"""Decides, in SQL, whether a column has moved: by a change that is both large and beyond chance.

PSI alone is large by chance on few rows, and a p-value alone is small for any change on many. So
each way in which a column can change is given both a size and a test:

    what changes                its size      its test
    the values                  PSI           drift_report's chi-squared
    one value's share           the same PSI  Fisher's, with Holm's correction
    the other numbers           their PSI     their chi-squared
    the share that is missing   its change    Fisher's

Chi-squared merges small bins, and so misses a new category, or a rare flag that turns over, in a
few hundred rows. Hence the second line. The third is for numbers that are mostly one value, such as
0: the others all fall into one bin, however much they grow.

Among thousands of rare categories, chance alone keeps PSI above 0.1 even on 100,000 rows, where a
trifle is significant. So for categories the first line also needs a large net PSI: the squared
change of each share over that share, which is PSI to second order, less what chance adds to it.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from .names import literal
from .run import NO_NUMBER, nested, select

LARGE_PSI = 0.1  # a shift of a third of a standard deviation
LARGE_SHARE = 0.05
LEVEL = 0.01  # over all columns. Each has up to four tests, so false alarms stay under 5%.
RULE = (f"A column has moved where its PSI is at least {LARGE_PSI} (for categories, net of chance; "
        "for a number that is mostly one value, also among its other values) or its missing rate "
        f"differs by {LARGE_SHARE * 100:g} points, and a test of that change gives a p-value below "
        f"{LEVEL} divided by the number of columns.")
REPORTED = ("reference_n n reference_missing_rate missing_rate reference_mean mean psi js_distance "
            "wasserstein_distance ks_distance unseen_rate p_value").split()
OF_THE_OTHERS = ("reference_mean", "mean", "psi", "p_value")
ADDED = ("net_psi", "missing_p_value", "share_p_value",
         *(f"others_{name}" for name in OF_THE_OTHERS))


# A row for each value: its rows on both sides, s.n, and the share of those that are new, s.value.
EACH_VALUE = """segment_report((SELECT merge_summaries(side) FROM (
          SELECT a.shares AS side UNION ALL SELECT b.shares) AS sides), 'alert_rate', 1) AS s
        WHERE s.n > 0 AND whole.psi IS NOT NULL"""
CHANGE = "s.n * (s.value / nullif(whole.n, 0) - (1 - s.value) / nullif(whole.reference_n, 0))"
SHARE_P_VALUE = f"""(SELECT min(s.adjusted_p_value) FROM {EACH_VALUE}
          AND abs({CHANGE}) >= {LARGE_SHARE})"""
NET_PSI = f"""(SELECT sum({CHANGE}
                   * {CHANGE} / s.n)
               * (whole.n + whole.reference_n)
               - (count(*) - 1) * (1 / nullif(whole.n, 0) + 1 / nullif(whole.reference_n, 0))
        FROM {EACH_VALUE})"""


class Summary(NamedTuple):
    function: str
    arguments: str


def summaries(cell: str, holds_numbers: bool, commonest: str | None,
              is_new: bool) -> dict[str, Summary]:
    """What one side needs. `commonest` is SQL for a number that most of the reference has."""
    # A binary summary stands for its scores, and unlike a value summary it takes infinities.
    found = {"whole": Summary("binary_summary", f"1, {cell}") if holds_numbers
             else Summary("category_summary", cell),
             "missing": Summary("binary_summary", f"1, CASE WHEN {cell} IS NULL THEN 1 ELSE 0 END")}
    if commonest:
        found["others"] = Summary("binary_summary", f"1, nullif({cell}, {commonest})")
    if commonest or not holds_numbers:  # a row is flagged if it is new
        value = f"CAST({cell} = {commonest} AS integer)" if commonest else cell
        found["shares"] = Summary(
            "binary_summary_by", f"CASE WHEN {cell} IS NOT NULL THEN 1 END, {is_new:d}, {value}")
    return found


def measures(column: str, reference: Mapping[str, str], reference_rows: str,
             new: Mapping[str, str], new_rows: str) -> str:
    """A query of one row. Each side gives the aggregates for `summaries`, and what follows FROM."""
    results = {'"column"': literal(column), **{name: f"whole.{name}" for name in REPORTED},
               **dict.fromkeys(ADDED, NO_NUMBER), "missing_p_value": "missing.p_value"}
    joins = ["drift_report(a.whole, b.whole) AS whole",
             "gap_report(a.missing, b.missing, 'alert_rate', 1) AS missing"]
    if "others" in reference:
        joins.append("drift_report(a.others, b.others) AS others")
        results.update({f"others_{name}": f"others.{name}" for name in OF_THE_OTHERS})
    if "shares" in reference:
        results["share_p_value"] = SHARE_P_VALUE
    if "shares" in reference and "others" not in reference:
        results["net_psi"] = NET_PSI
    a, b = (nested(f"{select(aggregates)}\nFROM {rows}")
            for aggregates, rows in ((reference, reference_rows), (new, new_rows)))
    return "\nCROSS JOIN ".join([f"{select(results)}\nFROM {a} AS a", f"{b} AS b", *joins])


def verdicts(table: str) -> str:
    """From the rows of `measures`, most moved first. `moved_in` names the largest change."""
    level = f"{LEVEL} / count(*) OVER ()"
    return f"""WITH sized AS (  -- 1 is just large enough, and what chance explains is 0
  SELECT *,
         CASE WHEN p_value < {level} AND coalesce(net_psi, psi) >= {LARGE_PSI}
                OR share_p_value < {level}
              THEN psi / {LARGE_PSI} ELSE 0 END AS of_values,
         CASE WHEN others_p_value < {level}
              THEN others_psi / {LARGE_PSI} ELSE 0 END AS of_others,
         CASE WHEN missing_p_value < {level}
              THEN (abs(missing_rate - reference_missing_rate) + 1e-12) / {LARGE_SHARE}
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
