"""What a report makes of cells whose spelling matters, and of the sources that it joins."""

import pytest

SCORES = ["--label", "y", "--score", "p"]


@pytest.fixture
def with_column(tmp_path):
    def save(cells):
        rows = (f"{i % 2};{i};{cell}\n" for i, cell in enumerate(cells))
        (tmp_path / "rows.csv").write_text("y;p;g\n" + "".join(rows), "utf-8")
        return [tmp_path / "rows.csv", *SCORES, "--by", "g"]
    return save


def sizes(report):
    return {row["segment"]: row["n"] for row in report["segments"]}


@pytest.mark.parametrize("cells, segments", [
    (["3.1", "3.9", "3.10", "3.10", "NA"], {"3.1": 1, "3.10": 2, "3.9": 1, None: 1}),
    (["9.90", "10.00", "9.90"], {"9.9": 2, "10": 1}),
    ([" north", "north\xa0", "", "south"], {"north": 2, "south": 1, None: 1})])
def test_versions_keep_their_spelling_and_amounts_do_not(command, with_column, cells, segments):
    assert sizes(command.json(*with_column(cells))) == segments


@pytest.mark.parametrize("labels", [
    "0 0 1 1 NA NA", "FALSE FALSE TRUE TRUE NA NaN", "0 false 1.0 True NA NaN"])
def test_a_label_that_is_spelled_as_missing_is_skipped(command, labels):
    rows = {"y": labels.split(), "p": [0.1, 0.4, 0.35, 0.8, 0.9, 0]}
    [overall] = command.json(rows, *SCORES)["overall"]
    assert (overall["n"], overall["skipped"], overall["roc_auc"]) == (4, 2, 0.75)


def test_a_typed_boolean_makes_the_segments_true_and_false(command, tmp_path):
    (tmp_path / "rows.jsonl").write_text("".join(
        f'{{"y": {i % 2}, "p": {i}, "g": {cell}}}\n'
        for i, cell in enumerate(["true", "false", "true", "null"])))
    report = command.json(tmp_path / "rows.jsonl", *SCORES, "--by", "g")
    assert sizes(report) == {"true": 2, "false": 1, None: 1}


def test_a_point_after_a_currency_sign_may_group_thousands(command, with_column):
    arguments = with_column(f"€{amount:,}".replace(",", ".") for amount in range(100, 2100, 100))
    assert "beside '100', the point in '1.000'" in command.error(*arguments)
    assert sizes(command.json(*arguments, "--decimal", ","))[">= 1700"] == 4


def test_rows_with_no_match_are_skipped_even_where_they_have_a_label(command, tmp_path):
    (tmp_path / "rows.csv").write_text("id,y,p\n1,0,0.1\n2,0,0.4\n3,1,0.35\n4,1,0.8\n5,1,0\n")
    (tmp_path / "plans.csv").write_text("id,plan\n1,a\n2,a\n3,a\n4,a\n")
    [overall] = command.json(tmp_path / "rows.csv", *SCORES, "--by", "plan",
                             "--join", tmp_path / "plans.csv", "--on", "id")["overall"]
    assert (overall["n"], overall["skipped"], overall["roc_auc"]) == (4, 1, 0.75)
