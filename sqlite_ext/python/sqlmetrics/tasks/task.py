"""What a task must say: its options, its metrics, and the SQL of its summary."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from .. import figures
from ..names import Problem
from ..options import Option
from ..rows import Rows
from ..run import Row
from ..section import Section

if TYPE_CHECKING:
    from ..study import Study

MOST_MODELS = 24  # the most series in a picture
POOLS = 2000


@dataclass(frozen=True)
class Metric:
    """Its SQL is a template, in which {truth}, {prediction} and so on stand for a model's cells."""

    name: str  # its key in the JSON
    title: str = ""  # above its column; without one it is only in the JSON
    words: str = ""  # in a sentence
    better: int = 1  # 1 where higher is better, -1 where lower is, and 0 where nearer 0 is
    show: figures.Format = figures.decimals
    function: str = ""  # its name for summary_metric, where that is not `name`
    uses_threshold: bool = False
    sql: str = ""  # on the summary g.summary and the task's report r, in place of summary_metric
    of_rows: str = ""  # an aggregate, where no summary serves it
    bounds: str = ""  # where it has an interval: what comes before _lower and _upper in its keys
    is_share: bool = False  # of all rows, so that its interval is Wilson's
    term: str = ""  # what it is the mean of, so that its interval is Student's

    def is_better(self, value: float, other: float) -> bool:
        return self.better * (value - other) > 0 if self.better else abs(value) < abs(other)


@dataclass
class Model:
    """Each field but the first is SQL on the report's rows."""

    name: str
    truth: str
    prediction: str
    details: str = ""  # what a task reads besides, such as the probabilities behind a class
    threshold: str = ""
    only: str = ""  # the condition for its rows, where the models do not share them

    def named(self, metric: Metric) -> str:
        """The arguments that name a metric to a function on summaries."""
        return f"'{metric.function or metric.name}'{self.parameters(metric)}"

    def parameters(self, metric: Metric) -> str:
        return f", {self.threshold}" if metric.uses_threshold else ""


class Task:
    """An instance reads the task's columns into `rows`, and says why if they do not suit it."""

    name: ClassVar[str]  # in the JSON
    about: ClassVar[str]
    example: ClassVar[str]
    roles: ClassVar[tuple[Option, ...]]  # the options that choose it, with the truth's first
    settings: ClassVar[tuple[Option, ...]] = ()
    summary_function: ClassVar[str]
    report: ClassVar[str] = ""  # a table function on g.summary that gives many metrics at once
    gap_name: ClassVar[str] = ""  # a second key for a comparison's gap
    key: ClassVar[str]  # what the metrics mean
    counts: Sequence[Metric] = ()
    metrics: Sequence[Metric]  # the first is the main one
    searched: Sequence[Metric]  # for weak segments, and drawn by segment

    def __init__(self, rows: Rows) -> None:
        self.rows, self.columns, self.request = rows, rows.columns, rows.request
        self.notes, self.spell = rows.notes, rows.request.spell
        self.facts: Row = {}  # for the top of the JSON
        self.unsearched: list[str] = []  # segment columns in which a finding would be no news
        self.doubts: list[str] = []  # said first, since the figures may not mean what they seem to
        self.models = self.read()
        if len(self.models) > MOST_MODELS:
            raise Problem(f"There are more than {MOST_MODELS} models. Compare fewer at a time.")
        if len(self.models) > 1 and not rows.needed:
            rows.needed += [f"{model.prediction} IS NOT NULL" for model in self.models]

    @property
    def main(self) -> Metric:
        return self.metrics[0]

    @cached_property
    def resampled(self) -> str:
        """What a bootstrap draws, where there are clusters or weights.

        Its time grows with their number, so very many are pooled at random. The pools are as
        independent as the clusters were, and the interval's width changes by about 2%.
        """
        cluster = str(self.rows.cluster)
        return f"kfold({cluster}, {POOLS})" if self.has_clusters(2 * POOLS) else cluster

    def has_clusters(self, count: int) -> bool:
        """At least so many."""
        return bool(self.rows.run.values(f"SELECT DISTINCT {self.rows.cluster} "
                                         f"FROM {self.rows.name} LIMIT 1 OFFSET {count - 1}"))

    def read(self) -> list[Model]:
        raise NotImplementedError

    def predictions(self, option: Option) -> list[tuple[str, ...]]:
        """The option's columns for each model, each model once."""
        given = [tuple(dict.fromkeys(group)) for group in self.request.given[option]]
        truth = self.request.one(self.roles[0])
        if option is not self.roles[0] and any(truth in group for group in given):
            raise Problem(f"{truth!r} is the truth, so it cannot be a prediction too.")
        if repeated := [group[0] for group in given if given.count(group) > 1]:
            self.notes.append(f"{repeated[0]!r} was given twice, so it is measured once.")
        return list(dict.fromkeys(given))

    def suggest(self, about: str, *pairs: tuple[Option, str]) -> str:
        options = " ".join(f"{self.spell(option)} {typed(value)}" for option, value in pairs)
        return f"For {about}, use {options}."

    def fill(self, template: str, model: Model) -> str:
        weight = f", {self.rows.weight}" if self.rows.weight else ""
        return template.format(**vars(model), weight=weight)

    def summary(self, model: Model, by: str = "") -> str:
        by = by and f", {by}"
        return (f"{self.summary_function}{'_by' if by else ''}({model.truth}, {model.prediction}"
                f"{by}{self.fill('{weight}', model)})")

    def counted(self, model: Model) -> str:
        """The condition for the rows that the model's summary does not skip."""
        weighs = [f"{self.rows.weight} > 0"] if self.rows.weight else []
        return " AND ".join([f"{model.truth} IS NOT NULL", f"{model.prediction} IS NOT NULL",
                             *weighs])

    def predicted(self, model: Model) -> str:
        """For drift: the prediction, spelled in a way that does not depend on the truths."""
        return model.prediction

    def for_search(self, model: Model, metric: Metric) -> tuple[Model, Metric, str]:
        """What weak_segments is given, and a template that makes its values the metric's."""
        return model, metric, "{}"

    def settle(self, study: Study) -> None:
        """Chooses what depends on the models' summaries, such as thresholds."""

    def terms(self, model: Model, baseline: Model) -> tuple[str, str] | None:
        """For a paired test of means: SQL for each model's term of the main metric on a row."""
        return self.fill(self.main.term, model), self.fill(self.main.term, baseline)

    def paired_test(self, model: Model, baseline: Model) -> dict[str, str] | None:
        """Aggregates for a comparison's columns on independent rows, where it is not of means."""
        return None

    def remarks(self, study: Study, overall: Row) -> dict[str, str]:
        """What to say under a metric that has no interval, by its name."""
        return {}

    def about_model(self, overall: Row) -> str:
        """A sentence to stand above a model's figures."""
        return ""

    def against_guessing(self, study: Study, overall: Row) -> str:
        """The end of the sentence that gives a model's main metric."""
        return ""

    def examine(self, study: Study) -> None:
        """Adds the doubts and notes that the overall figures give cause for."""

    def sections(self, study: Study) -> list[Section]:
        return []


def typed(value: str) -> str:
    """As it would be typed in a shell."""
    return value if value.replace("_", "a").replace(".", "a").isalnum() else repr(value)
