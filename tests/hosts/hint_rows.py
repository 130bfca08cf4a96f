"""Made-up rows for test_hints.py, as typed columns and as a spreadsheet would save them."""

import csv
import json
import subprocess

import numpy as np
import pandas as pd
from scipy import special

rng = np.random.default_rng(14)
COUNT = 60
label, truth = rng.binomial(1, 0.4, COUNT), rng.integers(0, 3, COUNT)
logit = rng.normal(2 * label - 1, 1.5).round(2)
logit[:2] = -9.3, 3.1  # the first gives a score that text compares wrongly: 9e-05
label[:2], truth[:2] = (1, 0), (2, 0)
score = special.expit(logit).round(5)
LOGITS = (rng.normal(0, 1, (COUNT, 3)) + 2 * np.eye(3)[truth]).round(4)
VECTORS = special.softmax(LOGITS, axis=1)
decision, actual = VECTORS.argmax(axis=1), rng.gamma(4, 5, COUNT).round(1)
flagged = score >= 0.3


def names(numbers, *texts):
    return np.array(texts)[np.array(numbers, int)]


def vectors(rows):
    return [json.dumps(row) for row in rows]


TRUTHS = {
    "label": label, "sick": label == 1, "outcome": names(label, "ok", "fraud"), "coded": label + 1,
    "signed": 2 * label - 1, "rating": 2 + 2 * label + truth % 2,
    "status": names(label, "failed", "passed"), "truth": truth, "from_1": truth + 1,
    "animal": names(truth, "ant", "bee", "cat"), "grade": names(label, "poor", "fair"),
    "actual": actual}
PREDICTIONS = {
    "score": score, "logit": logit, "percent": (100 * score).round(3),
    "points": np.ceil(10 * score), "flagged": flagged, "verdict": names(flagged, "ok", "fraud"),
    "signed_verdict": 2 * flagged - 1, "decision": decision,
    "guess": names(decision, "ant", "bee", "cat"),
    "default_name": [f"LABEL_{k}" for k in decision], "vector": vectors(VECTORS.tolist()),
    "logits": vectors(LOGITS.tolist()), "percentages": vectors((100 * VECTORS).tolist()),
    "scaled": vectors((0.7 * VECTORS).tolist()),
    "spark": vectors({"type": 1, "values": row} for row in VECTORS.tolist()),
    "record": vectors({"label": str(k), "score": 0.9} for k in decision),
    "forecast": (actual + rng.normal(0, 2, COUNT)).round(1),
    "grouped": [f"{1 + k},{100 + 7 * i}" for i, k in enumerate(label)]}
OTHERS = {"id": np.arange(1, COUNT + 1), "user_id": 2 + np.arange(COUNT) // 6,
          "weight": rng.integers(2, 5, COUNT), "cut": rng.choice([0.25, 0.6], COUNT)}
ROWS = pd.DataFrame({**TRUTHS, **PREDICTIONS, **OTHERS})

# After the complete rows, one has no truth and one no prediction. A right answer skips both.
COLUMNS = {name: [*values, *(None if name in side else values[1] for side in (TRUTHS, PREDICTIONS))]
           for name, values in ROWS.to_dict("list").items()}


def load_typed(db):
    db.load("sample", **COLUMNS)
    if db.name == "postgres":
        db.script("""ALTER TABLE sample ALTER sick TYPE boolean USING sick = 1,
                     ALTER flagged TYPE boolean USING flagged = 1,
                     ALTER spark TYPE jsonb USING spark::jsonb,
                     ALTER record TYPE jsonb USING record::jsonb""")


def cell(value):
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):  # a decimal comma, unless it could also mark thousands
        text = str(value)
        return text if len(text.partition(".")[2]) == 3 else text.replace(".", ",")
    return "" if value is None else value


def load_imported(db, folder):
    with open(folder / "sample.csv", "w", newline="") as file:
        csv.writer(file).writerows([COLUMNS, *(map(cell, row) for row in zip(*COLUMNS.values()))])
    subprocess.run(["sqlite3", "-init", "/dev/null", "-bail", "sample.db",
                    ".import --csv sample.csv sample"], cwd=folder, check=True)
    db.execute("ATTACH ? AS imported", [str(folder / "sample.db")])
