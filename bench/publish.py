"""Writes the figures to results.md, the main ones to the manual, and draws the chart."""

import re
from collections.abc import Mapping, Sequence

from bench.measure import Figure
from tools.project import ROOT

PAGE = ROOT / "bench/results.md"
MANUAL = ROOT / "docs/performance.md"
VERSION = (ROOT / "VERSION").read_text().strip()
CHART = ROOT / "docs/images/speed.svg"
COLOURS = {"SQLite": "#0072b2", "PostgreSQL": "#e69f00"}
# The manual's figures: their section, their name there, and their name in the manual.
HEADLINE = [
    ("core", "`roc_auc`", "`roc_auc` on 5M rows ÷ the floor"),
    ("core", "`precision_score`", "`precision_score` ÷ the floor"),
    ("ungrouped", "100,000 groups",
     "100,000 AUCs through `binary_summary_by` ÷ the floor with `GROUP BY`"),
    ("alternatives", "window-function SQL", "times faster than an AUC in window-function SQL"),
    ("alternatives", "fetching the rows for scikit-learn",
     "times faster than fetching the rows for scikit-learn"),
    ("many_findings", "`weak_segments` of `roc_auc` ÷ building its summary",
     "finding 14 segments with a weak AUC in 2M rows ÷ building their summary"),
    ("report", "processor time, against pandas and scikit-learn",
     "the report command ÷ a pandas script that computes only its tables"),
    ("scale", "`roc_auc`: peak bytes a row", "bytes of memory for each row of an exact `roc_auc`"),
]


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


def headline(page: str) -> str:
    """Those rows of the page of results, for the manual."""
    rows = []
    for section, name, title in HEADLINE:
        text = next((text for text in page.split("\n## ") if f"`BENCH={section}`" in text), "")
        found = [line.split("|")[2:-1] for line in text.splitlines()
                 if line.startswith(f"| {name} |")]
        # A table by grouping has a row for each host, of which the first column is wanted.
        cells = [row[0] for row in found] if len(found) > 1 else sum(found, [])
        rows.append([title, *(cell.strip() for cell in [*cells, "", ""][:2])])
    return table(["", *COLOURS], rows)


def publish(figures: Sequence[Figure], descriptions: Mapping[str, str]) -> None:
    """Takes every section's heading and notes. One that did not run stays as it is."""
    introduction, *written = re.split("^(?=## )", PAGE.read_text("utf-8"), flags=re.MULTILINE)
    texts = {re.findall(r"`BENCH=(\w+)`", text)[-1]: text for text in written}
    sections = dict.fromkeys(figure.section for figure in figures)
    for section in sections:
        layout = by_grouping if section in ("core", "windows") else by_host
        tables = layout([figure for figure in figures if figure.section == section])
        texts[section] = (f"## {descriptions[section]}\n\n{tables}\n"
                          f"`BENCH={section}`, version {VERSION}")
    parts = [introduction, *(texts[section] for section in descriptions if section in texts)]
    PAGE.write_text("\n\n".join(part.strip() for part in parts) + "\n", "utf-8")
    MANUAL.write_text(re.sub("(?s)(<!-- headline -->\n).*?(?=<!-- end -->)",
                             lambda found: f"{found[1]}\n{headline(PAGE.read_text('utf-8'))}\n",
                             MANUAL.read_text("utf-8")), "utf-8")
    if {"core", "alternatives"} <= sections.keys():
        CHART.write_text(chart(figures))
