"""A file that can be read more than once, whether it is gzipped, a pipe or standard input."""

from __future__ import annotations

import gzip
import shutil
import sys
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

from ..names import Problem
from .source import Progress, quiet

BYTES_SAMPLED = 1 << 22
STANDARD_INPUT = "-"


class File:
    def __init__(self, place: str) -> None:
        self.path = Path(place)
        self.name = "standard input" if place == STANDARD_INPUT else self.path.name
        if place == STANDARD_INPUT or not self.path.is_file():
            self.path = self.copy_of_stream(place)

    def copy_of_stream(self, place: str) -> Path:
        folder = tempfile.mkdtemp(prefix="sqlmetrics-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        path = Path(folder, "rows")
        try:
            with ExitStack() as stack, path.open("wb") as copy:
                shutil.copyfileobj(sys.stdin.buffer if place == STANDARD_INPUT
                                   else stack.enter_context(open(place, "rb")), copy)
        except OSError as error:
            raise Problem(f"{self.name} cannot be copied to the folder for temporary files, which "
                          f"TMPDIR names: {error.strerror}.") from None
        return path

    @contextmanager
    def open(self, progress: Progress = quiet) -> Iterator[tuple[IO[bytes], Callable[[], None]]]:
        """Gives the bytes, unpacked, and a function that reports how far they have been read."""
        try:
            with self.path.open("rb") as raw:
                size = self.path.stat().st_size
                is_packed = raw.peek(2).startswith(b"\x1f\x8b")
                yield (cast("IO[bytes]", gzip.open(raw)) if is_packed else raw,
                       lambda: progress(raw.tell(), size))
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise Problem(f"{self.name} is damaged or cut short: {error}.") from None
        except OSError as error:
            raise Problem(f"{self.name} cannot be read: {error.strerror}.") from None

    def start(self, size: int = BYTES_SAMPLED) -> bytes:
        with self.open() as (stream, _):
            return stream.read(size)
