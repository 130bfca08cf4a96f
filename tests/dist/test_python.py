import base64
import json
import os
import re
import sys
import zipfile
from pathlib import Path
from urllib.parse import urlencode

import pytest
from job import ANSWER, NAME, QUERY, WHEEL, assert_answer, from_conda, package, run

from tools.project import ROOT, VERSION

CONNECT = {
    "sqlite3": "import sqlite3; db = sqlite3.connect('sample.db'); sqlmetrics.load(db)",
    "apsw": "import apsw; db = apsw.Connection('sample.db'); sqlmetrics.load(db)",
}
PRINT_ANSWER = f"print(*(auc for auc, in db.execute({QUERY!r})))"
PANDAS_AND_SQLALCHEMY = f"""
import pandas, sqlalchemy, sqlmetrics
engine = sqlalchemy.create_engine("sqlite:///sample.db")
sqlalchemy.event.listen(engine, "connect", lambda connection, _: sqlmetrics.load(connection))
print(*pandas.read_sql({QUERY!r}, engine).auc)
"""


def install(requirement, *venv_options):
    """Returns the Python of a new environment. No index is asked."""
    run(sys.executable, "-m", "venv", *venv_options, "venv")
    run("venv/bin/pip", "install", "--no-index", "--no-deps", "--no-build-isolation", requirement)
    return "venv/bin/python"


def check(python, driver):
    assert_answer(run(python, "-c", f"import sqlmetrics; {CONNECT[driver]}; {PRINT_ANSWER}"))


def test_the_wheel_needs_nothing_else_and_leaves_nothing():
    python = install(package(WHEEL))
    check(python, "sqlite3")
    assert run("venv/bin/pip", "freeze").startswith("sqlmetrics")
    assert f"Version: {VERSION}\n" in run("venv/bin/pip", "show", "sqlmetrics")
    library = Path(run(python, "-c", "import sqlmetrics; print(sqlmetrics.loadable_path())")[:-1])
    assert_answer(run("sqlite3", "sample.db", f".load '{library}'", QUERY))
    assert library.with_name("py.typed").exists()
    run("venv/bin/pip", "uninstall", "--yes", "sqlmetrics")
    assert not library.parent.exists()


def test_the_wheel_is_for_any_python_and_the_glibc_that_auditwheel_finds():
    wheel = package(WHEEL)
    verdict = run(from_conda("auditwheel", "auditwheel") / "auditwheel", "show", wheel)
    [system] = re.findall(r'following\s+platform\s+tag:\s+"(manylinux\w+)"', verdict)
    assert wheel.name == f"{NAME}-py3-none-{system}.whl"


def test_the_wheel_has_every_file_of_the_package():
    files = run("git", "ls-files", "sqlmetrics", cwd=ROOT / "sqlite_ext/python").splitlines()
    with zipfile.ZipFile(package(WHEEL)) as wheel:
        assert files and not set(files) - set(wheel.namelist())


def test_apsw_pandas_and_sqlalchemy():
    python = install(package(WHEEL), "--system-site-packages")
    check(python, "apsw")
    assert_answer(run(python, "-c", PANDAS_AND_SQLALCHEMY))


@pytest.mark.parametrize("source", ["sdist", "git"])
def test_from_source(source, repository):
    requirement = package(f"{NAME}.tar.gz") if source == "sdist" else f"git+{repository.as_uri()}"
    check(install(requirement, "--system-site-packages"), "sqlite3")  # for setuptools and wheel


@pytest.fixture
def datasette():
    """Gets a page without starting a server."""
    programs = from_conda("datasette", "datasette=0.65", "pip")
    run(programs / "pip", "install", "--no-index", "--no-deps", "--target", "plugins",
        package(WHEEL))
    return lambda path, sql: run(programs / "datasette", "sample.db", "--get",
                                 f"{path}?{urlencode({'sql': sql})}",
                                 env={**os.environ, "PYTHONPATH": "plugins"})


def test_datasette_has_the_functions(datasette):
    assert [auc for auc, in json.loads(datasette("/sample.json", QUERY))["rows"]] == ANSWER


def test_datasette_shows_pictures_and_no_markup(datasette):
    forged = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
    page = datasette("/sample", f"SELECT '{forged}', '<script>alert(2)</script>'")
    [picture] = re.findall(r'<img [^>]*src="data:image/svg\+xml;base64,(.*?)">', page)
    assert base64.b64decode(picture).decode() == forged
    assert "<script>alert" not in page
