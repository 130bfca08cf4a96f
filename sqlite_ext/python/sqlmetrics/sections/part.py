"""How a part of the report is registered."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..options import Option
from ..section import Section
from ..study import Study

if TYPE_CHECKING:
    from ..request import Request


@dataclass(frozen=True)
class Part:
    make: Callable[[Study], list[Section]]  # none, where it was not asked for
    options: tuple[Option, ...] = ()  # its own, which every task then takes
    check: Callable[[Request], None] = lambda request: None  # before any data is read
    prepare: Callable[[Study], None] = lambda study: None  # while cells can be added to the rows
    needs_truth: bool = True
