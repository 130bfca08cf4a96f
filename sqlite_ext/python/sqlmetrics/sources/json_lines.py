"""JSON Lines: an object on each line. The field b of the object a is the column a.b."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ..names import Problem, listed
from .copied import ROWS_AT_ONCE, Batch, CopiedSource
from .decoding import TextFile
from .source import Progress, Reading, quiet


def flattened(record: dict[str, Any]) -> dict[str, Any]:
    """With each nested field beside its object, which may be wanted whole, as a vector."""
    if dict not in map(type, record.values()):
        return record
    flat = {}
    for name, value in record.items():
        flat[name] = value
        if isinstance(value, dict):
            flat.update((f"{name}.{field}", inner) for field, inner in flattened(value).items())
    return {**flat, **record}


class JsonLines(CopiedSource):
    def __init__(self, text: TextFile, reading: Reading) -> None:
        self.text, self.decimal = text, reading.decimal
        self.title, self.paths = text.name, [text.file.path]
        fields: dict[str, Any] = {}
        for records in self.records(quiet):  # a field may first appear on the last line
            for record in records:
                fields.update(record)
        self.columns = list(fields)

    def records(self, progress: Progress) -> Iterator[list[dict[str, Any]]]:
        with self.text.lines(progress) as (lines, report):
            numbered = enumerate(lines, 1)
            while some := list(islice(numbered, ROWS_AT_ONCE)):
                yield [self.parse(line, number) for number, line in some if not line.isspace()]
                report()

    def parse(self, line: str, number: int) -> dict[str, Any]:
        try:
            record = json.loads(line)
            if isinstance(record, dict):
                return flattened(record)
            fault = f"it is {listed([line.strip()])}"
        except (ValueError, RecursionError) as error:
            fault = getattr(error, "msg", str(error))
        raise Problem(f"Line {number} of {self.title} is not a JSON object: {fault}. JSON Lines "
                      "has one whole object on each line, as jq -c '.[]' writes them from a list.")

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        for records in self.records(progress):
            yield [[record.get(name) for record in records] for name in columns]

    def notes(self) -> list[str]:
        return self.text.notes
