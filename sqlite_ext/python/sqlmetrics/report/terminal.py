"""The report's tables in a terminal."""

from __future__ import annotations

from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from . import layout
from .queries import Report

WIDTH_IN_A_FILE = 120
ROOMY = 100
NARROWEST = 80  # below this, lines wrap; a table that shrank further would cut its numbers
SHORT_HEADERS = {"Positives": "Pos.", "Precision": "Prec."}


def show(report: Report) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = max(console.width, NARROWEST) if console.is_terminal else WIDTH_IN_A_FILE
    console.print(layout.printable(report.title), style="bold")
    for note in report.notes:
        console.print(note, width=ROOMY)
    for overall in report.overall:
        show_grid(console, layout.metrics(report, overall))
    console.print()
    console.print(layout.HOW_TO_READ_METRICS, style="dim", width=ROOMY)
    if report.request.by:
        show_grid(console, layout.weak_segments(report))
    if report.comparisons:
        show_grid(console, layout.comparisons(report))


def show_grid(console: Console, grid: layout.Grid) -> None:
    console.print()
    console.print(grid.title, style="bold underline")
    console.print(grid.lead, width=ROOMY)
    if not grid.groups:
        return
    roomy = console.width >= ROOMY
    table = Table(box=None, padding=(0, 0, 0, 2 if roomy else 1), pad_edge=False)
    table.add_column(grid.headers[0], overflow="fold")
    for header in grid.headers[1:]:
        table.add_column(header if roomy else SHORT_HEADERS.get(header, header), justify="right",
                         no_wrap=True)
    for heading, rows in grid.groups:
        if heading:
            table.add_row(heading, style="bold")
        for name, *cells in rows:
            table.add_row(Padding.indent(name, 2 if heading else 0), *cells)
    console.print()
    console.print(table)
