"""Intervals and tests that have a formula, on independent rows."""

from tests.simulations.page import Table
from tests.simulations.samples import (LEAST_COVERAGE, MOST_ALARMS, Design, by_row, forecasts,
                                       holds, scored)

TITLE = "Intervals and tests with a formula"
RUNS = 1000

SCORED = [Design("30 rows", scored(0.3), 30), Design("1% of 500", scored(0.01), 500),
          Design("2% of 1,000", scored(0.02), 1000),
          Design("100 rows, AUC 0.98", scored(0.3, 3), 100),
          Design("1,000 rows", scored(0.3), 1000)]
FORECASTS = [Design("10 rows, normal", forecasts(0), 10), Design("10, σ = 1", forecasts(1), 10),
             Design("30, σ = 1", forecasts(1), 30), Design("30, σ = 1.5", forecasts(1.5), 30),
             Design("300, σ = 1.5", forecasts(1.5), 300)]


def bounds(name, arguments):
    return f"SELECT {name}_lower({arguments}), {name}_upper({arguments}) FROM t"


def of_summary(columns, table):
    return f"SELECT {columns} FROM {table}((SELECT binary_summary(y, p) FROM t))"


def within_errors(name):
    return of_summary(f"{name} - 1.96 * {name}_se, {name} + 1.96 * {name}_se", "calibration_report")


def of_top_bin(table, order):
    """The probabilities are calibrated, so a bin's true rate is its mean probability."""
    mean = "(SELECT avg(p) FROM t WHERE p >= min_score)"
    return of_summary(f"rate_lower - {mean}, rate_upper - {mean}",
                      table) + f" ORDER BY bin {order} LIMIT 1"


HALVES = ", ".join(f"sum(y * (p >= cut) * (rowid % 2 = {half})), sum(y * (rowid % 2 = {half}))"
                   for half in (0, 1))

# What a row is called: the true value, and the query for its bounds.
INTERVALS = {
    "`roc_auc_lower`": ("roc_auc(y, p)", bounds("roc_auc", "y, p")),
    "`roc_auc_diff_lower`, equal models": ("0", bounds("roc_auc_diff", "y, p, q")),
    "the same, against a noisier model":
        ("roc_auc_diff(y, p, p * q * q * (1 + rowid % 97))",
         bounds("roc_auc_diff", "y, p, p * q * q * (1 + rowid % 97)")),
    "`recall_lower`": ("recall_score(y, p, cut)", bounds("recall", "y, p, cut")),
    "`precision_lower`": ("precision_score(y, p, cut)", bounds("precision", "y, p, cut")),
    "`wilson_lower` of the positive rate": ("max(cut)", bounds("wilson", "sum(y), count(*)")),
    "`rate_diff_lower` of two recalls": ("0", bounds("rate_diff", HALVES)),
    "`calibration_table`, top bin": ("0", of_top_bin("calibration_table", "DESC")),
    "`gains_table`, top bin": ("0", of_top_bin("gains_table", "ASC")),
    "`slope` ± 1.96 `slope_se`": ("1", within_errors("slope")),
    "`intercept` ± 1.96 `intercept_se`": ("0", within_errors("intercept")),
}

TESTS = {
    "`roc_auc_diff_pvalue`": "SELECT roc_auc_diff_pvalue(y, p, q) < 0.05 FROM t",
    "`mcnemar_pvalue`": "SELECT mcnemar_pvalue(y, p >= cut, q >= cut) < 0.05 FROM t",
    "`spiegelhalter_pvalue`": of_summary("spiegelhalter_pvalue < 0.05", "calibration_report"),
    "`hosmer_lemeshow_pvalue`": of_summary("hosmer_lemeshow_pvalue < 0.05", "calibration_report"),
}


def coverage(design, runs):
    values, queries = zip(*INTERVALS.values())
    truths = design.truths([f"{value} + 0 * count(*)" for value in values])
    return design.rates(list(map(holds, truths, queries)), runs, at_least=LEAST_COVERAGE)


def false_alarms(design, runs):
    return design.rates(list(TESTS.values()), runs, at_most=MOST_ALARMS)


def of_means(design, runs):
    [truth] = design.truths(["mae(y, p)"])
    paired = "SELECT mean_pvalue(abs(p - y) - abs(q - y)) < 0.05 FROM t"
    return (design.rates([holds(truth, bounds("mean", "abs(p - y)"))], runs)
            + design.rates([paired], runs, at_most=MOST_ALARMS))


def tables():
    names = [design.name for design in SCORED]
    yield Table(f"""{RUNS:,} samples of calibrated probabilities. The AUC is 0.86 and 30% of the
                    rows are positive, unless the heading says otherwise.""",
                ["Holds the truth", *names],
                by_row(list(INTERVALS), [coverage(design, RUNS) for design in SCORED]))
    yield Table("The same samples, in which two models are equally good and both calibrated.",
                ["False alarms", *names],
                by_row(list(TESTS), [false_alarms(design, RUNS) for design in SCORED]))
    yield Table("""Student's interval and test, on errors that are normal, or lognormal with the σ
                   shown. They are kept as in the textbook, though the interval is too narrow for a
                   few skewed values.""",
                ["Absolute errors", *(design.name for design in FORECASTS)],
                by_row(["`mean_lower` holds the truth", "false alarms of a paired `mean_pvalue`"],
                       [of_means(design, RUNS) for design in FORECASTS]))
