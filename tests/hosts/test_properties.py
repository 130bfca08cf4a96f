"""Seeded properties of every aggregate: frames, splits, transforms of the scores, and ranges."""

import math
import random

import pytest
from databases import SQLite
from every_call import AGGREGATES, CALLS, assert_calls_agree, every_call
from random_sample import random_sample


@pytest.fixture
def hosts(sqlite, postgres):
    return sqlite, postgres


def random_frame(rng, unit, exclusion):
    first, last = sorted(rng.randint(-6, 4) for _ in range(2))
    bounds = [f"{abs(n)} {'PRECEDING' if n < 0 else 'FOLLOWING'}" if n else "CURRENT ROW"
              for n in (first, last)]
    if rng.random() < 0.3:
        side = rng.randrange(2)
        bounds[side] = ["UNBOUNDED PRECEDING", "UNBOUNDED FOLLOWING"][side]
    return (f"PARTITION BY id > 18 ORDER BY {'day, id' if unit == 'ROWS' else 'day'} "
            f"{unit} BETWEEN {bounds[0]} AND {bounds[1]} EXCLUDE {exclusion}")


@pytest.mark.parametrize("seed, unit, exclusion", [
    (seed, unit, exclusion) for unit in ("ROWS", "RANGE", "GROUPS")
    for seed, exclusion in enumerate(["NO OTHERS"] * 3 + ["CURRENT ROW", "GROUP", "TIES"])])
def test_any_frame_gives_what_its_rows_give(hosts, seed, unit, exclusion):
    rng = random.Random(f"{unit} {seed}")
    sample = random_sample(24, seed)
    sample["day"] = [rng.choice([1, 2, 3, 4, 5, 7, 8, 15, 16]) for _ in sample["id"]]
    sample["weight"][rng.randrange(18)] = 1e40
    window = f"FROM sample WINDOW w AS ({random_frame(rng, unit, exclusion)}) ORDER BY id"
    for db in hosts:
        db.load("sample", **sample)
    # A bit for each row in the frame.
    frames = hosts[0].column(f"SELECT coalesce(sum(1 << id) OVER w, 0) {window}")
    hosts[0].load("frames", here=sample["id"], members=frames)
    expected = hosts[0].rows(f"""SELECT {every_call('FILTER (WHERE members >> id & 1 AND id % 7)')}
                                 FROM frames, sample GROUP BY here ORDER BY here""")
    for db in hosts:
        assert_calls_agree(
            db.rows(f"SELECT {every_call('FILTER (WHERE id % 7 > 0) OVER w')} {window}"), expected)


@pytest.mark.parametrize("seed", range(4))
def test_any_split_gives_what_the_whole_gives(sqlite, postgres, seed):
    """Some parts are empty, some have one row, and some lack a class or a group."""
    rng = random.Random(seed)
    sample = random_sample(120, seed)
    sample["part"] = [rng.choices(range(6), [0, 1, 3, 20, 60 * (label or 0), 20])[0]
                      for label in sample["label"]]
    for db in (sqlite, postgres):
        db.load("sample", **sample)
    postgres.script("CREATE TABLE parts (LIKE sample) PARTITION BY LIST (part);" + "".join(
        f"CREATE TABLE part_{i} PARTITION OF parts FOR VALUES IN ({i});" for i in range(6)) + """
        INSERT INTO parts SELECT * FROM sample ORDER BY md5(id::text);
        -- Version 13 takes a table with no pages for a large one.
        INSERT INTO parts (part) VALUES (0); DELETE FROM part_0;
        ANALYZE parts;
        SET enable_partitionwise_aggregate = on;
        SET cpu_tuple_cost = 1000""")
    postgres.script(f"""SET max_parallel_workers_per_gather = {seed % 2 * 2};
                        SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0;
                        SET parallel_leader_participation = off""")
    for grouping in ("", "GROUP BY label ORDER BY label NULLS FIRST"):
        query = f"SELECT {every_call()} FROM parts {grouping}"
        plan = "".join(postgres.column(f"EXPLAIN {query}"))
        assert "Partial" in plan and ("Gather" in plan) == bool(seed % 2)
        assert_calls_agree(postgres.rows(query),
                           sqlite.rows(f"SELECT {every_call()} FROM sample {grouping}"))


@pytest.mark.parametrize("seed", range(3))
def test_only_the_order_of_the_scores_matters(db, seed):
    rng = random.Random(seed)
    sample = random_sample(80, seed)
    old = sorted({0.5, *sample["score"], *sample["score_b"]} - {None})
    new = sorted(rng.choice([-1, 1]) * 10 ** rng.uniform(-320, 308) for _ in old)
    transform = dict(zip(old, [-math.inf, *new[1:]]))
    calls = [call for f, call in zip(AGGREGATES, CALLS) if f.result == "number"
             and {"score", "score_a"} & {a.name for a in f.forms[-1]} and f.name != "net_benefit"]
    query = f"SELECT {every_call(calls=calls)} FROM sample".replace(", 0.5", ", cut")

    db.load("sample", **sample, cut=[0.5] * 80)
    expected = [transform.get(value, value) if "threshold" in call else value
                for call, value in zip(calls, db.row(query))]
    for column in ("score", "score_b"):
        sample[column] = [transform.get(score) for score in sample[column]]
    db.load("sample", **sample, cut=[transform[0.5]] * 80)
    assert dict(zip(calls, db.row(query))) == dict(zip(calls, expected))


# The first words that are in a name give its range. Any other metric is a rate.
RANGES = [
    ("threshold aic mean_error calibration_loss mean_lower mean_upper", -math.inf, math.inf),
    ("r2 explained_variance net_benefit", -math.inf, 1),
    ("pvalue ndcg error_rate mutual_info", 0, 1),
    ("mcc kappa gini silhouette adjusted_rand roc_auc_diff corr tau bias", -1, 1),
    ("tie_bound", 0, 0.5),
    ("cost log_loss normalized positives negatives lift dcg davies", 0, math.inf),
    ("smape multiclass_brier", 0, 2),
    ("mae mse rmsle error mape wape mase pinball mean_se interval_score deviance", 0, math.inf),
]


def test_results_stay_in_range():
    """Few rows and wild weights take the metrics to their ends, where rounding could pass them."""
    rng, db = random.Random(0), SQLite()
    sample = random_sample(1500, seed=0)
    sample["bunch"] = [rng.randrange(300) for _ in sample["id"]]
    sample["weight"] = [rng.choice([0.1, 0.3, 0.7, 10 ** rng.uniform(-20, 20)])
                        for _ in sample["id"]]
    db.load("sample", **sample)
    columns = zip(*db.rows(f"SELECT {every_call()} FROM sample GROUP BY bunch"))
    outside = {}
    for function, column in zip(AGGREGATES, columns):
        low, high = next(((low, high) for words, low, high in RANGES
                          if any(word in function.name for word in words.split())), (0, 1))
        values = [value for value in column if value is not None]
        if function.result == "number" and not low <= min(values) <= max(values) <= high:
            outside[function.name] = min(values), max(values)
    assert not outside, outside
