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


def of_gap(columns, kind, metric):
    sides = (f"(SELECT {kind}_summary(y, p) FROM t WHERE rowid % 3 {test} 0)" for test in ">=")
    return f"SELECT {columns} FROM gap_report({', '.join(sides)}, {metric})"


def of_segment(kind, metric):
    return f"""SELECT value_lower, value_upper
               FROM segment_report((SELECT {kind}_summary_by(y, p, 1) FROM t), {metric})"""


CUT = "(SELECT max(cut) FROM t)"
COST = f"'expected_cost', {CUT}, 1, 20"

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
    "`segment_report`'s value, `f1_score`":
        ("f1_score(y, p, cut)", of_segment("binary", f"'f1_score', {CUT}")),
    "`gap_report`'s ratio of recalls":
        ("1", of_gap("ratio_lower, ratio_upper", "binary", f"'recall_score', {CUT}")),
    "its gap in `roc_auc`": ("0", of_gap("gap_lower, gap_upper", "binary", "'roc_auc'")),
    "its gap in cost, where a miss costs 20": ("0", of_gap("gap_lower, gap_upper", "binary", COST)),
}

# Student's interval stays as in the textbook, so no promise is made for it.
STUDENTS = {
    "Student's: `segment_report`'s `log_loss`":
        ("log_loss(y, p)", of_segment("binary", "'log_loss'")),
    "Student's: that cost": ("expected_cost(y, p, cut, 1, 20)", of_segment("binary", COST)),
}

TESTS = {
    "`roc_auc_diff_pvalue`": "SELECT roc_auc_diff_pvalue(y, p, q) < 0.05 FROM t",
    "`mcnemar_pvalue`": "SELECT mcnemar_pvalue(y, p >= cut, q >= cut) < 0.05 FROM t",
    "`spiegelhalter_pvalue`": of_summary("spiegelhalter_pvalue < 0.05", "calibration_report"),
    "`hosmer_lemeshow_pvalue`": of_summary("hosmer_lemeshow_pvalue < 0.05", "calibration_report"),
    "`gap_report` of `recall_score`": of_gap("p_value < 0.05", "binary", f"'recall_score', {CUT}"),
    "`gap_report` of `log_loss`": of_gap("p_value < 0.05", "binary", "'log_loss'"),
}


def coverage(design, runs):
    values, queries = zip(*(INTERVALS | STUDENTS).values())
    truths = design.truths([f"{value} + 0 * count(*)" for value in values])
    questions = list(map(holds, truths, queries))
    return (design.rates(questions[:len(INTERVALS)], runs, at_least=LEAST_COVERAGE)
            + design.rates(questions[len(INTERVALS):], runs))


def false_alarms(design, runs):
    return design.rates(list(TESTS.values()), runs, at_most=MOST_ALARMS)


def of_means(design, runs):
    [truth] = design.truths(["mae(y, p)"])
    tests = ["SELECT mean_pvalue(abs(p - y) - abs(q - y)) < 0.05 FROM t",
             of_gap("p_value < 0.05", "regression", "'mean_error'")]
    return (design.rates([holds(truth, bounds("mean", "abs(p - y)"))], runs)
            + design.rates(tests, runs, at_most=MOST_ALARMS))


def tables():
    names = [design.name for design in SCORED]
    yield Table(f"""{RUNS:,} samples of calibrated probabilities. The AUC is 0.86 and 30% of the
                    rows are positive, unless the heading says otherwise.""",
                ["Holds the truth", *names],
                by_row([*INTERVALS, *STUDENTS], [coverage(design, RUNS) for design in SCORED]))
    yield Table("The same samples, in which two models are equally good and both calibrated.",
                ["False alarms", *names],
                by_row(list(TESTS), [false_alarms(design, RUNS) for design in SCORED]))
    yield Table("""Errors that are normal, or lognormal with the σ shown. Student's interval is kept
                   as in the textbook, though it is too narrow for a few skewed values.""",
                ["Forecasts", *(design.name for design in FORECASTS)],
                by_row(["`mean_lower` holds the true MAE", "false alarms of a paired `mean_pvalue`",
                        "false alarms of `gap_report` of `mean_error`"],
                       [of_means(design, RUNS) for design in FORECASTS]))
