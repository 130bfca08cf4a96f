"""Summaries give what their rows give, at any grain."""

from databases import assert_same


def test_segments_unpack_to_what_group_by_gives(db):
    db.load_demo()
    assert db.rows("""SELECT g.segment, g.summary
                      FROM (SELECT binary_summary_by(label, score, health) AS s
                            FROM predictions) AS t, summary_segments(t.s) AS g""") == db.rows(
        "SELECT health, binary_summary(label, score) FROM predictions GROUP BY 1 ORDER BY 1")


def test_merged_parts_give_the_auc_of_the_whole(db):
    db.load("t", y=[0, 0, 1, 1], s=[0.1, 0.4, 0.35, 0.8])
    assert_same(db.value("""SELECT summary_metric(merge_summaries(part), 'roc_auc')
                            FROM (SELECT binary_summary(y, s) AS part FROM t GROUP BY y) AS g"""),
                3 / 4)
