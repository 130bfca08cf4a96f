"""One report while it is being made: what every section is given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .figures import in_a_list
from .measure import rows_of
from .names import Problem, literal
from .rows import Rows
from .run import Refusal, Row
from .section import Field, Grid

if TYPE_CHECKING:
    from .tasks import Model, Task
    from .timeline import Timeline


class Study:
    def __init__(self, rows: Rows, task: Task, has_pictures: bool) -> None:
        self.rows, self.task, self.has_pictures = rows, task, has_pictures
        self.run, self.request, self.notes = rows.run, rows.request, rows.notes
        self.data: dict[str, list[Row]] = {}  # of the sections so far
        self.unit = "Weight" if rows.weight else "Rows"  # what n counts
        self.reference: Study | None = None
        self.timeline: Timeline | None = None

    def table(self, name: str) -> str:
        """The name for a temporary table."""
        return f"{self.rows.prefix}_{name}"

    def summarize(self) -> None:
        """Makes the rows' view and each model's summary, once every cell has been added."""
        self.rows.create()
        self.run.step("Summarizing each model")
        self.run.store(self.table("models"), [
            f"SELECT {literal(model.name)} AS model, {self.task.summary(model)} AS summary\n"
            f"FROM {rows_of(self.task, model)}" for model in self.task.models])
        self.has_truth = all(self.run.values(
            f"SELECT summary_metric(summary, 'n') FROM {self.table('models')}"))
        if not (self.has_truth or self.request.spares_truth):
            if self.rows.left_out:
                raise Problem("No row or item has a prediction from every model, so they cannot be "
                              "compared. Report on each by itself.")
            needed = [repr(name) for role in self.task.roles for name in self.request.all(role)]
            needed += ["a weight above 0"] if self.rows.weight else []
            raise Problem(f"No row has {'both ' if len(needed) == 2 else ''}{in_a_list(needed)}.")
        self.task.settle(self)

    def summary_of(self, model: Model) -> str:
        return f"(SELECT summary FROM {self.table('models')} WHERE model = {literal(model.name)})"

    def draw(self, plot: str, rows: str) -> str | None:
        """The SVG that an aggregate makes of the rows, if the report has pictures."""
        if not self.has_pictures:
            return None
        self.run.step("Drawing")
        try:
            [row] = self.run(f"SELECT {plot} AS svg\nFROM {rows}")
        except Refusal as refusal:
            self.notes.append(f"A picture could not be drawn: {refusal}.")
            return None
        return row["svg"] and str(row["svg"])

    def caption(self, model: Model) -> str:
        return model.name if self.task.models[1:] else ""

    def grid_for_each_model(self, fields: Sequence[Field], rows: Sequence[Row]) -> list[Grid]:
        return [Grid(fields, [("", own)], self.caption(model)) for model in self.task.models
                if (own := [row for row in rows if row["model"] == model.name])]
