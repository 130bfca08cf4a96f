"""Loads the dashboard in Chromium, and checks what Superset's API gave each chart against SQL."""

import json
import os
import shutil
import subprocess
import sys
from decimal import ROUND_FLOOR, Context
from urllib.parse import unquote, urlsplit
from zipfile import ZipFile

import pandas as pd
import pytest
import requests
from databases import Postgres, assert_same
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from sklearn import metrics

from sql.superset.dashboard import CHARTS, chosen
from tools.project import BUILD
from tools.shards import LOOPBACK, free_port
from tools.superset import FOLDER, SCHEMA, example_database, throwaway_superset

CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--window-size=1600,1580", "--hide-scrollbars",
                  f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}", "--no-proxy-server"]
KEEP_ANSWERS = """
    window.answers = {};
    const plainFetch = window.fetch;
    window.fetch = async (...request) => {
      const response = await plainFetch(...request);
      if (response.url.includes('/chart/data?'))
        window.answers[response.url] = await response.clone().text();
      return response;
    };"""


@pytest.fixture(scope="module")
def superset():
    with throwaway_superset(free_port()) as running:
        yield running


@pytest.fixture(scope="module")
def browser(superset):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.set_script_timeout(180)
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": KEEP_ANSWERS})
        driver.get(f"{superset.url}/login/")
        driver.find_element(By.ID, "username").send_keys("admin")
        driver.find_element(By.ID, "password").send_keys(superset.password + "\n")
        WebDriverWait(driver, 60).until(lambda _: "login" not in driver.current_url)
        yield driver


class Dashboard:
    def __init__(self, superset, browser, database, variant):
        self.superset, self.browser, self.variant = superset, browser, variant
        self.id = superset.import_dashboard(database)
        assert superset.import_dashboard(database) == self.id
        self.db = Postgres(database.cluster.dsn())
        self.db.script(f"SET search_path = {SCHEMA}")

    def load(self, **filters):
        """The rows that each chart received, by its title."""
        state = {f"NATIVE_FILTER-{name}": {"id": f"NATIVE_FILTER-{name}", **mask}
                 for name, mask in filters.items()}
        key = self.superset.call("POST", f"dashboard/{self.id}/permalink",
                                 json={"dataMask": state})["key"]
        self.browser.get(self.superset.url + (f"/superset/dashboard/p/{key}/" if filters
                                              else f"/superset/dashboard/{self.id}/"))
        WebDriverWait(self.browser, 180).until(lambda page: page.execute_script(
            "return Object.keys(answers).length == arguments[0]"
            " && !document.querySelector('.loading')", len(CHARTS)))
        titles = {chart["id"]: chart["slice_name"]
                  for chart in self.superset.call("GET", f"dashboard/{self.id}/charts")["result"]}
        received = {}
        for url, text in self.browser.execute_script("return answers").items():
            chart = json.loads(unquote(urlsplit(url).query.split("&")[0].split("=")[1]))["slice_id"]
            assert "result" in json.loads(text), (titles[chart], text)
            received[titles[chart]] = json.loads(text)["result"][0]["data"]
        return received


@pytest.fixture(scope="module", params=["postgres", "sql_only"])
def dashboard(request, superset, browser):
    with example_database(request.param) as database:
        shown = Dashboard(superset, browser, database, request.param)
        yield shown
        shown.db.connection.close()


def stamp(column):
    """A date as Superset's API gives it."""
    return f"extract(epoch FROM {column}) * 1000"


def points(rows):
    """A line chart's rows hold x, and then a column for each series."""
    return sorted((series, x, y) for row in rows for (_, x), *values in [row.items()]
                  for series, y in values if y is not None)


def assert_every_chart(received, db, model, segment, first="2025-01-01", end="2026-01-01"):
    def rows(columns, view, where=f"segment = '{segment}'"):
        day = "day" if view == "quality" else "week"
        found = db.rows(f"""SELECT {columns} FROM monitor_{view} WHERE model = '{model}'
                            AND {day} >= '{first}' AND {day} < '{end}'
                            AND {where} ORDER BY 1, 2""")
        assert found
        return found

    own = f"segment = '{segment}'"
    lines = {
        **{title: rows(f"'the {column}', {stamp('day')}, {column}", "quality",
                       f"{own} AND period = 'rolling'")
           for title, column in [("AUC", "roc_auc"), ("Precision", "precision_score"),
                                 ("Recall", "recall_score"), ("Cost per row", "cost_per_row"),
                                 ("Labelled", "labelled_share")]},
        "AUC over 7 days, by segment":
            rows(f"segment, {stamp('day')}, roc_auc", "quality", "period = 'rolling'"),
        "ROC curve, by week": rows("week::text, x, recall_at_fpr", "curves"),
        "Precision and recall, by week": rows("week::text, x, precision_at_recall", "curves"),
        "Calibration, by week":
            rows("week::text, x, positive_rate", "calibration", f"{own} AND n >= 30"),
        "Drift from the reference period": rows(f"name, {stamp('week')}, psi", "drift")}
    tables = {
        "Alerts in any segment": rows(
            f"{stamp('week')}, segment, verdict, source, metric, name, value, floor, ceiling",
            "alerts", "true"),
        "Each week, with the AUC's 95% interval": rows(
            f"""{stamp('day')}, n, positives, roc_auc, roc_auc_lower, roc_auc_upper,
                precision_score, recall_score""", "quality", f"{own} AND period = 'week'")}
    assert received.keys() == lines.keys() | tables.keys()
    for title, expected in lines.items():
        assert_same(points(received[title]), expected, 1e-9)
    for title, expected in tables.items():
        assert_same(sorted(tuple(row.values()) for row in received[title]), expected, 1e-9)


def test_it_opens_on_the_first_model_and_all_its_rows(dashboard):
    received, page = dashboard.load(), dashboard.browser
    assert_every_chart(received, dashboard.db, "logistic", "(all)")
    latest = received["AUC"][-1]["the roc_auc"]
    assert f"{latest:.3f}" in page.find_element(By.TAG_NAME, "body").text
    assert not page.find_elements(By.CSS_SELECTOR, ".dashboard-chart [role=alert]")
    # A chart can receive its rows and still draw no line, so count the coloured pixels of each.
    WebDriverWait(page, 30).until(lambda _: [count > 200 for count in page.execute_script("""
        return [...document.querySelectorAll('.dashboard-chart canvas')].map(canvas => {
          const top = canvas.height > 150 ? 40 : 0;  // below the legend
          const pixels = canvas.getContext('2d')
            .getImageData(0, top, canvas.width, canvas.height).data;
          return pixels.filter((red, i) => i % 4 == 0 && Math.abs(red - pixels[i + 2]) > 50).length;
        })""")] == [True] * 10)
    page.save_screenshot(str(BUILD / f"superset_{dashboard.variant}.png"))


def test_the_filters_choose_lines_and_cut_no_rolling_period(dashboard):
    dates = "2025-03-17 : 2025-03-25"
    received = dashboard.load(
        model=chosen("model", "trees"), segment=chosen("segment", "free"),
        date={"filterState": {"value": dates}, "extraFormData": {"time_range": dates}})
    assert_every_chart(received, dashboard.db, "trees", "free", *dates.split(" : "))
    week = pd.DataFrame(dashboard.db.dicts("""
        SELECT label, score::numeric FROM scored JOIN outcomes USING (id) WHERE model = 'trees'
        AND segment = 'free' AND scored_at BETWEEN '2025-03-11' AND '2025-03-17'"""))
    stored = [float(Context(3, ROUND_FLOOR).plus(score)) for score in week.score]
    assert_same(received["AUC"][0]["the roc_auc"], metrics.roc_auc_score(week.label, stored), 1e-9)


def test_a_chart_that_would_combine_lines_gets_nothing(dashboard):
    dataset = max(found["id"] for found in dashboard.superset.call("GET", "dataset/")["result"]
                  if found["table_name"].startswith("monitor_drift"))
    answer = dashboard.superset.call("POST", "chart/data", json={
        "datasource": {"id": dataset, "type": "table"},
        "queries": [{"columns": ["model"], "metrics": ["the psi"]}]})
    assert [row["the psi"] for row in answer["result"][0]["data"]] == [None, None]


def test_superset_answers_nobody_who_has_not_signed_in(superset):
    with requests.Session() as stranger:
        stranger.trust_env = False
        assert stranger.get(f"{superset.url}/api/v1/database/").status_code == 401


def test_the_file_holds_no_password(tmp_path):
    subprocess.run([sys.executable, FOLDER / "dashboard.py",
                    "postgresql://me:s3cret@db.invalid/app", "public",
                    tmp_path / "out.zip"], check=True)
    with ZipFile(tmp_path / "out.zip") as archive:
        text = b"".join(map(archive.read, archive.namelist()))
    assert b"@db.invalid/app" in text and b"s3cret" not in text
