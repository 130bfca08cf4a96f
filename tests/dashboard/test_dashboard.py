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


@pytest.mark.parametrize("threshold, remark, end", [
    ("50", "flags no row: the highest", max), ("-1", "flags every row: the lowest", min)])
def test_a_threshold_outside_the_scores_is_explained(browser, site, threshold, remark, end):
    enter_threshold(browser, site, threshold)
    score = end(pd.read_csv(ROOT / "sql/demo/predictions.csv").score)
    assert table(browser)[-1]["threshold"] == f"{threshold} {remark} score is {score}"


def test_on_a_phone_a_label_has_room_beside_its_field(browser, site):
    set_width(browser, PHONE)
    follow(browser, site, "segment report")
    label = browser.find_element(By.CSS_SELECTOR, "form.sql label")
    assert label.get_property("scrollWidth") <= label.get_property("clientWidth")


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
    set_width(browser, PHONE)
    follow(browser, site, "release gate")
    passed, failed, *failures = table(browser)
    assert [(line["model"], line["verdict"]) for line in (passed, failed)] == [
        ("boosted trees", "pass"), ("logistic regression", "fail")]
    assert browser.execute_script("return document.body.scrollHeight") < 2000
    browser.find_element(By.LINK_TEXT, "logistic regression").click()
    checks = table(browser)
    missed = [check for check in checks if check["verdict"] != "pass"]
    assert failed["reason"] == (f"{len(checks) - len(missed)} of {len(checks)} checks pass at a "
                                f"threshold of {checks[0]['threshold']}")
    assert [line["reason"].partition(" (")[0] for line in failures] == [
        f"{check['metric']} is {check['value']} for excellent" for check in missed]


@pytest.fixture
def saved(browser, serve):
    """Serves the saved queries on these rows, and gives a way to read their pages."""
    def start(rows, *edits):
        with sqlite3.connect("mine.db") as db:
            db.execute("CREATE TABLE predictions (label, score, challenger, health)")
            db.executemany("INSERT INTO predictions VALUES (?, ?, ?, ?)", rows)
        text = (ROOT / "sql/dashboard/metadata.yml").read_text()
        for old, new in [("demo:", "mine:"), *edits]:
            text = text.replace(old, new)
        Path("metadata.yml").write_text(text)
        site = serve("mine.db", "--metadata", "metadata.yml")

        def lines(page, *names):
            browser.get(f"{site}/mine/{page}")
            return [tuple(line[name] for name in names) for line in table(browser)]
        return lines
    return start


def descriptions(browser):
    return [image.get_attribute("alt") for image in browser.find_elements(By.TAG_NAME, "img")]


def test_the_queries_serve_imported_logits_in_another_database(browser, saved):
    lines = saved([("TRUE", "10", "0", "a"), ("FALSE", "-2", "0", "a"), ("", "1", "0", "a"),
                   ("TRUE", "3", "0", ""), ("FALSE", "9", "0", ""), ("FALSE", "-1", "0", None)])
    assert lines("segments", "segment", "threshold", "n", "skipped", "precision") == [
        ("a", "9.0", "2", "1", "1.0"), ("(missing)", "9.0", "3", "0", "0.0"),
        ("all", "9.0", "5", "1", "0.5")]
    for query in ("", "?auc=0.6"):
        assert lines(f"below{query}", "segment", "positives", "auc") == [("(missing)", "1", "0.5")]
    assert len(lines("curves")) == 5  # only the challenger has a calibration curve
    assert "demo" not in browser.page_source


def test_the_queries_group_segments_alike(browser, saved):
    lines = saved([(label, score, None, segment)
                   for segment in (1, "1", 1.0, "a", "a ", "", " ", None, "NA")
                   for label, score in ((1, 0.8), (0, 0.2))])
    *segments, _ = lines("segments", "segment", "positives")
    assert sorted(lines("below?auc=2", "segment", "positives")) == sorted(segments)
    lines("curves")
    assert descriptions(browser)[3].count("score: ") == len(segments) < 8


# The challenger is the same model, but is empty on the two rows that it would get wrong.
SOME_EMPTY = [(1, 0.9, 0.9, "a"), (0, 0.6, 0.6, "a"), (1, 0.5, 0.5, "a"), (0, 0.1, 0.1, "a"),
              (1, 0.0, "", "a"), (0, 1.0, None, "a")]


def test_curves_compare_models_on_the_same_rows(browser, saved):
    assert saved(SOME_EMPTY)("curves", "curves") == (
        [("By model, on 4 rows",)] * 3 + [("By segment, on 6 rows",)] * 3)
    models, _, _, segments, _, _ = descriptions(browser)
    assert models.count("0.750") == 2 and "0.333" in segments


def test_curves_of_one_model_have_its_name(browser, saved):
    lines = saved(SOME_EMPTY, ("score, challenger,", "score, NULL AS challenger,"),
                  ("'score' AS model", "'forest' AS model"))
    assert lines("curves", "curves")[0] == ("By model, on 6 rows",)
    assert ["forest" in text and "challenger" not in text
            for text in descriptions(browser)] == [True] * 6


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
