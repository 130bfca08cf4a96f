"""Measures speed and memory as ratios within one run, and checks that all contenders agree."""

import argparse
import inspect

from bench import (drift, floor, growth, inputs, joins, managed, means, more_tasks, report, rivals,
                   scale, segments, windows)
from bench.hosts import make_rows, open_hosts
from bench.measure import Bench
from bench.publish import publish

SECTIONS = {section.__name__: section for section in [
    floor.core, floor.ungrouped, floor.plans, floor.shapes, floor.columns, floor.choices,
    floor.tasks, windows.windows, windows.repeats, growth.growth,
    scale.summaries, rivals.alternatives, rivals.fetched, rivals.peers,
    scale.scale, scale.sharding,
    joins.joins, drift.drift, inputs.inputs,
    more_tasks.rank_agreement, more_tasks.fixed_states,
    means.error_bars,
    managed.sql_only, managed.second_server,
    report.report,
    segments.segments, segments.segments_large, segments.many_findings,
    scale.cancelling]}
DESCRIPTIONS = {name: inspect.getdoc(section) or name for name, section in SECTIONS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench BENCH=", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; by default, all")
    parser.add_argument("--quick", action="store_true", help="few rows, one run: shows only that "
                        "the benchmark works, and its figures mean nothing")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--host", choices=["sqlite", "postgres"], help="by default, both")
    parser.add_argument("--publish", action="store_true", help="update bench/results.md")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(sorted(unknown))}")
    if options.publish and (options.quick or options.host):
        parser.error("only full runs on both hosts are published")

    columns = make_rows(10_000 if options.quick else 5_000_000)
    print(f"Loading {len(columns['label']):,} rows", flush=True)
    with open_hosts(columns, [options.host] if options.host else ["sqlite", "postgres"]) as hosts:
        bench = Bench(columns, hosts, 1 if options.quick else options.runs)
        for bench.section in options.sections or SECTIONS:
            print(DESCRIPTIONS[bench.section].splitlines()[0], flush=True)
            SECTIONS[bench.section](bench)
    missed = sum(figure.missed for figure in bench.figures)
    print(f"{len(bench.figures)} figures, {missed} outside their targets; all contenders agreed")
    if options.publish:
        publish(bench.figures, DESCRIPTIONS)


if __name__ == "__main__":
    main()
