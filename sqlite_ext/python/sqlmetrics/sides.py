"""The earlier rows and the new ones, between which a change or a drift is measured."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .measure import rows_of
from .names import Problem, literal
from .options import EVERY, TIME, WHERE
from .rows import Rows
from .sources import Table
from .study import Study
from .tasks import Model

if TYPE_CHECKING:
    from .request import Request


@dataclass(frozen=True)
class Side:
    study: Study
    words: str
    condition: str = ""

    def rows(self, model: Model | None = None) -> str:
        """What follows FROM."""
        return rows_of(self.study.task, model or Model("", "", ""), self.condition)

    def has(self, model: Model, condition: str = "true") -> bool:
        narrowed = replace(self, condition=" AND ".join(filter(None, [self.condition, condition])))
        return bool(self.study.run.values(f"SELECT 1 FROM {narrowed.rows(model)} LIMIT 1"))

    def has_truth(self, model: Model) -> bool:
        return self.has(model, self.study.task.counted(model))


def sides_of(study: Study) -> tuple[Side, Side] | None:
    if study.reference:
        return Side(study.reference, "the reference"), Side(study, "the new rows")
    timeline = study.timeline
    if not (timeline and timeline.periods[1:]):
        return None
    half, last = timeline.periods[:len(timeline.periods) // 2], timeline.periods[-1]
    words = (f"the first {len(half):,} {timeline.unit.name}s" if half[1:]
             else timeline.unit.words.format(half[0]))
    # A week that lacks its weekend differs from whole ones, so the reader must know.
    last_words = (f"the unfinished {timeline.unit.name} of {last}" if timeline.is_unfinished
                  else timeline.unit.words.format(last))
    return (Side(study, words, f"{timeline.cell} <= {literal(half[-1])}"),
            Side(study, last_words, f"{timeline.cell} = {literal(last)}"))


def model_pairs(earlier: Side, new: Side) -> list[tuple[Model, Model]]:
    """Each model that has rows on both sides. In a log, they may come in another order."""
    olds, news = earlier.study.task.models, new.study.task.models
    pairs = ([(old, model) for model in news for old in olds if old.name == model.name]
             if news[0].only else zip(olds, news))
    return [(old, model) for old, model in pairs if earlier.has(old) and new.has(model)]


@contextmanager
def in_the_reference() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Problem(f"In the reference: {problem}") from None


def for_reference(request: Request) -> Request:
    """It is not divided into periods, so it needs no time."""
    return replace(request, given={option: groups for option, groups in request.given.items()
                                   if option not in (TIME, EVERY)})


def study_reference(study: Study, table: Table) -> Study:
    """Reads the reference with the same options as the new rows."""
    run, notes = study.run, list(table.notes)
    with in_the_reference():
        if not (study.request.one(WHERE) or run.values(f"SELECT 1 FROM {table.name} LIMIT 1")):
            raise Problem(f"There are no rows in {table.title}.")
        request = for_reference(study.request).among(list(table.columns), study.request.columns)
        rows = Rows(run, table, request, notes, prefix="reference")
        rows.is_costly = True
        reference = Study(rows, request.task(rows), has_pictures=False)
        reference.summarize()
    study.notes += [f"In the reference: {note}" for note in notes if note not in study.notes]
    return reference
