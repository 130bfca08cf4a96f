"""What the tests of the search share. The table t has a truth y and a prediction p."""

from comparison_oracle import METRICS
from databases import assert_same


def quoted(text, quote):
    return quote + text.replace(quote, 2 * quote) + quote


def names(db, *columns):
    pairs = ", ".join(quoted(column, "'") + ", " + quoted(column, '"') for column in columns)
    return f"json_{'' if db.name == 'sqlite' else 'build_'}object({pairs})"


def search(segment, name="accuracy", select="w.*", weight=""):
    metric = METRICS[name]
    return f"""
        SELECT {select}
        FROM (SELECT {metric.summary}_summary_by(y, p, {segment}{weight}) AS s FROM t) AS g,
             weak_segments(g.s, '{name}'{metric.parameters}) AS w"""


def assert_each_is_its_where(db, found, name="accuracy"):
    metric = METRICS[name]
    for row in found:
        where = f"FILTER (WHERE {row['segment']})"
        assert_same([row["n"], row["value"], row["rest"], row["summary"]], db.row(f"""
            SELECT count(y + p) {where}, {name}(y, p{metric.parameters}) {where},
                   {name}(y, p{metric.parameters}) FILTER (WHERE ({row['segment']}) IS NOT TRUE),
                   {metric.summary}_summary(y, p) {where} FROM t"""))


def load_wrong_where(db, column, wrong, copies=40):
    """A table whose decisions are wrong just where `column` has one of the values `wrong`."""
    db.load("t", y=[1] * len(column) * copies, p=[int(x not in wrong) for x in column] * copies,
            c=list(column) * copies)


def conditions_found(db, segment=None):
    found = db.dicts(search(segment or names(db, "c")))
    assert_each_is_its_where(db, found)
    return [row["segment"] for row in found]
