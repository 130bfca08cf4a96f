"""--require and --junit: what passes, what must never pass, and the exit status."""

import json
import re
import shlex
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from report_command import SCORES, scored

from sqlite_ext.python import sqlmetrics
from tools.project import ROOT

# An AUC of 0.75 in all: 1 in a, undefined in b, which has no positive, and likewise where missing.
ROWS = {"y": [1, 0, 0, 1], "p": [0.8, 0.1, 0.4, 0.35], "g": ["a", "a", "b", None]}


def checks(command, *arguments):
    status, out, err = command.run(*arguments, "--json")
    rows = json.loads(out)["checks"]
    assert (status, err) == (0 if all(row["passed"] for row in rows) else 3, "")
    return rows


@pytest.mark.parametrize("rule, passed", [
    ("roc_auc >= 0.75", True), ("roc_auc > 0.75", False), ("roc_auc<=.75", True),
    ("roc_auc < 0.75", False), (" ROC_AUC ≥ 76% ", False), ("skipped = 0", True),
    ("n == 5", False), ("calibration_bias > -1e-1", True), ("roc_auc_lower >= 0.7", False)])
def test_a_rule_on_all_rows(command, rule, passed):
    [check] = checks(command, ROWS, *SCORES, "--require", rule)
    assert (check["rule"], check["by_column"], check["passed"]) == (rule, None, passed)


def test_rounding_does_not_decide_a_rule(command):
    assert checks(command, {"a": [1], "f": [1.1]}, "--actual", "a", "--forecast", "f",
                  "--require", "mae <= 0.1")[0]["passed"]


def test_a_failure_shows_the_digits_that_failed(command):
    _, out, _ = command.run({"v": [0.69996]}, "--value", "v", "--require", "mean >= 0.7")
    assert "The rule 'mean >= 0.7' (0.69996) failed." in out


@pytest.mark.parametrize("rule", ["each roc_auc >= 0", "each roc_auc <= 1"])
def test_an_undefined_number_fails_whichever_way_the_rule_points(command, rule):
    rows = checks(command, ROWS, *SCORES, "--by", "g", "--require", rule)
    assert [(row["segment"], row["value"], row["passed"]) for row in rows] == [
        ("a", 1, True), ("b", None, False), (None, None, False)]


def test_rows_with_no_labels_pass_no_rule(command):
    rows = scored(50)
    report = sqlmetrics.evaluate(rows[["p"]], label="y", score="p", reference=rows,
                                 require="roc_auc >= 0")
    assert not report.passed and report.checks[0]["value"] is None


@pytest.mark.parametrize("options", [
    "--label y --score p --score q", "--label y --predicted z", "--actual y --forecast p",
    "--label y --probabilities p_0 p_1", "--value p", "--label y --score p --weight w"])
def test_a_rule_may_name_any_number_of_overall(command, options):
    rows = scored(200).assign(q=np.arange(200) / 200, z=np.arange(200) % 2, w=2, g="all")
    arguments = [rows.assign(p_0=1 - rows.p, p_1=rows.p), *options.split(), "--by", "g"]
    overall = command.json(*arguments)["overall"]
    keys = [key for key in overall[0] if key != "model"]
    for each in ("", "each "):
        found = checks(command, *arguments, "--require", *(f"{each}{key} > -9" for key in keys))
        assert [row["value"] for row in found] == pytest.approx(
            [line[key] for key in keys for line in overall])
        assert all(row["passed"] for row in found)


@pytest.mark.parametrize("rule, cause", [
    ("rocauc >= 0.7", "Is it 'roc_auc'?"), ("recall >= 0.7", "Is it 'recall_score'?"),
    ("mae <= 1", "does not have"), ("roc_auc", "needs quotes"), ("roc_auc >= nan", "is no rule"),
    ("roc_auc >= 0,7", "is no rule"), ("roc_auc => 0.7", "is no rule"), ("", "is no rule"),
    ("n > 0 OR 1", "is no rule"), ("each n > 0", "needs --by")])
def test_a_bad_rule_is_refused_before_any_file_is_opened(command, rule, cause):
    assert cause in command.error("absent.csv", *SCORES, "--require", rule)


def test_junit_has_a_case_for_each_check_and_keeps_text_as_text(command, tmp_path):
    hostile = '<a b="&amp;">]]>\x1b\ufffe\né'
    rows = {**ROWS, "g": ["a", "a", hostile, hostile]}
    for _ in range(2):  # it replaces its own file
        checks(command, rows, *SCORES, "--by", "g", "--junit", tmp_path / "a.xml",
               "--require", "each roc_auc > 0.5", "--require", "n < 5")
    [suite] = ElementTree.parse(tmp_path / "a.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("3", "1")
    assert {case.get("name"): case.find("failure") is None for case in suite} == {
        "each roc_auc > 0.5 where g is a": True, "n < 5 on all rows": True,
        'each roc_auc > 0.5 where g is <a b="&amp;">]]>\\x1b\ufffd\\né': False}


def test_junit_overwrites_nothing_else(command, tmp_path):
    rule = [ROWS, *SCORES, "--require", "n > 0", "--junit"]
    (other := tmp_path / "pom.xml").write_text('<?xml version="1.0"?>\n<project/>')
    assert "will not overwrite" in command.error(*rule, other)
    assert "would overwrite" in command.error(*rule, other, "--reference", other)
    assert other.read_text().endswith("<project/>")
    assert "same file" in command.error(*rule, tmp_path / "a", "--html", tmp_path / "a")
    assert "needs --require" in command.error(ROWS, *SCORES, "--junit", tmp_path / "a.xml")


def test_the_manual_s_step_for_ci(command, monkeypatch, tmp_path):
    step = re.search(r"- run: >\n(.*?)```", (ROOT / "docs/report.md").read_text(), re.DOTALL)[1]
    (tmp_path / "predictions.csv").symlink_to(ROOT / "sql/demo/predictions.csv")
    monkeypatch.chdir(tmp_path)
    assert "All 2 rules passed" in command.words(*shlex.split(step)[2:])
    assert ElementTree.parse("rules.xml").getroot().get("tests") == "4"


def test_the_tutorial_shows_what_the_command_prints(command, monkeypatch, tmp_path):
    (tmp_path / "sql").symlink_to(ROOT / "sql")
    monkeypatch.chdir(tmp_path)
    steps = re.findall(r"```sh\n([^`]*?)sqlmetrics report ([^`]*)```\n\n```text\n([^`]*)",
                       (ROOT / "docs/tutorial.md").read_text())
    for (setup, typed, shown), expected in zip(steps, [0, 3], strict=True):
        subprocess.run(setup, shell=True, check=True)
        status, out, _ = command.run(*shlex.split(typed.replace("\\\n", "")))
        assert status == expected and " ".join(shown.split()) in " ".join(out.split())
