"""Rules, such as 'roc_auc >= 0.7', which decide the exit status."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from .. import figures
from ..measure import ENDS, keys_of, measured
from ..names import Problem, listed, literal
from ..options import BY, BY_CODE, WEIGHT, Option, Takes
from ..run import Row
from ..section import MISSING, Field, Grid, Section
from ..study import Study
from .part import Part

if TYPE_CHECKING:
    from ..request import Request

REQUIRE = Option("require", "rules, such as 'roc_auc >= 0.7' on all rows or 'each roc_auc >= 0.6' "
                 "on every segment. The exit status is 3 unless all pass", Takes.SEVERAL, "RULE")
COMPARISONS = {">=": operator.ge, "≥": operator.ge, ">": operator.gt, "==": operator.eq,
               "<=": operator.le, "≤": operator.le, "<": operator.lt, "=": operator.eq}
RULE = re.compile(rf"(each\s+)?(\w+)\s*({'|'.join(COMPARISONS)})\s*"
                  r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(\s*%)?")
MOST_FAILURES_SHOWN = 30  # for each rule and model


class Rule(NamedTuple):
    text: str
    is_for_each: bool
    key: str
    comparison: str
    limit: float

    def holds(self, value: float | None) -> bool:
        """A value that only rounding keeps from the limit, as 1.1 - 1 from 0.1, is at it."""
        if value is None:
            return False
        is_at_limit = math.isclose(value, self.limit, rel_tol=1e-12)
        return bool(COMPARISONS[self.comparison](self.limit if is_at_limit else value, self.limit))

    def show(self, value: float | None) -> str:
        """With enough digits that 0.69996 is not seen to fail a floor of 0.7 as 0.700."""
        if value is None:
            return "undefined"
        spellings = (f"{value:.{digits}g}" for digits in range(max(3, len(f"{value:.0f}")), 18))
        return next((text for text in spellings if self.holds(float(text)) == self.holds(value)),
                    repr(value))


def parse(text: str, request: Request) -> Rule:
    found = RULE.fullmatch(text.strip().strip("'\"").lower().replace("−", "-"))
    if not found:
        raise Problem(f"{listed([text])} is no rule. A rule is a name, one of >=, >, <=, < and =, "
                      "and a number, and a shell needs quotes around it: "
                      f"'{request.task.metrics[0].name} {example(request)}'.")
    each, key, comparison, limit, percent = found.groups()
    keys = keys_of(request.task) + ["row_count"] * bool(request.one(WEIGHT))
    if key not in keys:
        near = [name for name in keys if key in name.split("_")] or get_close_matches(key, keys, 1)
        raise Problem(f"The rule {listed([text])} names {listed([key])}, which the report on "
                      f"{request.task.about} does not have. "
                      + (f"Is it {near[0]!r}? " if near else "") + f"It has {', '.join(keys)}.")
    if each and not (request.all(BY) or request.all(BY_CODE)):
        raise Problem(f"The rule {listed([text])} is for each segment, so it needs "
                      f"{request.spell(BY)}.")
    return Rule(text, bool(each), key, comparison, float(limit) / (100 if percent else 1))


def example(request: Request) -> str:
    return ">= 0.7" if request.task.metrics[0].better > 0 else "<= 10"


def rules_of(request: Request) -> list[Rule]:
    return [parse(text, request) for text in dict.fromkeys(request.all(REQUIRE))]


def check(request: Request) -> None:
    rules_of(request)


def rows_for(study: Study, rule: Rule) -> list[Row]:
    """The rows that the rule judges. With no truth there are none, so a blank one fails it."""
    task = study.task
    if not study.has_truth:
        return [{"model": model.name} for model in task.models]
    if not rule.is_for_each:
        return study.data["overall"]
    unbounded = [metric for metric in task.metrics if study.rows.cluster
                 and metric not in task.searched
                 and rule.key in (f"{metric.bounds}_{end}" for end in ENDS)]
    if unbounded:  # the table of segments spares itself this bootstrap
        return [row for model in task.models for column, segments in study.rows.segments.items()
                for row in study.run(measured(task, model, {"by_column": literal(column)}, segments,
                                              metrics=unbounded))]
    thresholds = {row["model"]: row.get("threshold") for row in study.data["overall"]}
    return [{**row, "threshold": thresholds[row["model"]]} for row in study.data["segments"]]


def judged(study: Study, rule: Rule) -> Iterator[Row]:
    for row in rows_for(study, rule):
        value = row.get(rule.key)
        yield {"rule": rule.text, "model": row["model"], "by_column": row.get("by_column"),
               "segment": row.get("segment"), "value": value, "passed": rule.holds(value)}


def place_of(check: Row) -> str:
    if check["by_column"] is None:
        return "on all rows"
    segment = MISSING if check["segment"] is None else check["segment"]
    return f"where {check['by_column']} is {segment}"


def failure(study: Study, rule: Rule, failed: list[Row]) -> str:
    first = min(failed, key=lambda check: -math.inf if check["value"] is None
                else -abs(float(check["value"] - rule.limit)))
    model = f" for {first['model']!r}" if study.task.models[1:] else ""
    place = f" {place_of(first)}" if first["by_column"] else ""
    more = f", and {len(failed) - 1:,} more" if failed[1:] else ""
    return f"{rule.text!r} ({rule.show(first['value'])}{model}{place}{more})"


def summary(study: Study, checks: dict[Rule, list[Row]]) -> str:
    failures = [failure(study, rule, failed) for rule, rows in checks.items()
                if (failed := [check for check in rows if not check["passed"]])]
    if len(checks) == 1:
        return (f"The rule {failures[0]} failed." if failures
                else f"The rule {next(iter(checks)).text!r} passed.")
    return (f"Of the {len(checks)} rules, {figures.in_a_list(failures)} failed." if failures
            else f"All {len(checks)} rules passed.")


def shown(study: Study, rule: Rule, checks: list[Row]) -> Iterator[Row]:
    """For each model, the failures or, if there are none, the value nearest to the limit."""
    for model in study.task.models:
        own: list[Row] = [{**check, "shown": rule.show(check["value"]), "place": place_of(check)}
                          for check in checks if check["model"] == model.name]
        failed = [check for check in own if not check["passed"]]
        lines = failed[:MOST_FAILURES_SHOWN] or [
            min(own, key=lambda check: abs(float(check["value"] - rule.limit)))]
        if own[1:] and not failed:
            lines[0]["place"] = f"in all {len(own):,} segments; the nearest is {lines[0]['place']}"
        if more := failed[MOST_FAILURES_SHOWN:]:
            lines.append({**more[0], "shown": "", "place": f"in {len(more):,} more segments"})
        yield from lines


def make(study: Study) -> list[Section]:
    checks = {rule: list(judged(study, rule)) for rule in rules_of(study.request)}
    if not checks:
        return []
    rows = [check for own in checks.values() for check in own]
    fields = [Field("Rule", lambda line: f"{line['model']}, {line['place']}"),
              Field("Value", lambda line: str(line["shown"]))]
    groups = [(rule.text, list(shown(study, rule, own))) for rule, own in checks.items()]
    return [Section(
        "Rules", "A rule on a number that is undefined fails.", {"checks": rows},
        [summary(study, checks)], passed=all(check["passed"] for check in rows),
        grids=[Grid(fields, groups, mark=lambda line: "passed" if line["passed"] else "failed")])]


PART = Part(make, (REQUIRE,), check, needs_truth=False)
