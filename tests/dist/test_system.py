"""Packages that install into the system. Each is removed again, and tried on a throwaway server."""

import json
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from job import AS_ROOT, NAME, QUERY, assert_answer, package, run

from tools.cluster import pg_config, throwaway_cluster
from tools.project import ROOT, SAMPLE_SQL, VERSION

SQLITE_DEB = f"libsqlite3-mod-sqlmetrics_{VERSION}_*.deb"
POSTGRES_DEB = f"postgresql-*-sqlmetrics_{VERSION}_*.deb"


def installed_files():
    folders = [pg_config("pkglibdir"), pg_config("sharedir") / "extension",
               Path("/usr/lib/sqlite3"), Path("/usr/share/doc")]
    return [path for folder in folders for path in folder.glob("*sqlmetrics*")]


@contextmanager
def installed(install, remove):
    assert not installed_files(), "this test would remove the sqlmetrics that is installed here"
    try:
        run(*AS_ROOT, *install)
        yield
    finally:
        run(*AS_ROOT, *remove)
    assert not installed_files()


def installed_deb(pattern):
    deb = package(pattern)
    return installed(["dpkg", "--install", deb], ["dpkg", "--remove", deb.name.split("_")[0]])


def check_postgres():
    with throwaway_cluster(staged=False) as cluster:
        assert_answer(run("psql", "-XqAt", "-v", "ON_ERROR_STOP=1", "-c",
                          "CREATE EXTENSION sqlmetrics", "-f", SAMPLE_SQL, "-c", QUERY,
                          env=cluster.environment))
        assert " 0 failed" in run("make", "-sC", ROOT, "installcheck", env=cluster.environment)


def test_pgxn_install():
    arguments = ["--pg_config", pg_config("bindir") / "pg_config", package(f"{NAME}.zip")]
    with installed(["pgxn", "install", *arguments], ["pgxn", "uninstall", *arguments]):
        check_postgres()


def test_meta_json_has_what_pgxn_requires_and_names_files_of_the_archive():
    with zipfile.ZipFile(package(f"{NAME}.zip")) as archive:
        meta = json.loads(archive.read(f"{NAME}/META.json"))
        assert meta.keys() >= {"abstract", "license", "maintainer", "meta-spec", "name", "version"}
        extension = meta["provides"]["sqlmetrics"]
        assert meta["version"] == extension["version"] == VERSION
        assert {f"{NAME}/{extension[key]}" for key in ("file", "docfile")} <= {*archive.namelist()}


def test_the_debian_package_for_postgres():
    with installed_deb(POSTGRES_DEB):
        check_postgres()


def test_the_debian_package_for_sqlite():
    with installed_deb(SQLITE_DEB):
        assert_answer(run("sqlite3", "sample.db", ".load /usr/lib/sqlite3/sqlmetrics", QUERY))


@pytest.mark.parametrize("pattern", [SQLITE_DEB, POSTGRES_DEB], ids=["sqlite", "postgres"])
def test_lintian_finds_nothing(pattern):
    run("lintian", "--fail-on", "error,warning", package(pattern))
