"""Writes figures between the markers in the docs, and draws the chart."""

import re
from collections.abc import Sequence

from bench.measure import Figure
from tools.project import ROOT

PAGES = sorted(ROOT.glob("docs/*.md"))
CHART = ROOT / "docs/images/speed.svg"
COLOURS = {"SQLite": "#0072b2", "PostgreSQL": "#e69f00"}


def cell(figure: Figure | None) -> str:
    return figure.shown if figure else ""


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def by_host(figures: Sequence[Figure]) -> str:
    found = {(figure.name, figure.host): figure for figure in figures}
    hosts = list(dict.fromkeys(figure.host for figure in figures))
    return table(["", *hosts], [[name, *(cell(found.get((name, host))) for host in hosts)]
                                for name in dict.fromkeys(figure.name for figure in figures)])


def by_grouping(figures: Sequence[Figure]) -> str:
    """A table for each host, whose columns are what follows the last comma of each name."""
    found = {(figure.host, *figure.name.rsplit(", ", 1)): figure for figure in figures}
    groupings = list(dict.fromkeys(key[2] for key in found))
    tables = []
    for host in dict.fromkeys(key[0] for key in found):
        names = sorted(dict.fromkeys(key[1] for key in found if key[0] == host),
                       key=lambda name: name.startswith("("))
        tables.append(table([host, *groupings], [
            [name, *(cell(found.get((host, name, grouping))) for grouping in groupings)]
            for name in names]))
    return "\n".join(tables)


def chart(figures: Sequence[Figure]) -> str:
    """Bars for the time that each way to an AUC takes, in floors."""
    def value(name: str, host: str) -> float:
        return next(f.value for f in figures if (f.name, f.host) == (name, host))

    ways = {"sum(label * score)": "", "roc_auc(label, score)": "",
            "fetch rows, scikit-learn": "fetching the rows for scikit-learn",
            "window-function SQL": "window-function SQL"}
    bars = [(i, j, host, 1.0 if i == 0 else
             value("`roc_auc`, no groups", host) * (value(name, host) if name else 1))
            for i, name in enumerate(ways.values()) for j, host in enumerate(COLOURS)]
    scale = 430 / max(length for *_, length in bars)
    parts = ['<svg xmlns="http://www.w3.org/2000/svg" width="700" height="270" '
             'font-family="sans-serif" font-size="13"><rect width="700" height="270" fill="#fff"/>',
             '<text x="16" y="26" font-size="15" font-weight="bold">Time for an exact AUC of 5M '
             'rows, as a multiple of sum()</text>']
    parts += [f'<text x="180" y="{70 + 52 * i}" text-anchor="end">{way}</text>'
              for i, way in enumerate(ways)]
    for i, j, host, length in bars:
        top = 46 + 52 * i + 20 * j
        parts.append(f'<rect x="190" y="{top}" width="{length * scale:.1f}" height="18" '
                     f'fill="{COLOURS[host]}"/><text x="{196 + length * scale:.1f}" y="{top + 14}">'
                     f'{length:.1f}×{" " + host if i == 0 else ""}</text>')
    return "\n".join([*parts, "</svg>\n"])


def publish(figures: Sequence[Figure]) -> None:
    sections = dict.fromkeys(figure.section for figure in figures)
    for section in sections:
        layout = by_grouping if section in ("core", "windows") else by_host
        text = layout([figure for figure in figures if figure.section == section])
        for page in PAGES:
            page.write_text(re.sub(f"(<!-- {section} -->\n).*?(<!-- end -->)", rf"\1\n{text}\n\2",
                                   page.read_text(), flags=re.DOTALL))
    if {"core", "alternatives"} <= sections.keys():
        CHART.write_text(chart(figures))
