"""A file's bytes as lines of text."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

from ..names import Problem
from .files import BYTES_SAMPLED, File
from .source import Progress, quiet

WINDOWS = "windows-1252"
ANY_BYTES = "latin-1"
# The last always fits, and keeps the library from guessing Baltic or Chinese from a few accents.
ENCODINGS = ["utf-8", WINDOWS, ANY_BYTES]
NAME_THE_ENCODING = "Name its encoding, as in --encoding cp1252, cp1251 or shift_jis."


class TextFile:
    def __init__(self, file: File, encoding: str | None) -> None:
        self.file, self.name = file, file.name
        self.encoding = encoding or self.detect_encoding()
        guess = f"{self.name} was read as Windows-1252. If names look wrong, use --encoding."
        self.notes = [guess] if self.encoding == WINDOWS and not encoding else []

    def detect_encoding(self) -> str:
        from bs4.dammit import UnicodeDammit

        sample = self.file.start()
        if len(sample) == BYTES_SAMPLED:  # end on a whole character, also in UTF-16
            sample = sample[:next((end for end in range(BYTES_SAMPLED, 0, -2)
                                   if sample[end - 1:end].isascii()), 0)]
        found = UnicodeDammit(sample, user_encodings=ENCODINGS).original_encoding or "utf-8"
        if found == ANY_BYTES:
            raise Problem(f"{self.name} is not UTF-8, UTF-16 or Windows-1252 text. "
                          + NAME_THE_ENCODING)
        return str(found)

    @contextmanager
    def lines(self, progress: Progress = quiet
              ) -> Iterator[tuple[Iterator[str], Callable[[], None]]]:
        """As `File.open`. Lines keep their ends, and the first has no byte-order mark."""
        with self.file.open(progress) as (stream, report):
            try:
                with io.TextIOWrapper(stream, self.encoding, newline="") as text:
                    yield chain([text.readline().lstrip("\ufeff")], text), report
            except UnicodeError as error:
                raise Problem(f"{self.name} cannot be decoded: {error}. "
                              + NAME_THE_ENCODING) from None
