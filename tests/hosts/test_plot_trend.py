"""plot_trend: the picture is read back through its own axis."""

import math

import numpy as np
import pytest
from test_plot_intervals import dashed_lines, description
from test_plots import elements, texts


def shapes(svg, tag):
    """Each as its pixels across, and the numbers that the axis gives its heights."""
    ticks = [(int(text.get("y")) - 5, float(text.text)) for text in elements(svg, "text")
             if text.get("text-anchor") == "end"]
    heights, numbers = np.transpose(ticks[::-1])
    points = [np.array([point.split(",") for point in shape.get("points").split()], float).T
              for shape in elements(svg, tag)]
    return [(x.tolist(), np.interp(y, heights, numbers).round(2).tolist()) for x, y in points]


def names(svg):
    return [text for text in elements(svg, "text") if text.get("text-anchor") == "middle"]


@pytest.mark.checks("plot_trend")
def test_the_line_and_the_band_follow_the_order_of_the_names(db):
    db.load("t", week=[10, 9, 11], v=[0.7, 0.4, 0.5], lo=[0.6, 0.1, 0.45], hi=[0.75, 0.5, 0.9])
    svg = db.value("SELECT plot_trend(week, v, lo, hi, 0.4) FROM t")
    [(x, line)], [(_, band)] = shapes(svg, "polyline"), shapes(svg, "polygon")
    assert line == [0.4, 0.7, 0.5] and band == [0.5, 0.75, 0.9, 0.45, 0.6, 0.1]
    assert [name.text for name in names(svg)] == ["9", "10", "11"]
    assert [int(name.get("x")) for name in names(svg)] == pytest.approx(x, abs=0.5)
    assert dashed_lines(svg)[-1][1] == float(elements(svg, "circle")[0].get("cy"))
    assert "Last, 11: 0.500, from 0.450 to 0.900. Lowest, 9: 0.400" in description(svg)


def test_nothing_is_drawn_across_what_is_unknown(db):
    db.load("t", day=[1, 2, 3, 4, 5, 6, 7, None], v=[0.1, 0.2, None, 0.4, 0.5, math.inf, 0.7, 0.8],
            lo=[0, 0, 0, None, 0, 0, 0, 0], hi=[1, 1, 1, None, 1, math.inf, 1, 1])
    svg = db.value("SELECT plot_trend(day, v, lo, hi) FROM t")
    assert [line for _, line in shapes(svg, "polyline")] == [[0.1, 0.2], [0.4, 0.5]]
    assert len(shapes(svg, "polygon")) == 1 and len(elements(svg, "line")) == 4
    assert [dot.get("fill") for dot in elements(svg, "circle")].count("#fff") == 1
    assert {"(missing)", "Not shown: 1 with no value"} <= set(texts(svg))
    assert db.value("SELECT plot_trend(day, v, lo, hi) FROM t WHERE v IS NULL") is None
    assert db.value("SELECT plot_trend(day, v, lo, hi, NULL) FROM t") is None


def test_series_share_both_axes(db):
    db.load("t", day=[1, 2, 3, 2, 3], v=[0.1, 0.2, 0.3, 0.9, 0.8], model=["<a>"] * 3 + ["b"] * 2)
    svg = db.value("SELECT plot_trend(day, v, NULL, NULL, NULL, model) FROM t")
    (x, a), (later_x, b) = shapes(svg, "polyline")
    assert (a, b, later_x) == ([0.1, 0.2, 0.3], [0.9, 0.8], x[1:])
    assert texts(svg)[:2] == ["<a>", "b"]


@pytest.mark.parametrize("count", [1, 2, 5, 1000])
def test_dates_have_room_and_the_ends_are_named(sqlite, count):
    days = (np.datetime64("2025-01-01") + np.arange(count)).astype(str).tolist()
    sqlite.load("t", day=days)
    shown = names(sqlite.value("SELECT plot_trend(day, 1, 0, 2) FROM t"))
    assert (shown[0].text, shown[-1].text) == (days[0], days[-1])
    assert all(np.diff([-40, *(int(name.get("x")) for name in shown), 460]) >= 80)
