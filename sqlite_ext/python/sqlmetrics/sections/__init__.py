"""The parts of a report that every task has, in the order in which they are made and shown."""

from . import change, checks, comparison, drift, overall, periods, segments, weak
from .part import Part

__all__ = ["PARTS", "Part"]

PARTS = (
    Part(overall.make),
    Part(comparison.make),
    Part(weak.make),
    change.PART,
    drift.PART,
    periods.PART,
    Part(segments.make),
    Part(comparison.make_by_segment),
    checks.PART,
    Part(lambda study: study.task.sections(study)),
)
