"""How a weak segment is written, and that it picks its own rows when it is run as SQL."""

import datetime

import numpy as np
import pytest
from searching import (assert_each_is_its_where, conditions_found, load_wrong_where, names, quoted,
                       search)

LETTERS = list("abcde")
AGES = [str(age) for age in range(5, 205, 10)]
DAYS = [str(datetime.date(2025, 12, 20) + datetime.timedelta(i)) for i in range(20)]
HOURS = [f"{hour:02}:30" for hour in range(24)]


@pytest.mark.parametrize("column", ["c", 'the "odd" one', "l'été", "select", "a\\b", "地域"])
@pytest.mark.parametrize("value", ["O'Brien", "'; DROP TABLE t; --", 'São "Paulo"', "a\\'b\n", "",
                                   " x ", "17", "NULL", "😀", None])
def test_a_condition_is_sql_whatever_the_names_and_values(db, column, value):
    load_wrong_where(db, ["x", "y", value], [value])
    identifier = quoted(column, '"')
    db.script(f"ALTER TABLE t RENAME c TO old; ALTER TABLE t RENAME old TO {identifier}")
    assert conditions_found(db, names(db, column)) == [
        f"{identifier} IS NULL" if value is None else f"{identifier} = " + quoted(value, "'")]


@pytest.mark.parametrize("column, wrong, condition", [
    (range(10), [7], '"c" = 7'),
    (range(10), [2, 7], '"c" IN (2, 7)'),
    (range(40), [17], '"c" = 17'),
    (range(0, 200, 10), [0, 10, 20], '"c" < 30'),
    (range(-20, 0), range(-15, -9), '"c" >= -15 AND "c" < -9'),
    (range(300), range(131, 168), '"c" >= 131 AND "c" < 168'),
    ([*range(20), None], range(20), '"c" IS NOT NULL'),
    ([*range(20), None], [None], '"c" IS NULL'),
    ([*[0] * 30, *range(1, 13)], [0], '"c" = 0'),
    ([2**62 + i for i in range(20)], [2**62 + i for i in range(4)], f'"c" < {2**62 + 4}'),

    ([i / 7 for i in range(20)], [i / 7 for i in range(16, 20)], '"c" >= 2.2'),
    ([i * 1e-30 for i in range(20)], [i * 1e-30 for i in range(4)], '"c" < 3.5e-30'),
    ([-999.0, *(i / 7 for i in range(20))], [-999], '"c" = -999'),
    ([0.5, 2.25, 3.0], [2.25], '"c" >= 1 AND "c" < 2.6'),
    ([0.1, 0.2, 3 * 0.1, 0.4], [3 * 0.1], '"c" >= 0.25 AND "c" < 0.35'),
    ([k * 1.1 for k in (49, 50, 51)], [50 * 1.1], '"c" >= 54.5 AND "c" < 55.5'),
    ([0.0, 0.2, 0.4, 0.6], [0, 0.4], '("c" >= 0.3 AND "c" < 0.5 OR "c" = 0)'),
    ([0.2, 0.4, 0.6, 0.8], [0.2, 0.6, 0.8], '("c" < 0.3 OR "c" >= 0.5)'),
    ([0.2, 0.4, 0.6, 0.8], [0.6, 0.8], '"c" >= 0.5'),

    (LETTERS, ["b", "d"], "\"c\" IN ('b', 'd')"),
    (LETTERS, ["a", "b", "d"], "\"c\" NOT IN ('c', 'e')"),
    ([*LETTERS, None], ["a", "b", "d", "e"], "\"c\" <> 'c'"),
    ([*LETTERS, None], LETTERS, '"c" IS NOT NULL'),
    ([*LETTERS, None], ["b", None], "(\"c\" = 'b' OR \"c\" IS NULL)"),
    ([*LETTERS, None], ["a", "b", "d", "e", None], "(\"c\" <> 'c' OR \"c\" IS NULL)"),

    ([*AGES, "NA", ""], AGES[:4], 'as_number("c") < 45'),
    ([*AGES, "NA", ""], AGES[9:], 'as_number("c") >= 95'),
    ([*AGES, "NA"], AGES, 'as_number("c") IS NOT NULL'),
    ([*AGES, "NA"], ["NA"], "\"c\" = 'NA'"),
    ([*AGES, "4,5", "1e3"], ["4,5", "5"], 'as_number("c") < 15'),
    ([*AGES, "1,234"], ["5", "15"], "\"c\" IN ('15', '5')"),

    (DAYS, DAYS[13:], "\"c\" >= '2026-01-02'"),
    (DAYS, DAYS[3:6], "\"c\" >= '2025-12-23' AND \"c\" < '2025-12-26'"),
    ([*DAYS, "NA"], DAYS[13:], "\"c\" >= '2026-01-02' AND \"c\" < '2027-01-01'"),
    ([*DAYS, ""], DAYS[:2], "\"c\" >= '2025-12-20' AND \"c\" < '2025-12-22'"),
    (HOURS, HOURS[17:20], "\"c\" >= '17:30' AND \"c\" < '20:30'"),
    ([f"2025-{month:02}" for month in range(1, 13)], ["2025-11", "2025-12"], "\"c\" >= '2025-11'"),
], ids=lambda x: x if isinstance(x, str) else "")
def test_each_kind_of_condition(db, column, wrong, condition):
    load_wrong_where(db, column, wrong)
    assert conditions_found(db) == [condition]


def test_a_range_ends_between_any_two_values(db):
    load_wrong_where(db, [i + 0.25 for i in range(3000)], [i + 0.25 for i in range(1234, 1801)], 1)
    assert conditions_found(db) == ['"c" >= 1234 AND "c" < 1801']


def test_a_range_never_parts_two_spellings_of_a_number(db):
    load_wrong_where(db, [*AGES, "45.0"], [*AGES[:4], "45.0"])
    assert conditions_found(db)


@pytest.mark.parametrize("wrong, condition", [(range(16, 20), '"c" >= 16 AND "c" < 20'),
                                              (range(4), '"c" >= 0 AND "c" < 4'),
                                              ([-1], "\"c\" = 'NaN'")])
def test_a_missing_value_in_words_is_in_no_bin(db, wrong, condition):
    """Both hosts order it above every number."""
    load_wrong_where(db, [float(c) for c in range(-1, 20)], wrong)
    db.script("UPDATE t SET c = 'NaN' WHERE c = -1")
    assert conditions_found(db) == [condition]


def test_a_value_whose_rows_were_all_skipped_moves_no_cut(db):
    load_wrong_where(db, range(0, 200, 10), range(160, 200))
    db.insert("t", [[None, 1, c] for c in (-5, 155, 165, 500)])
    assert conditions_found(db) == ['"c" >= 160']


@pytest.mark.parametrize("json_type", ["json", "jsonb"])
def test_the_types_of_postgres(postgres, json_type):
    load_wrong_where(postgres, range(12), [7], copies=60)
    postgres.script("""ALTER TABLE t ADD flag boolean, ADD day date, ADD dose numeric;
                       UPDATE t SET flag = c % 2 = 1, day = date '2025-01-30' + c::int / 6,
                                    dose = 0.10 * (c / 2 % 3 + 1)""")
    segment = f"{json_type}_build_object('flag', flag, 'day', day, 'dose', dose)"
    assert conditions_found(postgres, segment) == [
        """"day" = '2025-01-31' AND "dose" < 0.15 AND "flag" = true"""]
    assert "of type json" in postgres.error(f"SELECT multiclass_accuracy(y, {segment}) FROM t")


@pytest.mark.parametrize("sql_type, expression", [
    ("real", "c / 10.0"),
    ("real", "1 + c * 2 ^ -23"),  # adjacent reals, which JSON rounds
    ("real", "123456000 + 8 * c"),
    ("date", "date '2025-01-01' + c::int"),
    ("time", "time '08:00' + c * interval '0.25 s'"),
    ("timestamp", "timestamp '2025-01-01' + c * interval '7 h 0.5 s'"),
    ("timestamptz", "timestamptz '2025-10-25 23:00Z' + c * interval '7 min'"),  # the clocks go back
])
@pytest.mark.parametrize("wrong", [range(13, 14), range(11, 22), range(15, 40)], ids=str)
def test_a_condition_picks_its_rows_in_each_type_of_postgres(postgres, sql_type, expression, wrong):
    load_wrong_where(postgres, range(40), wrong)
    postgres.script(f"""SET TimeZone = 'Europe/Paris';
                        ALTER TABLE t ALTER c TYPE {sql_type} USING {expression}""")
    assert conditions_found(postgres)
    postgres.script("RESET TimeZone")


@pytest.mark.parametrize("wrong", [[69], range(34, 69), range(69, 80)], ids=str)
def test_a_large_real_that_jsonb_rounds_to_an_integer(postgres, wrong):
    """For 69 the real is 85185128, and jsonb has 85185130."""
    load_wrong_where(postgres, range(80), wrong)
    postgres.script("ALTER TABLE t ALTER c TYPE real USING c * 1234567.1")
    assert len(conditions_found(postgres, "jsonb_build_object('c', c)")) == 1


def test_large_integers_that_no_real_explains_are_written_whole(db):
    load_wrong_where(db, [85185130, 85185131], [85185130])
    assert conditions_found(db) == ['"c" = 85185130']


def test_text_without_case_is_searched_through_a_view(sqlite):
    load_wrong_where(sqlite, ["a", "A", "b"], ["a", "A"])
    sqlite.script("""ALTER TABLE t RENAME TO raw;
                     CREATE VIEW t AS SELECT y, p, lower(c COLLATE NOCASE) AS c FROM raw""")
    assert conditions_found(sqlite) == ["\"c\" = 'a'"]


KINDS_OF_COLUMN = [
    lambda i: i, lambda i: i * 1.1, lambda i: i / 3 - 5, lambda i: f"v{i}",
    lambda i: str(i / 4) if i % 9 else "NA",
    lambda i: f"{1990 + i}-02-01 10:00:00" if i % 7 else "",
]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_weak_each_condition_picks_its_rows(db, seed):
    """Three columns of any kind and size, with NULLs, skipped rows and several weak parts."""
    rng, n = np.random.default_rng(seed), 3000
    sizes = rng.choice([3, 8, 30, 400], 3)
    codes = (sizes * rng.random((n, 3)) ** rng.choice([1, 3], 3)).astype(int)
    columns = {name: [None if i == 1 else kind(i) for i in codes[:, k].tolist()]
               for k, (name, kind) in enumerate(zip("abc", rng.choice(KINDS_OF_COLUMN, 3)))}
    weak = sum(np.all([np.sin(codes[:, k] / sizes[k] * rng.uniform(3, 12) + rng.uniform(0, 6)) > 0
                       for k in rng.choice(3, rng.integers(1, 3), replace=False)], axis=0)
               for _ in range(3))
    y = rng.binomial(1, 0.5, n)
    p = np.clip(rng.normal(0.5 + (y - 0.5) * (0.6 - 0.3 * weak), 0.15), 0.01, 0.99)
    db.load("t", y=np.where(rng.random(n) < 0.05, None, y), p=p, **columns)
    name = ["accuracy", "mae", "roc_auc"][seed % 3]
    found = db.dicts(search(names(db, *columns), name))
    assert found
    assert_each_is_its_where(db, found, name)
