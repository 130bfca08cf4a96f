"""Runs every ```sql block of every page, in order, with the tables `sample` and `predictions`.

A block whose first line starts "-- SQLite" or "-- PostgreSQL" runs only there. Lines "-- => a | b"
after a statement are its rows, with numbers to as many digits as are shown. JSON is compared
member by member, a summary by its size, and a picture by texts that it must hold.
"""

import json
import re
from decimal import Decimal, InvalidOperation
from xml.etree import ElementTree

import pytest

from tools.project import ROOT, SAMPLE_SQL

PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
         if "```sql\n" in page.read_text()]
STATEMENT = re.compile(r"(.*?;) *(?:--[^\n]*)?\n((?:-- => [^\n]*\n)*)", re.DOTALL)


def json_is_shown_by(value, shown):
    if isinstance(shown, dict):
        return (isinstance(value, dict) and value.keys() == shown.keys()
                and all(json_is_shown_by(value[key], shown[key]) for key in shown))
    if isinstance(shown, list):
        return (isinstance(value, list) and len(value) == len(shown)
                and all(map(json_is_shown_by, value, shown)))
    return is_shown_by(value, str(shown)) if isinstance(shown, Decimal) else value == shown


def is_shown_by(value, cell):
    if size := re.fullmatch(r"\(a summary of (\d+) bytes\)", cell):
        return isinstance(value, bytes) and value[:4] == b"SQMS" and len(value) == int(size[1])
    if texts := re.fullmatch(r"\(an SVG that shows (.+)\)", cell):
        return set(texts[1].split(", ")) <= set(ElementTree.fromstring(value).itertext())
    if cell.startswith(("{", "[")):
        return json_is_shown_by(json.loads(value) if isinstance(value, str) else value,
                                json.loads(cell, parse_float=Decimal))
    if value is None or isinstance(value, str):
        return cell == ("NULL" if value is None else value)
    try:
        shown = Decimal(cell)
    except InvalidOperation:
        return False
    return value == shown or abs(value - float(shown)) <= 0.5001 * 10.0 ** shown.as_tuple().exponent


@pytest.mark.parametrize("value, cell", [
    ('{"tp": 4}', '{"tp": 5}'), ('{"tp": 4, "fp": 1}', '{"tp": 4}'), ([0.25, 0.75], "[0.25, 0.76]"),
    (b"SQMS", "(a summary of 5 bytes)"), ("<svg><text>0.6</text></svg>", "(an SVG that shows 0.7)"),
])
def test_a_wrong_result_is_noticed(value, cell):
    assert not is_shown_by(value, cell)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_give_what_they_show(db, page):
    db.script(SAMPLE_SQL.read_text())
    db.load_demo()
    other_host = "-- PostgreSQL" if db.name == "sqlite" else "-- SQLite"
    for block in re.findall(r"```sql\n(.*?)```", page.read_text(), re.DOTALL):
        if block.startswith(other_host):
            continue
        assert not STATEMENT.sub("", block).strip(), f"end each statement with a semicolon: {block}"
        for sql, shown in STATEMENT.findall(block):
            rows = db.rows(sql.replace("CREATE EXTENSION s", "CREATE EXTENSION IF NOT EXISTS s"))
            expected = [line[6:].split("|") for line in shown.splitlines()]
            assert not expected or len(rows) == len(expected), f"{sql}\ngave {rows}"
            for row, cells in zip(rows, expected):
                assert len(row) == len(cells), f"{sql}\ngave {rows}"
                assert all(map(is_shown_by, row, map(str.strip, cells))), f"{sql}\ngave {rows}"


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"),
                                         *ROOT.glob("sql/*/README.md")]),
                         ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", words).replace(" ", "-") for words in headings]
