"""plot_intervals: the picture is read back through its own axis."""

import math
import re

import numpy as np
import pytest
from test_plots import elements, texts

CALL = "plot_intervals(name, v, lo, hi)"


def description(svg):
    return elements(svg, "desc")[0].text


def dashed_lines(svg):
    return [[float(x) for x in re.findall(r"[\d.]+", path.get("d"))]
            for path in elements(svg, "path") if path.get("stroke-dasharray") == "5 5"]


def reader(svg):
    """From a pixel to the number that the first and last ticks put there."""
    ticks = [(int(text.get("x")), float(text.text)) for text in elements(svg, "text")
             if text.get("text-anchor") == "middle"]
    (left, low), (right, high) = ticks[0], ticks[-1]
    assert left < right and low < high
    return lambda pixel: low + (high - low) * ((float(pixel) - left) / (right - left))


@pytest.mark.checks("plot_intervals")
@pytest.mark.parametrize("offset, unit",
                         [(0, 1), (-0.5, 1), (1e9, 10), (0, 1e-200), (-1e299, 1e299)])
def test_dots_whiskers_and_the_reference_stand_at_their_numbers(db, offset, unit):
    def scaled(*numbers):
        return [offset + unit * x for x in numbers]

    db.load("t", name=["b", "a", "c"], v=scaled(0.7, 0.4, 0.55), lo=scaled(0.6, 0.1, 0.5),
            hi=scaled(0.75, 0.5, 0.9))
    svg = db.value("SELECT plot_intervals(name, v, lo, hi, ?) FROM t", float(*scaled(1.0)))
    number_at = reader(svg)
    [reference] = [x for x, _, end_x, _ in dashed_lines(svg) if x == end_x]
    pixels = [dot.get("cx") for dot in elements(svg, "circle")] + [
        line.get(end) for line in elements(svg, "line") for end in ("x1", "x2")] + [reference]
    assert list(map(number_at, pixels)) == pytest.approx(
        scaled(0.4, 0.55, 0.7, 0.1, 0.5, 0.5, 0.9, 0.6, 0.75, 1), abs=unit / 500, rel=0)
    assert texts(svg)[-6::2] == ["a", "c", "b"]
    assert list(map(float, texts(svg)[-5::2])) == pytest.approx(
        scaled(0.4, 0.55, 0.7), abs=unit / 100, rel=0)


def test_missing_names_values_and_bounds(db):
    db.load("t", name=[None, "<R&D>", "half", "no value"], v=[0.5, 0.25, 12.0, None],
            lo=[0.4, None, 1.0, 0.0], hi=[0.6, None, None, 1.0])
    svg = db.value(f"SELECT {CALL} FROM t")
    assert texts(svg)[-6:] == ["<R&D>", "0.250", "(missing)", "0.500", "half", "12.0"]
    assert len(elements(svg, "circle")) == 3 and len(elements(svg, "line")) == 1
    assert description(svg) == (
        "Lowest first. <R&D>: 0.250. (missing): 0.500, from 0.400 to 0.600. half: 12.0."
        " Not shown: 1 with no value.")
    assert "Not shown: 1 with no value" in texts(svg)
    assert db.value(f"SELECT {CALL} FROM t WHERE v IS NULL") is None
    assert db.value("SELECT plot_intervals(name, v, lo, hi, NULL) FROM t") is None


@pytest.mark.parametrize("value", [0.0, 0.3, -7e20, 5e-324, 2e-300, 1e300, 1.7e308, math.inf])
def test_one_number_alone_has_an_axis(sqlite, value):
    svg = sqlite.value("SELECT plot_intervals('a', ?1, ?1, ?1)", value)
    reader(svg)
    assert float(texts(svg)[-1]) == value and "nan" not in svg.lower()


def test_what_is_infinite_does_not_look_finite(db):
    db.load("t", name=["a", "b"], v=[1.0, math.inf], lo=[0.5, 2.0], hi=[3.0, math.inf])
    svg = db.value(f"SELECT {CALL} FROM t")
    assert [bool(line.get("stroke-dasharray")) for line in elements(svg, "line")] == [False, True]
    assert [dot.get("fill") == "#fff" for dot in elements(svg, "circle")] == [False, True]
    assert "b: Infinity, from 2.00 to Infinity." in description(svg)


def test_two_series_share_the_axis_and_each_has_its_reference(db):
    db.load("t", name=["a", "b", "a", "b", "c"], v=[0.7, 0.4, 0.1, 0.9, 0.5], model=list("xxyyy"),
            overall=[0.6, 0.6, 0.3, 0.3, 0.3])
    sql = "SELECT plot_intervals(name, v, NULL, NULL, {}, model) FROM t"
    svg = db.value(sql.format("overall"))
    number_at, dots = reader(svg), elements(svg, "circle")
    assert [number_at(dot.get("cx")) for dot in dots] == pytest.approx(
        [0.4, 0.9, 0.5, 0.7, 0.1], abs=0.002)
    assert [dot.get("fill") == dots[0].get("fill") for dot in dots] == [1, 0, 0, 1, 0]
    assert [number_at(x) for x, _, end_x, _ in dashed_lines(svg) if x == end_x] == pytest.approx(
        [0.6, 0.3], abs=0.002)
    assert [text for text in texts(svg) if len(text) == 1 and text.isalpha()] == list("xybca")
    assert texts(db.value(sql.format("nullif(overall, 0.3)"))).count("Reference") == 1


def test_the_name_of_a_lone_series_is_the_heading(db):
    title = "R&D's recall at 0.3, in the 30 largest of 212 segments"
    svg = db.value("SELECT plot_intervals('a', 1, 0, 2, NULL, CAST(? AS text))", title)
    assert elements(svg, "title")[0].text == title == " ".join(texts(svg)[:2])


@pytest.mark.parametrize("function", ["plot_intervals", "plot_trend"])
def test_any_order_frame_plan_or_host_draws_the_same(sqlite, postgres, function):
    call = f"{function}(name, v, lo, hi, id % 2, id % 2)"
    rng, drawn = np.random.default_rng(2), set()
    rows = dict(id=range(70), name=rng.choice(["a", "7", None], 70),
                v=rng.choice([0.0, -0.0, 1], 70),
                lo=rng.choice([-1.0, -2.0, None], 70), hi=rng.choice([2.0, 3.0], 70))
    for db in (sqlite, postgres):
        db.load("t", **rows)
        drawn |= {db.value(f"SELECT {call} FROM (SELECT * FROM t ORDER BY id LIMIT 60) AS s"),
                  db.value(f"""SELECT {call} FROM (SELECT * FROM t WHERE id < 60
                                                   ORDER BY id DESC LIMIT 60) AS s""")}
        frame = "ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 60 FOLLOWING"
        assert db.column(f"SELECT {call} OVER ({frame}) FROM t ORDER BY id")[::3] == [
            db.value(f"SELECT {call} FROM t WHERE id - {i} BETWEEN 1 AND 60")
            for i in range(0, 70, 3)]
    postgres.script("""
        CREATE TABLE parts (LIKE t) PARTITION BY HASH (id);
        CREATE TABLE part_0 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 0);
        CREATE TABLE part_1 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 1);
        INSERT INTO parts SELECT * FROM t WHERE id < 60;
        SET enable_partitionwise_aggregate = on;
        SET cpu_tuple_cost = 1""")
    assert "Partial" in str(postgres.column(f"EXPLAIN SELECT {call} FROM parts"))
    assert drawn == {postgres.value(f"SELECT {call} FROM parts")}


@pytest.mark.parametrize("arguments, words", [
    ("'a', lo, hi, v", "lower_bound must not be above upper_bound, got 0.6 and 0.5"),
    ("'a', v, hi, lo", "the order is name, value, lower_bound, upper_bound"),
    ("v, v, lo, hi", "the name comes first"),
    ("'a', v, lo, hi, v", "one line is drawn"),
])
def test_arguments_out_of_place(db, arguments, words):
    db.load("t", v=[0.5, 0.55], lo=[0.4, 0.4], hi=[0.6, 0.6])
    assert words in db.error(f"SELECT plot_intervals({arguments}) FROM t")
