"""Starts what `make dashboard` starts, and uses it in headless Chromium."""

import os
import shutil
import socket
import subprocess
import time
from urllib.parse import urlencode

import pandas as pd
import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import url_contains
from selenium.webdriver.support.wait import WebDriverWait
from sklearn import metrics

from tools.project import BUILD, ROOT, SQLITE_LIBRARY

CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                  "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def site():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    server = subprocess.Popen([ROOT / "sql/dashboard/serve", SQLITE_LIBRARY, str(port)])
    try:
        deadline = time.monotonic() + 900  # the first run installs Datasette
        while not is_listening(port):
            assert server.poll() is None and time.monotonic() < deadline, "Datasette did not start"
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()
        shutil.rmtree(BUILD / f"dashboard-{port}", ignore_errors=True)


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        yield driver


def follow(browser, site, link):
    browser.get(site)
    browser.get(browser.find_element(By.LINK_TEXT, link).get_attribute("href"))


def table(browser):
    header, *rows = browser.execute_script(
        "return [...document.querySelector('table.rows-and-columns').rows]"
        ".map(row => [...row.cells].map(cell => cell.textContent.trim()))")
    return [dict(zip(header, row)) for row in rows]


def picture_widths(browser):
    """0 for a picture that the browser could not decode."""
    return browser.execute_script(
        "return [...document.querySelectorAll('td img')].map(image => image.naturalWidth)")


def enter_threshold(browser, site, text):
    follow(browser, site, "segment report")
    field = browser.find_element(By.NAME, "threshold")
    field.clear()
    field.send_keys(text + "\n")
    WebDriverWait(browser, 60).until(url_contains(urlencode({"threshold": text})))


def test_the_report_follows_the_threshold_field(browser, site):
    enter_threshold(browser, site, "0.05")
    rows = pd.read_csv(ROOT / "sql/demo/predictions.csv")
    groups = {**dict(list(rows.groupby("health"))), "all": rows}
    shown = {line["health"]: (float(line["recall"]), float(line["auc"])) for line in table(browser)}
    assert shown == {name: (round(metrics.recall_score(group.label, group.score >= 0.05), 3),
                            round(metrics.roc_auc_score(group.label, group.score), 3))
                     for name, group in groups.items()}


def test_a_bad_threshold_is_explained(browser, site):
    enter_threshold(browser, site, "high")
    message = browser.find_element(By.CLASS_NAME, "message-error").text
    assert "threshold" in message and "high" in message


def test_curves_are_pictures(browser, site):
    follow(browser, site, "curves")
    widths = picture_widths(browser)
    assert len(widths) == 6 and min(widths) > 300


def test_the_gate_shows_its_failure_first(browser, site):
    follow(browser, site, "release gate")
    first, *others = table(browser)
    assert [first[name] for name in ("model", "slice", "verdict")] == [
        "logistic regression", "excellent", "fail"]
    assert {line["verdict"] for line in others} == {"pass"}


MARKUP = '<b id="from-cell">bold</b><script>document.title = "from-cell"</script>'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'


@pytest.mark.parametrize("sql, cell, pictures", [
    ("SELECT :cell AS cell", MARKUP, 0),
    ("SELECT :cell AS cell", f"{SVG}{MARKUP}</svg>", 1),
    ("SELECT :cell AS cell", f'{SVG}</svg>">{MARKUP}{SVG}</svg>', 1),
    ("SELECT plot_svg(s, 'roc', :cell) AS cell "
     "FROM (SELECT binary_summary(label, score) AS s FROM predictions)", MARKUP, 1),
], ids=["text", "inside an svg", "between svgs", "series name"])
def test_markup_in_a_cell_stays_out_of_the_page(browser, site, sql, cell, pictures):
    browser.get(f"{site}/demo?{urlencode({'sql': sql, 'cell': cell})}")
    assert table(browser) == [{"cell": "" if pictures else cell}]
    assert [tag.tag_name for tag in browser.find_elements(By.CSS_SELECTOR, "td *")] == (
        ["img"] * pictures)
    assert not browser.find_elements(By.ID, "from-cell") and browser.title != "from-cell"
