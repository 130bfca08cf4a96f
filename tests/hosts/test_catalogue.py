"""What follows from the catalogue is up to date, and no row lacks a test."""

import importlib
from pathlib import Path

from databases import PValue, same
from oracles import ORACLES

from tools.generate import generated_files
from tools.project import read_catalogue


def test_generated_files_are_fresh():
    stale = [path.name for path, text in generated_files().items() if path.read_text() != text]
    assert not stale, "run `make generate`"


def test_every_function_has_an_oracle_or_a_test_that_is_marked_as_checking_it():
    modules = [importlib.import_module(path.stem)
               for path in Path(__file__).parent.glob("test_*.py")]
    checked = {name for module in modules for key, test in vars(module).items()
               if key.startswith("test_") for mark in getattr(test, "pytestmark", [])
               if mark.name == "checks" for name in mark.args}
    # Only an aggregate of rows is run against its oracle by test_every_aggregate.py.
    assert not [f.name for f in read_catalogue() if f.name not in checked
                and not (f.name in ORACLES and f.state and "summary" not in f.forms[0][0].takes)]


def test_every_argument_says_what_it_means():
    assert not {argument.identity for f in read_catalogue() for form in f.forms
                for argument in form if not argument.about}


def test_a_tiny_p_value_is_not_close_to_another():
    assert same(1e-30, 1e-20) and not same(1e-30, PValue(1e-20)) and same(1e-20, PValue(1e-20))
