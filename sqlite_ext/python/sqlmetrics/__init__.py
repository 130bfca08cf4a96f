"""Model-evaluation metrics as SQL aggregates.

`sqlmetrics.load(connection)` adds them to SQLite, and `sqlmetrics.evaluate(data, ...)` makes a
whole report with them.
"""

import importlib
import inspect
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evaluation import evaluate
    from .names import Problem
    from .report import Report

__all__ = ["Problem", "Report", "evaluate", "load", "load_async", "loadable_path"]

_SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
# The methods that allow loading and that load: in sqlite3, and in APSW before 3.44.
_METHODS = [("enable_load_extension", "load_extension"), ("enableloadextension", "loadextension")]
# Imported on first use, so that a program which only loads the extension pays nothing for them.
_MODULES = {"evaluate": ".evaluation", "Problem": ".names", "Report": ".report"}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    return [*globals(), *_MODULES]


def loadable_path() -> str:
    """The path of the extension, for anything that loads it by itself."""
    return str(Path(__file__).resolve().with_name("sqlmetrics" + _SUFFIX))


def load(connection: object) -> None:
    """Adds the functions to a sqlite3 or APSW connection.

    Leaves the loading of extensions switched off, so that SQL cannot load other code.
    """
    # Its methods would do nothing here, since nothing awaits them.
    if inspect.iscoroutinefunction(getattr(connection, "load_extension", None)):
        raise TypeError("this connection is asynchronous: await sqlmetrics.load_async(connection)")
    if hasattr(connection, "run_async"):
        raise TypeError("this engine is asynchronous: in its connect event, call "
                        "connection.run_async(sqlmetrics.load_async)")
    for allow, load_file in _METHODS:
        if hasattr(connection, allow):
            getattr(connection, allow)(True)
            try:
                getattr(connection, load_file)(loadable_path())
            finally:
                getattr(connection, allow)(False)
            return
    if hasattr(connection, "create_function") or hasattr(connection, "createscalarfunction"):
        raise RuntimeError(
            f"this Python ({sys.executable}) was built without support for SQLite extensions. "
            "Use one that has it (Debian's, Homebrew's or conda-forge's), rebuild it with "
            "--enable-loadable-sqlite-extensions (for pyenv, in PYTHON_CONFIGURE_OPTS), "
            "or connect with APSW.")
    raise TypeError(
        f"expected a sqlite3 or APSW connection, not {type(connection).__name__}. With SQLAlchemy, "
        'use event.listen(engine, "connect", lambda connection, _: sqlmetrics.load(connection)).')


async def load_async(connection: Any) -> None:
    """As `load`, for an aiosqlite connection."""
    await connection.enable_load_extension(True)
    try:
        await connection.load_extension(loadable_path())
    finally:
        await connection.enable_load_extension(False)
