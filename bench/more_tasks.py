"""Correlations, survival, sampled answers, sets of classes, intervals and deviances."""

from functools import partial

from scipy.stats import kendalltau

from bench.floor import AUC, NOISE, name_of, query, ratios
from bench.hosts import Host
from bench.measure import Bench, check_agree

SORTING = ["kendall_tau(score, score_b)", "spearman_corr(score, score_b)",
           "concordance_index(score_b, event, score)"]

# Each call with a fixed state, and plain SQL that does the same arithmetic on each row.
FIXED = {
    "pearson_corr(score, actual)":
        "sum(score) + sum(actual) + sum(score * score) + sum(actual * actual)"
        " + sum(score * actual)",
    "ordinal_kappa(grade, guess, 'quadratic')":
        "sum(grade) + sum(guess) + sum(grade * grade) + sum(guess * guess) + sum(grade * guess)",
    "pass_at_k(label, 10)": "sum(label) + count(label)",
    "interval_coverage(actual, score, high)":
        "avg(CASE WHEN actual BETWEEN score AND high THEN 1 ELSE 0 END)",
    "interval_score(actual, score, high, 0.9)":
        "avg(high - score + 20 * CASE WHEN actual < score THEN score - actual"
        " WHEN actual > high THEN actual - high ELSE 0 END)",
    "tweedie_deviance(actual, score, 1)": "avg(2 * (actual * ln(actual / score) - actual + score))",
}

NEAR_THE_SCORE = f"score * (1 + {NOISE}) / 300"


def beside_auc(bench: Bench, host: Host, table: str, suffix: str) -> None:
    ratios(bench, host, query(AUC, table=table),
           {name_of(call): (query(call, table=table), 5) for call in SORTING}, suffix)


def beside_scipy(bench: Bench, host: Host, table: str) -> None:
    def in_python() -> float:
        rows = host.fetch(["score", "score_b"], table)
        return float(kendalltau(rows["score"].astype(float), rows["score_b"].astype(float))[0])

    timings = bench.race({"ours": partial(host.value, query(SORTING[0], table=table)),
                          "python": in_python})
    check_agree("Kendall's tau", timings["ours"].result, timings["python"].result)
    bench.record("times faster than fetching the rows for SciPy, `kendall_tau`", host.name,
                 timings["python"].seconds / timings["ours"].seconds)


def rank_agreement(bench: Bench) -> None:
    """Rank correlations and the concordance index

    With heavy ties, one side has one digit and the other five values.
    """
    for host in bench.hosts:
        with host.table("v", f"""SELECT label, g100 % 2 AS event, score,
                                 {NEAR_THE_SCORE} AS score_b FROM t"""):
            beside_auc(bench, host, "v", " ÷ `roc_auc`")
            beside_scipy(bench, host, "v")
        with host.table("tied", f"""SELECT label, g100 % 2 AS event,
                                    coarse_score(score, 1) AS score,
                                    CAST({NOISE} / 200 AS double precision) AS score_b FROM t"""):
            beside_auc(bench, host, "tied", " ÷ `roc_auc`, heavy ties")


def fixed_states(bench: Bench) -> None:
    """Agreement, sampled answers and intervals: time ÷ the same arithmetic in plain SQL"""
    for host in bench.hosts:
        with host.table("v", f"""SELECT label, score, score + 0.05 AS high,
                                 {NEAR_THE_SCORE} AS actual, g100 % 5 AS grade,
                                 (g100 + {NOISE} / 800) % 5 AS guess FROM t"""):
            for call, floor in FIXED.items():
                ratios(bench, host, query(floor, table="v"),
                       {name_of(call): (query(call, table="v"), 1.4)})
