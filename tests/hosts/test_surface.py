"""What has been released stays, and an upgraded install equals a fresh one."""

import dataclasses
import re
from pathlib import Path

import pytest
from databases import Postgres
from every_call import AGGREGATES, assert_calls_agree, every_call

from tools.install_script import install_script
from tools.project import SAMPLE_SQL, VERSION, read_catalogue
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


@pytest.mark.parametrize("version", ["made_up", *earlier_releases()])
def test_an_upgraded_install_equals_a_fresh_one(cluster, postgres, version, request):
    if version == "made_up":
        folder = Path(postgres.value("SELECT setting FROM pg_config WHERE name = 'SHAREDIR'"))
        old = made_up_release()
        for name, text in [(version, old), (f"{version}--{VERSION}",
                                            upgrade_script(old, install_script(CATALOGUE)))]:
            path = folder / f"extension/sqlmetrics--{name}.sql"
            path.write_text(text)
            path.chmod(0o644)
            request.addfinalizer(path.unlink)
    postgres.script(f'CREATE DATABASE "from_{version}"')
    upgraded = Postgres(cluster.dsn(f"from_{version}"))
    upgraded.script(f"""
        CREATE EXTENSION sqlmetrics VERSION '{version}';
        {SAMPLE_SQL.read_text()}
        CREATE TABLE kept AS SELECT binary_summary(label, score) AS summary FROM sample;
        CREATE VIEW report AS
        SELECT average_precision(label, score),
               (SELECT count(*) FROM kept, threshold_table(summary)) FROM sample""")
    before = upgraded.row("TABLE report")
    upgraded.script("ALTER EXTENSION sqlmetrics UPDATE")
    assert upgraded.row("TABLE report") == before == (pytest.approx(92 / 105), 12)
    got, fresh = upgraded.rows(MEMBERS), postgres.rows(MEMBERS)
    assert len(got) == len(fresh) > len(CATALOGUE)
    for member, expected in zip(got, fresh):
        assert member == expected
    upgraded.connection.close()


@pytest.mark.parametrize("version, script", earlier_releases().items())
def test_a_database_that_stays_at_an_earlier_version_works(cluster, postgres, version, script):
    """Its aggregates share states as they did then, whatever the catalogue says now."""
    postgres.script(f'CREATE DATABASE "at_{version}"')
    old, new = Postgres(cluster.dsn(f"at_{version}")), Postgres(cluster.dsn())
    old.script(f"CREATE EXTENSION sqlmetrics VERSION '{version}'")
    declared = {(name, arguments.count(",") + bool(arguments)) for name, arguments in re.findall(
        r"^CREATE (?:AGGREGATE|FUNCTION) (\w+)\((.*?)\)", script.read_text(), re.MULTILINE)}
    released = [dataclasses.replace(f, forms=forms) for f in CATALOGUE
                if (forms := [form for form in f.forms if (f.name, len(form)) in declared])]
    calls = [f.call(form) for f in released for form in f.forms
             if f.name in {aggregate.name for aggregate in AGGREGATES}]
    assert len(calls) > 200
    for db in (old, new):
        db.script(SAMPLE_SQL.read_text().replace("CREATE TABLE", "CREATE TEMPORARY TABLE"))
    for frame in ("", "OVER (ORDER BY id ROWS 5 PRECEDING)"):
        sql = f"SELECT {every_call(frame, calls)} FROM sample"
        assert_calls_agree(old.rows(sql), new.rows(sql), calls)
    for function in released:
        assert old.rows(function.example()) == new.rows(function.example())
    for db in (old, new):
        db.connection.close()


def test_an_upgrade_never_drops_what_users_call():
    with pytest.raises(ValueError, match="AGGREGATE true_positives.* has to stay"):
        upgrade_script(install_script(CATALOGUE), install_script(CATALOGUE[1:]))
