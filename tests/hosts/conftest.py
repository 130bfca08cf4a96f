"""Fixtures: `db` runs a test on each host; `sqlite` and `postgres` give one. All start empty."""

import itertools
import re

import pytest
from databases import Database, Postgres, SQLite
from psycopg.adapt import Loader
from report_command import Command

from tools.cluster import throwaway_cluster

schema_numbers = itertools.count()


class SummaryLoader(Loader):
    def load(self, data):
        return bytes.fromhex(bytes(data)[2:].decode())


@pytest.fixture(autouse=True)
def checks(request):
    """A test that is marked as checking a function must have had a result from it."""
    Database.answered.clear()
    yield
    for mark in request.node.iter_markers("checks"):
        for name in mark.args:
            assert any(re.search(rf"\b{name}\(", sql) for sql in Database.answered), name


@pytest.fixture(scope="session")
def cluster():
    with throwaway_cluster() as running:
        admin = Postgres(running.dsn())
        admin.script("CREATE EXTENSION sqlmetrics")
        admin.connection.close()
        yield running


@pytest.fixture(scope="session")
def connect_postgres(cluster):
    """Makes a connection with a schema of its own, on which summaries come back as bytes."""
    def connect():
        database = Postgres(cluster.dsn())
        schema = f"test_{next(schema_numbers)}"
        database.script(f"CREATE SCHEMA {schema}; SET search_path = {schema}, public")
        oid = database.value("SELECT 'metric_summary'::regtype::oid")
        database.connection.adapters.register_loader(oid, SummaryLoader)
        return database
    return connect


@pytest.fixture
def postgres(connect_postgres):
    database = connect_postgres()
    yield database
    database.connection.close()


@pytest.fixture
def sqlite():
    database = SQLite()
    yield database
    database.connection.close()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    return Command(capsys, monkeypatch, tmp_path)
