"""plot_svg: the pictures are read back, and compared with what they should show."""

import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from sklearn import metrics
from summary_format import Binary, write

from tools.project import ROOT, SQLITE_LIBRARY

RNG = np.random.default_rng(6)
Y = RNG.binomial(1, 0.3, 600)
S = RNG.beta(1 + 2 * Y, 2).round(2)
SUMMARY_FOR = {"roc": "binary_summary(y, s)", "precision_recall": "binary_summary(y, s)",
               "calibration": "binary_summary(y, s)", "confusion": "class_summary(y, s >= 0.5)"}
for_every_kind = pytest.mark.parametrize("kind", SUMMARY_FOR)


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f".//{{http://www.w3.org/2000/svg}}{tag}")


def texts(svg):
    return [element.text for element in elements(svg, "text")]


def lines(svg):
    """Each as x and y from 0 to 1, by the grid's first and last lines."""
    grid = [path.get("d")[1:].split("v")[0].split() for path in elements(svg, "path")
            if path.get("stroke") == "#e4e4e4"]
    left, top, side = int(grid[0][0]), int(grid[0][1]), int(grid[-1][0]) - int(grid[0][0])
    pixels = [np.array([point.split(",") for point in line.get("points").split()], float)
              for line in elements(svg, "polyline")]
    return [((x - left) / side, 1 - (y - top) / side) for x, y in map(np.transpose, pixels)]


def plot(db, kind, series="NULL", summary=None):
    return db.value(f"""SELECT plot_svg(part, '{kind}', name) FROM (
        SELECT {series} AS name, {summary or SUMMARY_FOR[kind]} AS part FROM t GROUP BY 1) AS g""")


@pytest.mark.parametrize("kind, metric", [("roc", metrics.roc_auc_score),
                                          ("precision_recall", metrics.average_precision_score)])
@pytest.mark.checks("plot_svg")
def test_the_area_under_each_line_is_its_metric_in_the_legend(db, kind, metric):
    name = RNG.choice(["b", "10", "9", None], len(Y))
    db.load("t", y=Y, s=S, name=name)
    svg = plot(db, kind, "name")
    expected = [metric(Y[name == x], S[name == x]) for x in ("9", "10", "b", None)]
    assert [np.trapz(y, x) for x, y in lines(svg)] == pytest.approx(expected, abs=0.002)
    assert texts(svg)[-9:-1:2] == ["9", "10", "b", "(missing)"]
    assert texts(svg)[-8::2] == [f"{x:.3f}" for x in expected]


def test_calibration_shows_deciles_on_axes_that_fit_them(db):
    counts = {0.01: 1, 0.02: 3, 0.05: 4}  # the positives among 100 rows at each probability
    db.load("t", y=[i < n for n in counts.values() for i in range(100)],
            s=np.repeat(list(counts), 100))
    svg = plot(db, "calibration")
    [(x, y)] = lines(svg)
    assert "0.1" in texts(svg) and "0.12" not in texts(svg)  # Wilson's bound for 4 in 100 is 0.098
    assert [*x / 10, *y / 10] == pytest.approx([*counts, 0.01, 0.03, 0.04], abs=1e-4)
    assert len(elements(svg, "line")) == 4
    assert len(elements(plot(db, "calibration", summary="binary_summary(y, s, 2)"), "line")) == 1


def test_confusion_has_truth_down_and_predictions_across(db):
    db.load("t", y=["cat", "cat", "dog"], d=["cat", "dog", "dog"], w=[7, 2.5e9, 0.25])
    svg = plot(db, "confusion", summary="class_summary(y, d, w)")
    at = {text.text: (int(text.get("x")), int(text.get("y"))) for text in elements(svg, "text")}
    assert at["7"][1] == at["2.5G"][1] < at["0.25"][1]
    assert at["7"][0] < at["2.5G"][0] == at["0.25"][0]


def test_rare_classes_are_pooled(db):
    db.load("t", y=range(1000, 1300), w=[2] * 10 + [1] * 290)
    shown = texts(plot(db, "confusion", summary="class_summary(y, y, w)"))
    assert sorted({x for x in shown if len(x) == 4 and x.isdigit()}) == [
        str(x) for x in range(1000, 1019)]
    assert "(others)" in shown and "281" in shown


@for_every_kind
def test_any_text_stays_text(db, kind):
    names = ["R&D", "<script>alert(1)</script>", "\"a\" 'b' ]]>", "%s%n", "日本語 🙂",
             "a\x01\x1b\ufffe\uffffb\nc", "start" + "é<" * 330 + "end", "\u0301" * 500]
    db.load("t", y=[0, 1] * len(names), s=[0.2, 0.7] * len(names), name=np.repeat(names, 2))
    svg = plot(db, kind, "name", "class_summary(name, name)" if kind == "confusion" else None)
    assert not elements(svg, "script")
    assert {*names[:5], "a\ufffd\ufffd\ufffd\ufffdb c"} <= set(texts(svg))
    assert names[6] in [title.text for title in elements(svg, "title")]
    assert any(x.startswith("start") and "…" in x and x.endswith("end") and len(x) < 70
               for x in texts(svg))


STEM = "gradient boosted trees with every feature that we have, trained on all the data"
ALIKE = {
    "at the end": [f"{STEM} v1", f"{STEM} v2", f"{STEM} v2b"],
    "before a long end": [f"{STEM} seed={seed} {STEM}" for seed in ("7", "8", "é", "è")],
    "in two places": [f"{STEM} {a} {STEM} {b} {STEM}" for a in "AB" for b in "XY"],
    "in three places": [f"{STEM} {a} {STEM} {b} {STEM} {a} {STEM}" for a in "AB" for b in "XY"],
    "in length": ["x" * 200, "x" * 201, "x" * 202],
}


@pytest.mark.parametrize("differing", ALIKE)
def test_long_names_are_told_apart(sqlite, differing):
    names = ALIKE[differing]
    sqlite.load("t", y=[0, 1] * len(names), s=[0.2, 0.7] * len(names), name=np.repeat(names, 2))
    for svg in (plot(sqlite, "roc", "name"), plot(sqlite, "confusion", "name"),
                plot(sqlite, "confusion", summary="class_summary(name, name)"),
                sqlite.value("SELECT plot_intervals(name, s, 0, 1) FROM t WHERE y = 1")):
        shown = {text[0].text: text.text for text in elements(svg, "text") if len(text)}
        assert shown.keys() == set(names) and len(set(shown.values())) == len(names)
        assert max(map(len, shown.values())) < 80
        if differing == "before a long end":
            assert all(name.split()[len(STEM.split())] in shown[name] for name in names)
        if differing == "in two places":
            assert "#" not in "".join(shown.values())


@pytest.mark.parametrize("kind, title, words", [
    ("roc", "ROC curve", f"R&D: AUC {metrics.roc_auc_score(Y, S):.3f}."),
    ("precision_recall", "Precision-recall curve",
     f"Up: Precision. R&D: AP {metrics.average_precision_score(Y, S):.3f}."),
    ("calibration", "Calibration", "Up: Observed positive rate. R&D: ECE 0."),
    ("confusion", "Confusion matrix",
     f"R&D: accuracy {np.mean(Y == (S >= 0.5)):.3f}; the largest mistake is 0 predicted as 1, "
     f"with a count of {np.sum((Y == 0) & (S >= 0.5))}."),
])
def test_a_picture_says_what_it_shows_and_can_shrink(sqlite, kind, title, words):
    sqlite.load("t", y=Y, s=S)
    root = ElementTree.fromstring(plot(sqlite, kind, "'R&D'"))
    assert root.get("role") == "img" and "max-width:100%" in root.get("style")
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    assert [child.tag.split("}")[1] for child in root[:2]] == ["title", "desc"]
    assert root[0].text == title and words in root[1].text


@pytest.mark.parametrize("name", ["'s' || {}", "'a name that is long, and then longer: ' || {}"])
def test_text_is_readable_on_a_phone(sqlite, name):
    sqlite.load("t", y=Y, s=S, k=np.arange(600) % 6)
    names = name.format("k")
    pictures = [plot(sqlite, kind, names) for kind in SUMMARY_FOR]
    pictures.append(plot(sqlite, "confusion", summary=f"class_summary({names}, {names})"))
    pictures += sqlite.row(f"""
        SELECT plot_intervals(name, v, 0, 2 * v), plot_trend(name, v, 0, 2 * v)
        FROM (SELECT {names} AS name, 1000 * sum(s) AS v FROM t GROUP BY k)""")
    for root in map(ElementTree.fromstring, pictures):
        smallest = min(int(part.get("font-size", 99)) for part in root.iter())
        assert smallest * 343 / int(root.get("width")) >= 11  # 343 of 390 pixels are the page's


@for_every_kind
def test_any_grain_frame_plan_or_host_draws_the_same(sqlite, postgres, kind):
    call, drawn = f"plot_svg(part, '{kind}', name)", []
    for db in (sqlite, postgres):
        db.load("t", y=Y, s=S, day=np.arange(600) % 30)
        db.script(f"""CREATE TABLE daily AS SELECT day, day / 4 AS name, {SUMMARY_FOR[kind]} AS part
                      FROM t GROUP BY day""")
        drawn += [plot(db, kind, "day / 4"), db.value(f"SELECT {call} FROM daily")]
        frame = "ORDER BY day ROWS BETWEEN 1 FOLLOWING AND 5 FOLLOWING"
        assert db.column(f"SELECT {call} OVER ({frame}) FROM daily ORDER BY day") == [
            db.value(f"SELECT {call} FROM daily WHERE day - {day} BETWEEN 1 AND 5")
            for day in range(30)]
    postgres.script("""
        CREATE TABLE parts (LIKE daily) PARTITION BY HASH (day);
        CREATE TABLE part_0 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 0);
        CREATE TABLE part_1 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 1);
        INSERT INTO parts SELECT * FROM daily;
        SET enable_partitionwise_aggregate = on;
        SET cpu_tuple_cost = 1""")
    assert "Partial" in str(postgres.column(f"EXPLAIN SELECT {call} FROM parts"))
    assert set(drawn) == {postgres.value(f"SELECT {call} FROM parts")}


@for_every_kind
def test_undefined_series_are_named_and_no_summary_is_null(db, kind):
    db.load("t", y=[None, 0, 1], s=[0.5, 0.0, 1.0], name=["skipped", "negative", "positive"])
    svg = plot(db, kind, "name")
    assert {"skipped", "negative", "positive", "n/a"} <= set(texts(svg))
    assert "nan" not in svg.lower()
    assert db.value(f"SELECT plot_svg(NULL, '{kind}', name) FROM t") is None
    assert db.value(f"SELECT plot_svg((SELECT {SUMMARY_FOR[kind]} FROM t), NULL)") is None


def test_24_series_each_have_their_own_look_and_25_are_too_many(db):
    db.load("t", y=[0, 1] * 25, s=[0.2, 0.7] * 25, name=np.repeat(range(25), 2))
    assert len({(line.get("stroke"), line.get("stroke-dasharray"))
                for line in elements(plot(db, "roc", "name % 24"), "polyline")}) == 24
    named = "FROM (SELECT name, binary_summary(y, s) AS part FROM t GROUP BY 1) AS g"
    assert "series are past the limit of 24" in db.error(
        f"SELECT plot_svg(part, 'roc', name) {named}")
    frame = "ORDER BY name RANGE 23 PRECEDING"
    assert len(db.rows(f"SELECT plot_svg(part, 'roc', name) OVER ({frame}) {named}")) == 25


@pytest.mark.parametrize("summary, kind, words", [
    ("binary_summary(1, 0.5)", "pie", "kind must be 'roc'"),
    ("binary_summary(1, 0.5)", "confusion", "must be a class summary"),
    ("class_summary(1, 1)", "roc", "must be a binary summary"),
    ("binary_summary(1, 2.5)", "calibration", "probability must be"),
    ("binary_summary_by(1, 0.5, 1)", "roc", "summary_segments"),
])
def test_what_cannot_be_drawn(db, summary, kind, words):
    assert words in db.error(
        f"SELECT plot_svg(part, '{kind}') FROM (SELECT {summary} AS part) AS g")


def test_many_scores_make_a_small_file(sqlite):
    y = RNG.binomial(1, 0.3, 50000)
    summary = write(Binary.of_rows(zip(y.tolist(), RNG.beta(1 + 2 * y, 2).tolist())))
    for kind in ("roc", "precision_recall", "calibration"):
        assert len(sqlite.value("SELECT plot_svg(?, ?)", summary, kind)) < 20000


def test_the_demo_prints_its_report_and_writes_the_picture_in_the_docs():
    output = subprocess.check_output([ROOT / "sql/demo/run", SQLITE_LIBRARY], text=True)
    assert "0.253 (0.229-0.279)" in output  # Wilson's interval for a recall of 293 in 1156
    assert (SQLITE_LIBRARY.parent / "roc.svg").read_text() == (
        ROOT / "docs/images/roc.svg").read_text(), "copy build/roc.svg to docs/images"
