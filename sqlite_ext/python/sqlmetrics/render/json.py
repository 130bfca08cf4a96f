"""The report as JSON, with every digit."""

from __future__ import annotations

import json
import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..report import Report


def finite(value: object) -> object:
    """JSON has no infinity, so that is the text "Infinity"."""
    return json.dumps(value) if isinstance(value, float) and math.isinf(value) else value


def as_json(report: Report) -> str:
    tables = {name: [{key: finite(value) for key, value in row.items()} for row in rows]
              for name, rows in report.tables.items()}
    return json.dumps({"source": report.source, "task": report.task, **report.facts,
                       "findings": report.findings, "notes": report.notes, **tables}, indent=2)
