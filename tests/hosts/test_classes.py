"""Decisions among several classes: their metrics, their summary and its tables."""

from databases import assert_same


def test_the_tables_list_what_occurs_in_class_order(db):
    db.load("t", y=["b", "10", "b", "9", "B", None], d=["b", "9", "9", "9", "x", "z"])
    summary = "(SELECT class_summary(y, d) AS s FROM t) AS g"
    assert_same(db.rows(f"SELECT r.* FROM {summary}, class_report(g.s) AS r"), [
        ("9", 1, 3, 1, 1 / 3, 1, 1 / 2),
        ("10", 1, 0, 0, None, 0, 0),
        ("B", 1, 0, 0, None, 0, 0),
        ("b", 2, 1, 1, 1, 1 / 2, 2 / 3),
        ("x", 0, 1, 0, 0, None, 0)])
    assert db.rows(f"SELECT r.* FROM {summary}, confusion_table(g.s) AS r") == [
        ("9", "9", 1), ("10", "9", 1), ("B", "x", 1), ("b", "9", 1), ("b", "b", 1)]


def test_segments_unpack_to_what_group_by_gives(db):
    db.load("t", y=[1, 2, 3, 1, None], d=list("1b3cc"), region=list("nnssw"))
    assert db.rows("""SELECT g.* FROM (SELECT class_summary_by(y, d, region) AS s FROM t) AS u,
                      summary_segments(u.s) AS g""") == db.rows(
        "SELECT region, class_summary(y, d) FROM t GROUP BY 1 ORDER BY 1")
