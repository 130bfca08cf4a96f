"""Writes a file of results without putting data, or the last good results, at risk."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..names import Problem
from .junit import as_junit

if TYPE_CHECKING:
    from ..report import Report


@dataclass(frozen=True)
class Output:
    """An option that names a file to write."""

    name: str
    help: str
    noun: str
    start: bytes  # a pattern for how a file of its type starts
    render: Callable[[Report], str]
    has_pictures: bool = False

    def check(self, path: Path, sources: Sequence[str]) -> None:
        if not path.parent.is_dir():
            raise Problem(f"There is no folder {str(path.parent)!r} for the {self.noun}.")
        if path.is_dir():
            raise Problem(f"{str(path)!r} is a folder. Name a file for the {self.noun}.")
        if not path.is_file():
            return
        if any(os.path.exists(source) and path.samefile(source) for source in sources):
            raise Problem(f"--{self.name} names the source, which it would overwrite.")
        with path.open("rb") as file:
            start = file.read(1024).lstrip(b"\xef\xbb\xbf \t\r\n")
        if start and not re.match(self.start, start, re.IGNORECASE):
            raise Problem(f"{str(path)!r} is no {self.noun}, so --{self.name} will not overwrite "
                          "it. Choose another name.")

    def write(self, path: Path, report: Report) -> None:
        content = self.render(report).encode(errors="replace")
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(content)
            return
        target = path.resolve()
        draft = target.with_name(f".sqlmetrics-{os.getpid()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            raise Problem(f"{str(path)!r} could not be written: {error.strerror}.") from None
        finally:
            draft.unlink(missing_ok=True)


OUTPUTS = (
    Output("html", "also write a page, with pictures", "HTML page",
           rb"(<!--[\s\S]*?-->\s*)*<(!doctype html|html|head|body|title|div|p|h1)\b",
           lambda report: report.html(), has_pictures=True),
    Output("junit", "also write the verdicts of --require as JUnit XML, for a CI server",
           "JUnit report", rb"(<\?xml[^>]*>\s*)?(<!--[\s\S]*?-->\s*)*<testsuites?\b", as_junit),
)
