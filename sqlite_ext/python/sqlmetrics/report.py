"""A finished report, and the way to it.

    sources -> columns, rows -> a task's summaries -> sections -> terminal, page, JSON

Datasette needs only Jinja of the command's libraries, so nothing here may import the others.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from .names import Problem
from .options import WHERE
from .render import printable
from .request import Request
from .rows import Rows
from .run import POSTGRES, SQLITE, Row, Runner
from .section import Section
from .sections import PARTS
from .sides import study_reference
from .sources import Table
from .study import Study

MOST_FINDINGS = 6
ALWAYS_LISTED = ("overall", "segments", "weak_segments", "comparisons", "segment_comparisons",
                 "classes", "gains")


@dataclass(repr=False)
class Report:
    """What `evaluate` returns. Each key of the command's JSON is an attribute.

    `findings` and `notes` are lists of sentences. `overall`, `segments`, `weak_segments`,
    `comparisons` and the others are lists of dictionaries, which `pandas.DataFrame` takes.
    """

    source: str
    task: str
    findings: list[str]
    notes: list[str]
    facts: Row
    tables: dict[str, list[Row]]
    sections: list[Section]
    sql: str  # the queries, to paste

    def __getattr__(self, key: str) -> Any:
        for found in (vars(self).get("tables", {}), vars(self).get("facts", {})):
            if key in found:
                return found[key]
        raise AttributeError(f"this report has no {key!r}")

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.tables, *self.facts]

    def __repr__(self) -> str:
        return "\n".join(map(printable, [f"Evaluation of {self.source}", *self.findings]))

    @property
    def passed(self) -> bool:
        """Whether every rule that was given holds."""
        return all(section.passed for section in self.sections)

    def html(self) -> str:
        """One page, which needs no script and no network."""
        from .render.html import page
        return page(self)

    def json(self) -> str:
        """What the command prints with --json."""
        from .render.json import as_json
        return as_json(self)

    def _repr_html_(self) -> str:
        """For a notebook: in a frame, so that the page's styles and the notebook's stay apart."""
        return (f'<iframe srcdoc="{escape(self.html())}" sandbox title="Evaluation" '
                'style="width: 100%; height: 80vh; border: 0"></iframe>')


def make_report(connection: Any, table: Table, request: Request, has_pictures: bool,
                announce: Callable[[str], None] = lambda step: None,
                reference: Table | None = None) -> Report:
    """`request` spells its columns as `table` does. The connection is left as it was."""
    run = Runner(connection, POSTGRES if table.postgres_name else SQLITE, announce)
    connection.execute("SAVEPOINT report")  # unlike BEGIN, it can follow a caller's own
    try:
        announce("Looking at the columns")
        if not request.one(WHERE) and not run.values(f"SELECT 1 FROM {table.name} LIMIT 1"):
            raise Problem("There are no rows below the header.")
        rows = Rows(run, table, request, list(table.notes))
        study = Study(rows, request.task(rows), has_pictures)
        for part in PARTS:
            part.prepare(study)
        study.summarize()
        study.reference = study_reference(study, reference) if reference else None
        study.data.update({key: [] for key in ALWAYS_LISTED})
        sections = []
        for part in PARTS:
            for section in part.make(study) if study.has_truth or not part.needs_truth else []:
                sections.append(section)
                study.data.update(section.data)
    finally:
        connection.rollback()
    setup = [f"-- For {table.to_paste}.", *table.statements]
    if reference:
        setup += [f"-- The reference is for {reference.to_paste}.", *reference.statements]
    return Report(table.title, study.task.name, chosen_findings(sections), study.notes,
                  study.task.facts, study.data, sections, "\n\n".join(setup + run.statements))


def chosen_findings(sections: Sequence[Section]) -> list[str]:
    """Each section's first, and then its later ones while there is room, in the page's order."""
    ranked = sorted((rank, section.passed, place) for place, section in enumerate(sections)
                    for rank in range(len(section.findings)))
    return [sections[place].findings[rank] for place, rank in
            sorted((place, rank) for rank, _, place in ranked[:MOST_FINDINGS])]
