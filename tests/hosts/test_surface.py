"""What has been released stays, and an upgraded install equals a fresh one."""

import dataclasses
import re
from itertools import pairwise
from pathlib import Path

import pytest
from databases import Postgres
from every_call import AGGREGATES, assert_calls_agree, every_call

from tools.install_script import install_script
from tools.project import ROOT, SAMPLE_SQL, VERSION, read_catalogue
from tools.surface import listed_surface, surface
from tools.upgrade_script import earlier_releases, upgrade_script

CATALOGUE = read_catalogue()
SYMBOLS = {line.split()[1] for line in listed_surface() if line.startswith("symbol ")}

# Everything in the extension, by name and not by OID.
MEMBERS = """
    SELECT pg_describe_object(classid, objid, 0), obj_description(objid, classid::regclass::name),
           pg_get_function_arguments(p.oid), pg_get_function_result(p.oid),
           to_jsonb(p) - '{oid, proargtypes, proallargtypes, prorettype}'::text[], to_jsonb(a),
           to_jsonb(t) - '{oid, typelem, typarray}'::text[],
           ARRAY(SELECT pg_describe_object(refclassid, refobjid, 0) FROM pg_depend AS used
                 WHERE (used.classid, used.objid) = (member.classid, member.objid) ORDER BY 1)
    FROM pg_depend AS member
    LEFT JOIN pg_proc AS p ON (classid, objid) = (p.tableoid, p.oid)
    LEFT JOIN pg_aggregate AS a ON aggfnoid = p.oid
    LEFT JOIN pg_type AS t ON (classid, objid) = (t.tableoid, t.oid)
    WHERE deptype = 'e' AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'sqlmetrics')
    ORDER BY 1"""


def test_no_signature_or_column_has_gone_or_changed():
    gone = listed_surface() - surface(CATALOGUE)
    assert not {line for line in gone if not line.startswith("symbol ")}


def test_the_library_has_every_symbol_that_a_database_may_name(postgres):
    """PostgreSQL looks a symbol up when a function is declared with it."""
    postgres.script("".join(
        f"CREATE OR REPLACE FUNCTION probe(internal) RETURNS internal"
        f" AS '$libdir/sqlmetrics', '{symbol}' LANGUAGE c;" for symbol in SYMBOLS))


def test_sqlite_has_every_form_and_column(sqlite):
    registered = set(sqlite.rows("SELECT name, narg, type FROM pragma_function_list"))
    for function in CATALOGUE:
        if function.columns:
            assert sqlite.column("SELECT name FROM pragma_table_info(?)", function.name) == [
                name for name, _ in function.columns]
        else:
            assert {(function.name, len(form), "w" if function.state else "s")
                    for form in function.forms} <= registered


def made_up_release():
    """It lacks metrics that lend their step functions to others, and every longest form."""
    return install_script([
        dataclasses.replace(function, forms=function.forms[:-1] or function.forms,
                            definition="older words")
        for i, function in enumerate(CATALOGUE)
        if function.name in ("average_precision", "threshold_table", "binary_summary")
        or i % 3 == 1 and function.name != "roc_auc"])


@pytest.fixture
def database_at(cluster, postgres, request):
    """Gives a new database with the extension at that version, and the table `sample`.

    Earlier install scripts are not installed with the library, so the server is lent them.
    """
    folder = Path(postgres.value("SELECT setting FROM pg_config WHERE name = 'SHAREDIR'"))

    def create(version, scripts):
        for name, text in scripts.items():
            path = folder / f"extension/sqlmetrics--{name}.sql"
            path.write_text(text)
            path.chmod(0o644)
            request.addfinalizer(path.unlink)
        postgres.script(f'CREATE DATABASE "at_{version}"')
        request.addfinalizer(lambda: postgres.script(f'DROP DATABASE "at_{version}"'))
        database = Postgres(cluster.dsn(f"at_{version}"))
        request.addfinalizer(database.connection.close)
        database.script(f"CREATE EXTENSION sqlmetrics VERSION '{version}'")
        database.script(SAMPLE_SQL.read_text())
        return database
    return create


def upgrade_to_a_fresh_install(database, fresh):
    database.script("ALTER EXTENSION sqlmetrics UPDATE")
    got, expected = database.rows(MEMBERS), fresh.rows(MEMBERS)
    assert len(got) == len(expected) > len(CATALOGUE)
    for member, fresh_member in zip(got, expected):
        assert member == fresh_member


def test_an_upgrade_may_add_forms_and_rename_step_functions_under_a_view(database_at, postgres):
    script = made_up_release()
    old = database_at("made_up", {
        "made_up": script,
        f"made_up--{VERSION}": upgrade_script(script, install_script(CATALOGUE))})
    old.script("CREATE VIEW report AS SELECT average_precision(label, score) FROM sample")
    upgrade_to_a_fresh_install(old, postgres)
    assert old.value("TABLE report") == pytest.approx(92 / 105)


def functions_declared_by(script):
    declared = {(name, arguments.count(",") + bool(arguments)) for name, arguments in re.findall(
        r"^CREATE (?:AGGREGATE|FUNCTION) (\w+)\((.*?)\)", script, re.MULTILINE)}
    return [dataclasses.replace(f, forms=forms) for f in CATALOGUE
            if (forms := [form for form in f.forms if (f.name, len(form)) in declared])]


@pytest.mark.parametrize("version", earlier_releases())
def test_a_released_database_works_before_and_after_its_upgrade(database_at, version):
    """Until the upgrade its aggregates share states as they did, whatever the catalogue says."""
    script = earlier_releases()[version].read_text()
    released = functions_declared_by(script)
    calls = [f.call(form) for f in released for form in f.forms
             if f.name in {aggregate.name for aggregate in AGGREGATES}]
    assert len(calls) > 200
    together = [f"SELECT {every_call(frame, calls)} FROM sample"
                for frame in ("", "OVER (ORDER BY id ROWS 5 PRECEDING)")]
    columns = ", ".join(f"c{i}" for i in range(len(calls)))
    old = database_at(version, {version: script})
    old.script("CREATE TABLE kept AS SELECT binary_summary(label, score) AS summary FROM sample")
    for i, query in enumerate(together):
        old.script(f"CREATE VIEW together_{i} ({columns}) AS {query}")
    for function in released:
        old.script(f"CREATE VIEW of_{function.name} AS {function.example()}")
    new = database_at(VERSION, {})

    def check_views():
        for i, query in enumerate(together):
            assert_calls_agree(old.rows(f"TABLE together_{i}"), new.rows(query), calls)
        for function in released:
            assert old.rows(f"TABLE of_{function.name}") == new.rows(function.example())
        assert old.value("SELECT summary_metric(summary, 'average_precision') FROM kept"
                         ) == pytest.approx(92 / 105)

    check_views()
    upgrade_to_a_fresh_install(old, new)
    check_views()


def test_only_the_current_install_script_and_the_upgrades_are_installed():
    versions = [*earlier_releases(), VERSION]
    assert {path.stem for path in (ROOT / "sql").glob("*.sql")} == {
        f"sqlmetrics--{VERSION}", *(f"sqlmetrics--{a}--{b}" for a, b in pairwise(versions))}


def test_an_upgrade_never_drops_what_users_call():
    with pytest.raises(ValueError, match="AGGREGATE true_positives.* has to stay"):
        upgrade_script(install_script(CATALOGUE), install_script(CATALOGUE[1:]))
