"""Several files with the same columns, or a folder of them as Spark writes it, as one source."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional
from urllib.parse import unquote

from ..names import Problem, listed
from .copied import Batch, CopiedSource
from .json_lines import JsonLines
from .source import Progress

Constants = dict[str, Optional[str]]  # the columns that the names of a file's folders give
NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"


def files_in(folder: Path) -> Iterator[tuple[str, Constants]]:
    """Each file that holds rows, with the values that folders such as day=2025-01-06 give them."""
    if (folder / "_delta_log").exists() or any(folder.glob("metadata/*.metadata.json")):
        raise Problem(f"{folder} is a Delta or Iceberg table, whose files also hold rows that were "
                      "deleted. Export it first.")
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "_")):
            continue
        if path.is_dir():
            name, equals, value = map(unquote, path.name.partition("="))
            given = {name: None if value == NULL_PARTITION else value} if equals else {}
            yield from ((file, {**given, **inner}) for file, inner in files_in(path))
        elif path.stat().st_size:
            yield str(path), {}


@dataclass(frozen=True)
class Part:
    source: CopiedSource
    constants: Constants

    @property
    def columns(self) -> list[str]:
        return self.source.columns + [name for name in self.constants
                                      if name not in self.source.columns]


class Parts(CopiedSource):
    def __init__(self, title: str, parts: Sequence[Part]) -> None:
        self.title, self.parts, self.decimal = title, parts, parts[0].source.decimal
        self.paths = [path for part in parts for path in part.source.paths]
        if len({path.resolve() for path in self.paths}) < len(self.paths):
            raise Problem("A file is named twice, so its rows would count twice.")
        first = parts[0]
        self.columns = list(first.columns)
        for part in parts[1:]:
            differences = sorted(set(part.columns) ^ set(self.columns))
            # A writer of JSON may leave out a field that is null, even on all the lines of a part.
            if differences and not isinstance(part.source, JsonLines):
                raise Problem(f"{first.source.title} and {part.source.title} do not have the same "
                              f"columns: only one has {listed(differences)}.")
            self.columns += [name for name in differences if name not in self.columns]

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        for number, part in enumerate(self.parts):
            def progress_of_part(done: float, total: float) -> None:
                progress(number + (total and done / total), len(self.parts))

            own = [name for name in columns if name in part.source.columns]
            for batch in part.source.batches(own or part.source.columns[:1], progress_of_part):
                cells = dict(zip(own, batch))
                yield [cells[name] if name in cells else [part.constants.get(name)] * len(batch[0])
                       for name in columns]

    def notes(self) -> list[str]:
        """What is said of several parts is said once."""
        alike: dict[str, list[str]] = {}
        for part in self.parts:
            for note in part.source.notes():
                alike.setdefault(note.replace(part.source.title, "", 1), []).append(note)
        return [first + f" That holds for {len(more):,} more of the files." * bool(more)
                for first, *more in alike.values()]
