"""The command's options for how sources are read."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import fields

from ..names import Problem
from .source import Reading


def checked(option: str) -> Callable[[str], str]:
    """An argparse type, so that a bad value is reported as a bad option and not as bad input."""
    def check(value: str) -> str:
        try:
            Reading(**{option: value})  # type: ignore[arg-type]
        except Problem as problem:
            raise argparse.ArgumentTypeError(str(problem)) from None
        return value
    return check


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("how a source is read").add_argument
    add("--table", metavar="NAME", help="a table, view or sheet, where there are several")
    add("--no-header", action="store_true", help="the columns have no names: call them 1, 2, ...")
    add("--encoding", metavar="NAME", type=checked("encoding"), help="such as cp1251 or shift_jis")
    add("--delimiter", metavar="CHARACTER", type=checked("delimiter"), help="such as ';' or tab")
    add("--no-quotes", action="store_true", help="quotes are plain text, and enclose no cell")
    add("--multiline", action="store_true",
        help="a quoted cell may hold lines that look like rows of the file")
    add("--decimal", metavar="MARK", type=checked("decimal"),
        help="the decimal mark, a comma or a point; the other one then groups thousands")


def reading_of(options: argparse.Namespace) -> Reading:
    return Reading(**{field.name: getattr(options, field.name) for field in fields(Reading)
                      if hasattr(options, field.name)})
