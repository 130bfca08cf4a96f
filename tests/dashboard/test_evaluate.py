"""The plugin's "Evaluate" action, in headless Chromium."""

import json
import sqlite3
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import pandas as pd
import pytest
from pages import PHONE, picture_widths, right_edge, set_width, table
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import url_contains
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from sklearn import metrics

from tools.project import ROOT, SQLITE_LIBRARY

ODD = "<b>\"it's\" & ?</b>"


def address(site, table, database="mine", **fields):
    query = {"database": database, "table": table, "label": "y", "score": "p", **fields}
    return f"{site}/-/evaluate?{urlencode(query)}"


def fetch(url):
    try:
        with urlopen(url) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def submit(browser, then):
    browser.find_element(By.TAG_NAME, "button").click()
    WebDriverWait(browser, 60).until(url_contains(then))


@pytest.fixture
def mine(serve):
    quoted = '"' + ODD.replace('"', '""') + '"'
    sqlite3.connect("mine.db").executescript(f"""
        CREATE TABLE open (y, p);
        INSERT INTO open VALUES (1, 0.9), (0, 0.6), (1, 0.5), (0, 0.1);
        CREATE TABLE secret AS SELECT *, 1 AS salary FROM open;
        CREATE VIEW {quoted} AS
        SELECT CASE y WHEN 1 THEN 'bad' ELSE 'good' END AS y, p, '<b>x</b>' AS {quoted} FROM open;
        CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
        SELECT i % 2 AS y, i % 5 AS p FROM n""")
    return "mine.db"


@pytest.mark.parametrize("width", [1200, PHONE])
def test_from_a_table_to_a_report_that_can_be_shared(browser, site, width):
    set_width(browser, width)
    browser.get(f"{site}/demo/predictions")
    browser.find_element(By.CSS_SELECTOR, ".actions-menu-links summary").click()
    browser.find_element(By.LINK_TEXT, "Evaluate").click()
    Select(browser.find_element(By.NAME, "label")).select_by_value("label")
    for field, name in zip(browser.find_elements(By.NAME, "score"), ["score", "challenger"]):
        Select(field).select_by_value(name)
    browser.find_element(By.CSS_SELECTOR, "[name=by][value=health]").click()
    browser.find_element(By.NAME, "threshold").send_keys("0.1")
    submit(browser, "by=health")

    shared = browser.current_url
    browser.get("about:blank")
    browser.get(shared)
    rows = pd.read_csv(ROOT / "sql/demo/predictions.csv")
    groups = {**dict(list(rows.groupby("health"))), "All rows": rows}
    assert {line["Segment"]: (line["AUC"], line["Recall"])
            for line in table(browser, ".segments table") if "AUC" in line} == {
        name: (f"{metrics.roc_auc_score(group.label, group.score):.3f}",
               f"{metrics.recall_score(group.label, group.score >= 0.1):.3f}")
        for name, group in groups.items()}
    assert browser.find_element(By.CSS_SELECTOR, "[name=by]:checked").get_attribute(
        "value") == "health"
    assert len(picture_widths(browser)) == 7 and min(picture_widths(browser)) > 300
    assert right_edge(browser, "main *") <= width


def test_an_error_stands_beside_the_form_and_names_stay_text(browser, serve, mine):
    browser.get(address(serve(mine), ODD, by=ODD))
    message = browser.find_element(By.CSS_SELECTOR, "form [role=alert]").text
    assert "'bad', 'good'" in message and "Positive label" in message
    browser.find_element(By.NAME, "positive").send_keys("bad")
    submit(browser, "positive=bad")
    overall, heading, segment = table(browser, ".segments table")
    assert (overall["AUC"], heading["Segment"], segment["Segment"]) == (
        "0.750", f"By {ODD}", "<b>x</b>")
    assert not browser.find_elements(By.TAG_NAME, "b")


def test_permissions_and_the_time_limit_hold(serve, mine):
    Path("metadata.json").write_text(json.dumps({"allow_sql": False, "databases": {
        "mine": {"tables": {"secret": {"allow": False}}}, "closed": {"allow": False}}}))
    Path("closed.db").write_bytes(Path(mine).read_bytes())
    site = serve(mine, "closed.db", "--metadata", "metadata.json",
                 "--setting", "num_sql_threads", "1")
    for url, expected in [(address(site, "secret"), 403), (address(site, "open", "closed"), 403),
                          (address(site, "SECRET"), 404), (address(site, "open", "none"), 404),
                          (address(site, "tables", "_internal"), 403)]:
        status, page = fetch(url)
        assert status == expected and "salary" not in page
    status, page = fetch(address(site, "endless"))
    assert status == 400 and "limit of 1,000 ms" in page and "<form" in page
    for _ in range(2):  # on the one connection, which each report must leave as it was
        status, page = fetch(address(site, "open"))
        assert status == 200 and "0.750" in page


@pytest.mark.parametrize("cause", ["the library", "Python"])
def test_datasette_starts_where_the_extension_cannot_load(serve, mine, cause, capfd):
    if cause == "the library":
        Path("sqlmetrics", SQLITE_LIBRARY.name).write_text("for another system")
    else:
        with open("sqlmetrics/__init__.py", "a") as loader:
            loader.write("\n_METHODS.clear()\n")
    site = serve(mine)
    assert fetch(f"{site}/mine/open")[0] == 200
    assert "extension is not loaded" in fetch(address(site, "open"))[1]
    assert capfd.readouterr().err.count("SQL functions are not available") == 1
