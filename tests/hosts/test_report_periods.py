"""--time and --every: dates as people write them, time zones, and each period's metrics."""

import base64

import numpy as np
import pandas as pd
import pytest
from report_command import SCORES, address_of, assert_has, assert_pasted, scored
from sklearn import metrics

from sqlite_ext.python import sqlmetrics

# Every 7 hours, so that each hour of the day occurs, around a new year and to a day above 12.
TIMES = pd.Series(pd.date_range("2024-12-28 00:30", periods=72, freq="7H"))
ZONED = TIMES.dt.tz_localize("UTC")
DAYS = TIMES.dt.strftime("%Y-%m-%d").value_counts().sort_index().to_dict()
SECONDS = TIMES.astype("int64") // 10 ** 9
BY_DAY = [*SCORES, "--time", "at", "--every", "day"]


def at(times):
    return scored(len(times)).assign(at=list(times))


def sizes(periods):
    return {row["period"]: row["n"] for row in periods}


def in_zone(zone, style):
    return ZONED.dt.tz_convert(zone).dt.strftime(style)


SPELLINGS = {
    **{style: TIMES.dt.strftime(style) for style in [
        "%Y-%m-%d", "%Y-%m-%dT%H:%M:%S.%fZ", "%Y-%m-%d %H:%M:%S UTC", "%Y-%m-%dT%H", "%Y/%-m/%-d",
        "%Y%m%d", "%Y%m%d%H%M%S", "%d.%m.%Y %H:%M", "%-m/%-d/%Y %-I:%M %p", "%d/%m/%y",
        "%-m/%-d/%y", "%d-%b-%y", "%b %-d, %Y", "%A, %-dth of %B %Y at %H:%M", "%Y年%-m月%-d日",
        "%a %b %e %H:%M:%S EST %Y", "%G-W%V-%u", "%b %-d, %Y %-I%p"]},
    **{f"{zone} {style}": in_zone(zone, style) for zone, style in [
        ("Asia/Kolkata", "%Y-%m-%dT%H:%M:%S%z"), ("America/St_Johns", "%a, %d %b %Y %H:%M:%S %z"),
        ("America/Denver", "%-m/%-d/%Y %-I:%M:%S %p -07:00"), ("Asia/Tokyo", "%Y%m%dT%H%M%S%z"),
        ("Asia/Tokyo", "%d/%b/%Y:%H:%M:%S %z"), ("Asia/Tokyo", "%Y-%m-%d %H:%M:%S+09"),
        ("America/Denver", "%a %b %d %Y %H:%M:%S GMT%z (Mountain Standard Time)")]},
    "two zones": in_zone("Asia/Tokyo", "%FT%T%z").where(TIMES.index % 2 == 0, ZONED.astype(str)),
    "seconds": SECONDS, "fractions": SECONDS + 0.25, "milliseconds": SECONDS * 1000,
    "nanoseconds": SECONDS * 10 ** 9, "Julian": SECONDS / 86400 + 2440587.5}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_spelling_gives_the_same_days_here_and_on_a_server(command, db, spelling):
    rows = at(SPELLINGS[spelling])
    if db.name == "sqlite":
        db.load("predictions", **rows.astype(str).to_dict("list"))
    else:
        db.load("scored", **rows.to_dict("list"))
    arguments = [*([rows] if db.name == "sqlite" else address_of(db)), *BY_DAY]
    report = command.json(*arguments)
    assert sizes(report["periods"]) == DAYS
    assert_pasted(db, command.text(*arguments, "--sql"), report)


@pytest.mark.parametrize("kind", ["date", "timestamp", "timestamptz"])
def test_a_server_s_dates_do_not_depend_on_its_settings(command, postgres, monkeypatch, kind):
    postgres.load("scored", **at(ZONED.astype(str)).to_dict("list"))
    postgres.script(f"ALTER TABLE scored ALTER at TYPE {kind} USING at::{kind};"
                    "SET DateStyle = German; SET TimeZone = 'Asia/Tokyo'")
    monkeypatch.setenv("PGTZ", "America/Denver")
    report = command.json(*address_of(postgres), *BY_DAY)
    assert sizes(report["periods"]) == DAYS
    assert_pasted(postgres, command.text(*address_of(postgres), *BY_DAY, "--sql"), report)


def test_the_date_types_of_frames_and_workbooks(command, tmp_path):
    at(TIMES).to_excel(tmp_path / "rows.xlsx", index=False)
    for data in (tmp_path / "rows.xlsx", at(TIMES), at(TIMES.dt.date),
                 at(ZONED.dt.tz_convert("Asia/Tokyo"))):
        report = sqlmetrics.evaluate(data, label="y", score="p", time="at", every="day")
        assert sizes(report.periods) == DAYS


@pytest.mark.parametrize("times, words", [
    (SECONDS, "midnight UTC"), (ZONED, "midnight UTC"), (TIMES, "taken as written")])
def test_the_report_says_when_a_day_ends(command, times, words):
    assert words in command.words(at(times), *BY_DAY)


@pytest.mark.parametrize("cells, cause", [
    (["01/02/2025", "03/02/2025"], "'01/02/2025' is ambiguous: it may be 2025-01-02 or 2025-02-01"),
    (["25-01-13", "25-01-14"], "may be 2013-01-25 or 2025-01-13"),
    ([f"{year}-06-01" for year in range(19, 26)], "may be 2001-06-19 or 2019-06-01"),
    (["13/01/2025", "01/14/2025"], "'01/14/2025' has its day and month in another order"),
    (["2025-01-01", "2025-02-30 10:00"], "'2025-02-30 10:00' is no date"),
    (["2025-01-01", "yesterday"], "'yesterday' is no date"),
    (["2025-01-01T99:00+01:00"], "'2025-01-01T99:00+01:00' is no time"),
    (["0001-01-01T00:00+01:00"], "'0001-01-01T00:00+01:00' is no time"),
    (["2025-01-01 10:00" + " " * 3000 + "!"], "is no date"),
    (["09:30", "10:30"], "'09:30' is no date"),
    ([20250101, 20251301], "'20251301' is no date"),
    ([45663, 45664], "spreadsheet's day number"),
    ([1736121600, 0], "0 is no Unix time"),
    ([1736121600, 1736121600000], "of the same unit"),
    ([2025010609, 2025010710], "Unix seconds, or a date and an hour"),
    (["2025-01", "2025-02"], "holds only months"),
    (["NA", None], "holds no dates"),
])
def test_a_time_that_is_in_doubt_is_refused_by_name(command, cells, cause):
    assert cause in command.error(at(cells), *BY_DAY)


def test_a_month_s_name_may_be_cut_short(command):
    rows = at(["1 Sep 2025", "2 Sept. 2025", "3 SEPTEMBER 2025"])
    assert list(sizes(command.json(rows, *BY_DAY)["periods"])) == [
        "2025-09-01", "2025-09-02", "2025-09-03"]


def test_the_hint_on_a_bad_date_works(command):
    rows = at(["2025-01-01", "2025-01-02", "0000-00-00"])
    assert "--where" in command.error(rows, *BY_DAY)
    assert len(command.json(rows, *BY_DAY, "--where", "at <> '0000-00-00'")["periods"]) == 2


@pytest.mark.parametrize("days, step, periods, second", [
    (3, "D", 3, "2025-01-02"), (60, "D", 60, "2025-01-02"), (61, "D", 9, "2025-01-06"),
    (500, "D", 17, "2025-02-01"), (12, "MS", 12, "2025-02-01"), (8, "W-SUN", 8, "2025-01-06")])
def test_the_default_unit(command, days, step, periods, second):
    rows = at(pd.date_range("2025-01-01", periods=days, freq=step))
    found = command.json(rows, *SCORES, "--time", "at")["periods"]
    assert (len(found), found[1]["period"]) == (periods, second)


@pytest.mark.parametrize("options, name, oracle", [
    (SCORES, "roc_auc", lambda t: metrics.roc_auc_score(t.y, t.p, sample_weight=t.w)),
    (["--label", "y", "--predicted", "guess"], "accuracy",
     lambda t: metrics.accuracy_score(t.y, t.guess, sample_weight=t.w)),
    (["--actual", "y", "--forecast", "p"], "mae",
     lambda t: metrics.mean_absolute_error(t.y, t.p, sample_weight=t.w)),
    (["--value", "p"], "mean", lambda t: np.average(t.p, weights=t.w))])
def test_each_task_by_week_with_weights_and_clusters(command, options, name, oracle):
    rows = scored(420).assign(at=np.datetime64("2024-12-24") + np.arange(420) // 21,
                              w=np.arange(420) % 3 + 1, user=np.arange(420) % 40)
    rows["guess"] = 1 * (rows.p > 0.5)
    found = command.json(rows, *options, "--time", "at", "--every", "Week", "--weight", "w",
                         "--cluster", "user")["periods"]
    weeks = rows.groupby(rows["at"].dt.to_period("W").dt.start_time.dt.strftime("%F"))
    for line, (monday, week) in zip(found, weeks, strict=True):
        assert_has(line, period=monday, n=week.w.sum(), **{name: oracle(week)})
        assert line[f"{name}_lower"] < line[name] < line[f"{name}_upper"]


def test_rows_with_no_time_and_periods_with_no_rows_are_told(command):
    rows = at(["2025-01-01", "2025-01-02", "2025-01-06", "NA", "", "NaT"] * 20)
    page = command.page(rows, *BY_DAY)
    assert "in no period: 60 of 120" in page.text
    assert "no rows for 2025-01-03 to 2025-01-05" in page.text
    assert "3 with no value" in base64.b64decode(page.pictures[0]["src"].split(",")[1]).decode()
    assert list(sizes(command.json(rows, *BY_DAY)["periods"]).values()) == [20] * 3


def test_more_periods_than_a_picture_holds(command):
    days = ["0001-01-01", *pd.date_range("2020-01-01", periods=1100).strftime("%F"), "9999-12-31"]
    text = command.page(at(days), "--value", "p", "--time", "at", "--every", "day").text
    assert "The last 60 of 1,102" in text and "by day, since 2020-04-12" in text


def test_options_that_make_no_sense(command):
    assert "needs --time" in command.error("absent.csv", *SCORES, "--every", "day")
    assert "day, week or month" in command.error("absent.csv", *BY_DAY[:-1], "year")
    assert "no column 'why'" in command.error(at(TIMES), "--label", "why", *BY_DAY[2:])
