"""The saved queries of `make dashboard`, in headless Chromium."""

import sqlite3
from pathlib import Path
from urllib.parse import urlencode

import pandas as pd
import pytest
from pages import PHONE, picture_widths, right_edge, set_width, table
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import url_contains
from selenium.webdriver.support.wait import WebDriverWait
from sklearn import metrics

from tools.project import ROOT


def follow(browser, site, link):
    browser.get(site)
    browser.get(browser.find_element(By.LINK_TEXT, link).get_attribute("href"))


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
    shown = {line["segment"]: (float(line["recall"]), float(line["auc"]))
             for line in table(browser)}
    assert shown == {name: (round(metrics.recall_score(group.label, group.score >= 0.05), 3),
                            round(metrics.roc_auc_score(group.label, group.score), 3))
                     for name, group in groups.items()}


def test_a_bad_threshold_is_explained(browser, site):
    enter_threshold(browser, site, "high")
    message = browser.find_element(By.CLASS_NAME, "message-error").text
    assert "threshold" in message and "high" in message


def test_curves_are_whole_pictures_that_describe_themselves(browser, site):
    set_width(browser, PHONE)
    follow(browser, site, "curves")
    widths = picture_widths(browser)
    assert len(widths) == 6 and min(widths) > 300
    assert 300 < right_edge(browser, "img") <= PHONE
    rows = pd.read_csv(ROOT / "sql/demo/predictions.csv")
    alt = browser.find_element(By.TAG_NAME, "img").get_attribute("alt")
    assert "ROC" in alt and f"{metrics.roc_auc_score(rows.label, rows.challenger):.3f}" in alt


def test_the_gate_shows_verdicts_and_then_its_failure(browser, site):
    follow(browser, site, "release gate")
    failed, passed, first, *others = table(browser)
    assert [(line["model"], line["verdict"]) for line in (failed, passed, first)] == [
        ("logistic regression", "fail"), ("boosted trees", "pass"), ("logistic regression", "fail")]
    assert 0 < float(failed["threshold"]) < 1 and failed["threshold"] != passed["threshold"]
    assert first["slice"] == "excellent" and {line["verdict"] for line in others} == {"pass"}


def test_the_metadata_serves_imported_logits_in_another_database(browser, serve):
    with sqlite3.connect("mine.db") as db:
        db.execute("CREATE TABLE predictions (label, score, challenger, health)")
        db.executemany("INSERT INTO predictions VALUES (?, ?, '0', ?)", [
            ("TRUE", "10", "a"), ("FALSE", "-2", "a"), ("", "1", "a"),
            ("TRUE", "3", ""), ("FALSE", "9", ""), ("FALSE", "-1", "")])
    Path("metadata.yml").write_text(
        (ROOT / "sql/dashboard/metadata.yml").read_text().replace("demo:", "mine:"))
    site = serve("mine.db", "--metadata", "metadata.yml")

    def lines(page, *names):
        browser.get(f"{site}/mine/{page}")
        return [tuple(line[name] for name in names) for line in table(browser)]

    assert lines("segments", "segment", "threshold", "n", "skipped", "precision") == [
        ("a", "3.0", "2", "1", "1.0"), ("(missing)", "3.0", "3", "0", "0.5"),
        ("all", "3.0", "5", "1", "0.667")]
    for query in ("", "?auc=0.6"):
        assert lines(f"below{query}", "segment", "positives", "auc") == [("(missing)", "1", "0.5")]
    browser.get(f"{site}/mine/curves")
    assert len(picture_widths(browser)) == 5  # only the challenger has a calibration curve
    browser.get(site)
    assert "demo" not in browser.page_source and "gate" not in browser.page_source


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
