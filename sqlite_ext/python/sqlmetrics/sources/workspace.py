"""The temporary SQLite database into which sources are loaded."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from .. import load
from ..names import Problem

STEPS_BETWEEN_SIGNALS = 1000
INTERRUPT, IOERR, CORRUPT, FULL, CANTOPEN, NOTADB = 9, 10, 11, 13, 14, 26
# Python's errors carry SQLite's result code only from 3.11 on. Before, they have its fixed text.
CODES = {"interrupted": INTERRUPT, "disk I/O error": IOERR, "database or disk is full": FULL,
         "database disk image is malformed": CORRUPT, "unable to open database file": CANTOPEN,
         "file is not a database": NOTADB}


@contextmanager
def workspace() -> Iterator[sqlite3.Connection]:
    """A connection with the extension loaded. It spills into a file that goes when it closes."""
    with closing(sqlite3.connect("", uri=True, isolation_level=None)) as connection:
        load(connection)
        # Python sees Ctrl-C only while its own code runs. Raised there, it stops the query.
        connection.set_progress_handler(lambda: None, STEPS_BETWEEN_SIGNALS)
        try:
            yield connection
        except sqlite3.Error as error:
            code = result_code(error)
            if code == INTERRUPT:
                raise KeyboardInterrupt from None
            if code in (IOERR, FULL, CANTOPEN):
                raise Problem(f"The disk for temporary files is full or cannot be written: {error}."
                              " Set SQLITE_TMPDIR to a folder with room for the rows.") from None
            if code in (CORRUPT, NOTADB):
                raise Problem(f"The SQLite file is damaged: {error}.") from None
            raise


def result_code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", CODES.get(str(error), 0))) & 0xff


def is_about_the_query(error: sqlite3.Error) -> bool:
    """As against the machine, a damaged file or Ctrl-C, which `workspace` explains."""
    return result_code(error) not in CODES.values()
