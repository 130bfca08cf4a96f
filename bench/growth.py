"""Every aggregate as a window and every table function, at one size and at ten times that.

It goes by the catalogue's examples, on many copies of the sample's rows. The queries are short, so
it counts CPU time, and takes the least of a few runs.
"""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from bench.hosts import Host
from bench.measure import Bench
from tools.project import SAMPLE_SQL, Form, Function, read_catalogue

SAMPLE_ROWS = 12
LINEAR = 20  # what ten times the rows may cost, with room for a logarithm and the cache
PASSES_OVER_FRAME = 2.5  # for ten times the frame
ENOUGH_SECONDS = 0.05  # a query that has used these up is not run again

# Scores that all differ, and tags that keep changing, so that a state which never forgets shows.
NUDGED = ["score", "score_b", "actual", "forecast"]
# Some examples pick a region by name, so half the copies keep theirs.
CHANGING = {"region": "CASE copy % 2 WHEN 0 THEN region ELSE region || copy END",
            "query": "query || copy"}
CHANGING_CLASSES = {"truth": "truth + 3 * copy", "decision": "decision + 3 * copy"}


@contextmanager
def grown_sample(host: Host, copies: int, changes: dict[str, str]) -> Iterator[None]:
    """The table `sample`, and `parts` with a summary for each of its rows."""
    changes = {"id": f"id + {SAMPLE_ROWS} * copy", **changes,
               **{name: f"{name} + (copy * 7919 + id * 613) % 100003 * 1e-7" for name in NUDGED}}
    names = [column[0] for column in host.connection.execute("SELECT * FROM seed").description]
    with host.table("sample", f"""
            WITH RECURSIVE copies(copy) AS (
                SELECT 0 UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < {copies})
            SELECT {', '.join(f'{changes.get(name, name)} AS {name}' for name in names)}
            FROM copies, seed ORDER BY 1"""), host.table("parts", """
            SELECT binary_summary(label, score) AS part FROM sample GROUP BY id ORDER BY id"""):
        yield


def cpu_seconds(bench: Bench, host: Host, sql: str) -> float:
    runs: list[float] = []
    while len(runs) < bench.runs and sum(runs) < ENOUGH_SECONDS:
        runs.append(host.cpu_seconds_for(sql))
    return min(runs)


def usual_form(function: Function) -> Form:
    return [form for form in function.forms
            if not form or (form[-1].example and form[-1].name != "weight")][-1]


def as_window(bench: Bench, host: Host, function: Function, frame: int) -> float:
    form = usual_form(function)
    return cpu_seconds(bench, host, f"""
        SELECT count(x) FROM (SELECT {function.call(form)} OVER (ROWS {frame - 1} PRECEDING) AS x
                              FROM {'parts' if form[0].example == 'part' else 'sample'}) AS w""")


def as_table(bench: Bench, host: Host, function: Function) -> float:
    """Its summaries are made beforehand, or their time would hide its own."""
    # An example that needs many rows joins the sample to itself, which the grown one cannot bear.
    examples = [re.sub(r", sample \w\b|\b[ab]\.", "", argument.example)
                for argument in usual_form(function)]
    made = {text: f"made_{i}" for i, text in enumerate(examples) if text.startswith("(SELECT")}
    columns = ["1 AS one", *(f"{text} AS {name}" for text, name in made.items())]
    with host.table("given", f"SELECT {', '.join(columns)}"):
        return cpu_seconds(bench, host, f"""SELECT count(*) FROM given,
            {function.name}({', '.join(made.get(text, text) for text in examples)})""")


def time_all(bench: Bench, host: Host, functions: list[Function], copies: int,
             frame: int) -> dict[str, float]:
    """With classes that keep changing, unless a vector or a cost matrix has to list them.

    A function that refuses so large an input cannot be slow on it, and is left out.
    """
    seconds: dict[str, float] = {}
    for changes in ({**CHANGING, **CHANGING_CLASSES}, CHANGING):
        with grown_sample(host, copies, changes):
            for function in (each for each in functions if each.name not in seconds):
                try:
                    seconds[function.name] = (
                        as_window(bench, host, function, frame) if function.state
                        else as_table(bench, host, function))
                except (sqlite3.OperationalError, psycopg.DatabaseError) as error:
                    if changes is CHANGING and "past the limit" not in str(error):
                        raise
                    host.run("DROP TABLE IF EXISTS given")
    return seconds


def growth_of(small: dict[str, float], large: dict[str, float]) -> dict[str, float]:
    return {name: large[name] / small[name] for name in large}


def record_worst(bench: Bench, host: Host, title: str, ratios: dict[str, float]) -> None:
    bench.record(f"ten times the rows: the worst {title}", host.name, max(ratios.values()), LINEAR)
    for name, ratio in ratios.items():
        if ratio > LINEAR:
            bench.record(f"ten times the rows: `{name}`", host.name, ratio, LINEAR)


def growth(bench: Bench) -> None:
    """The whole catalogue: CPU time at ten times the size ÷ at one

    Every aggregate runs as a window over 300 and 3,000 rows, and every table function on 2,400 and
    24,000. The frames that are compared have 30 and 300 rows, where the host's own work still hides
    a quick pass. "Its kin" are the aggregates with the same state.
    """
    catalogue = read_catalogue()
    aggregates = [function for function in catalogue if function.state]
    tables = [function for function in catalogue if function.columns]
    copies = max(1, bench.rows // 200_000)
    by_state: dict[str, list[str]] = {}
    for function in aggregates:
        by_state.setdefault(function.state, []).append(function.name)

    for host in bench.hosts:
        for statement in SAMPLE_SQL.read_text().replace(" sample ", " seed ").split(";\n"):
            host.run(statement)
        record_worst(bench, host, "table function", growth_of(
            *(time_all(bench, host, tables, size * copies, 0) for size in (8, 80))))
        record_worst(bench, host, "aggregate over a 12-row frame", growth_of(
            *(time_all(bench, host, aggregates, size * copies, SAMPLE_ROWS) for size in (1, 10))))
        wider = growth_of(*(time_all(bench, host, aggregates, 3 * copies, frame)
                            for frame in (copies + 5, 10 * (copies + 5))))
        host.run("DROP TABLE seed")

        bench.record(f"ten times the frame: aggregates that take under {PASSES_OVER_FRAME} times "
                     f"as long, of {len(wider)}", host.name,
                     sum(ratio < PASSES_OVER_FRAME for ratio in wider.values()))
        for names in by_state.values():
            if (worst := max(wider.get(name, 0) for name in names)) >= PASSES_OVER_FRAME:
                kin = " and its kin, at worst" if len(names) > 1 else ""
                bench.record(f"ten times the frame: `{names[0]}`{kin}", host.name, worst)
