"""The report in a terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..section import Card, Grid, Section
from . import printable

if TYPE_CHECKING:
    from ..report import Report

WIDTH_IN_A_FILE = 120
ROOMY = 100
NARROWEST_NAMES = 14
SHORT_TITLES = {"Positives": "Pos.", "Precision": "Prec.", "Skipped": "Skip"}


class Screen(Console):
    def __init__(self) -> None:
        super().__init__(markup=False, emoji=False, highlight=False)
        if not self.is_terminal:
            self.width = WIDTH_IN_A_FILE

    def say(self, text: str, style: str = "") -> None:
        if text:
            self.print(printable(text), style=style, width=min(self.width, ROOMY))


def show(report: Report) -> None:
    screen = Screen()
    with screen.capture() as captured:
        show_report(screen, report)
    print("\n".join(line.rstrip(" ") for line in captured.get().split("\n")), end="", flush=True)


def show_report(screen: Screen, report: Report) -> None:
    screen.say(report.source, "bold")
    notes = [note for note in report.notes if note not in report.findings]
    for sentences, sign in ((report.findings, "-"), (notes, "Note:")):
        if sentences:
            screen.print()
            table = Table.grid(padding=(0, 1))
            table.add_column()
            table.add_column(overflow="fold")
            for sentence in sentences:
                table.add_row(sign, printable(sentence))
            screen.print(table, width=min(screen.width, ROOMY))
    for section in report.sections:
        if section.in_terminal:
            show_section(screen, section)


def show_section(screen: Screen, section: Section) -> None:
    screen.print()
    screen.say(section.title, "bold underline")
    screen.say(section.lead)
    for heading, cards in section.cards:
        screen.print()
        screen.say(heading, "bold")
        show_cards(screen, cards)
    for grid in section.grids:
        screen.print()
        screen.say(grid.caption, "bold")
        show_grid(screen, grid)
    if section.key:
        screen.print()
        screen.say(section.key, "dim")


def show_cards(screen: Screen, cards: list[Card]) -> None:
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column()
    table.add_column(justify="right")
    for card in cards:
        table.add_row(*map(printable, card))
    screen.print(table)


def show_grid(screen: Screen, grid: Grid) -> None:
    name, *fields = [field for field in grid.fields if not field.is_code]
    code = [field for field in grid.fields if field.is_code]
    rows = [row for _, group in grid.groups for row in group]
    is_roomy = screen.width >= ROOMY
    gap = 2 if is_roomy else 1
    short = {} if is_roomy else SHORT_TITLES
    titles = [short.get(field.title, field.title) for field in fields]
    marks = [""] if is_roomy and any(map(grid.mark, rows)) else []
    table = Table(box=None, padding=(0, 0, 0, gap), pad_edge=False)
    table.add_column(name.title, overflow="fold")
    for title in titles + marks:
        table.add_column(title, justify="right" if title else "left", no_wrap=True)
    for heading, group in grid.groups:
        if heading:
            table.add_row(printable(heading), style="bold")
        for row in group:
            lines = [Text(printable(name.text(row))),
                     *(Text(printable(field.text(row)), "dim") for field in code)]
            if not marks and grid.mark(row):
                lines.append(Text(f"({grid.mark(row)})", "bold"))
            table.add_row(Padding.indent(Text("\n").join(lines), 2 if heading else 0),
                          *(printable(field.text(row)) for field in fields),
                          *(Text(grid.mark(row), "bold") for _ in marks),
                          style="dim" if grid.is_unsure(row) else "")
    # A table that shrank to fit would cut its numbers, so it keeps its width and its lines wrap.
    needed = NARROWEST_NAMES + sum(
        gap + max(len(str(cell)) for cell in [column.header, *column.cells])
        for column in table.columns[1:])
    width, screen.width = screen.width, max(screen.width, needed)
    screen.print(table)
    screen.width = width
