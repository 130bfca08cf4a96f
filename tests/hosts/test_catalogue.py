"""What follows from the catalogue is up to date, and no row lacks a test."""

from pathlib import Path

import pytest
from oracles import ORACLES

from tools.generate import generated_files
from tools.project import read_catalogue


def test_generated_files_are_fresh():
    stale = [path.name for path, text in generated_files().items() if path.read_text() != text]
    assert not stale, "run `make generate`"


def test_every_function_has_an_oracle_or_a_test_of_its_own():
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    untested = [f.name for f in read_catalogue()
                if f.name not in ORACLES and f"{f.name}(" not in tests]
    assert not untested


@pytest.mark.parametrize("function", [f for f in read_catalogue() if f.state], ids=lambda f: f.name)
def test_an_aggregate_has_room_for_its_parameters(function):
    parameters = [a for a in function.forms[-1] if a.role == "parameter"]
    documents = [a for a in parameters if "json" in a.takes]
    assert len(documents) <= 1 and len(parameters) - len(documents) <= 2  # see Aggregate
