"""PostgreSQL's types as classes: each gives the summary that its text gives in SQLite."""

import psycopg
import pytest
from databases import Postgres

TYPES = """
    CREATE TYPE mood AS ENUM ('sad', 'happy', '7', 'très bien');
    CREATE DOMAIN feeling AS mood;
    CREATE DOMAIN code AS varchar(9);
    CREATE DOMAIN short_code AS code;
    CREATE DOMAIN level AS numeric(30, 2);
    CREATE DOMAIN day AS date"""

TEXT_OF = {
    "true": "1",
    "(-7)::smallint": "-7",
    "'-9223372036854775808'::bigint": "-9223372036854775808",
    "-2147483648": "-2147483648",
    "' spaced '::text": "spaced",
    "'7.00'::text": "7",
    "''::text": None,
    "4000000000::oid": "4000000000",
    "7::real": "7",
    "'-0'::float8": "0",
    "'NaN'::float8": None,
    "'NaN'::numeric": None,
    "9007199254740993::level": "9007199254740993",
    "1e25::level": "10000000000000000000000000",
    "'sad'::mood": "sad",
    "'7'::mood": "7",
    "'très bien'::feeling": "très bien",
    "'A0EEBC999C0B4EF8BB6D6BB9BD380A11'::uuid": "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
    "make_date(2024, 2, 3)": "2024-02-03",
    "make_date(987, 12, 1)::day": "0987-12-01",
    "'infinity'::date": "infinity",
    "'café'::char(8)": "café",
    "''::char(3)": None,
    "' 7.0'::short_code": "7",
    "'naïve'::name": "naïve",
    "'déjà vu'": "déjà vu",
    "NULL": None,
}


def check_types(postgres, sqlite):
    postgres.script(TYPES + "; SET DateStyle = 'German, DMY'")
    # Rows after the first may take a short cut.
    rows = "(SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 3) AS three"
    for value, text in TEXT_OF.items():
        for pair in ("{0}, 'a'", "1, {0}"):
            expected = sqlite.value(f"SELECT class_summary({pair.format('?')}) FROM {rows}", text)
            got = postgres.value(f"SELECT class_summary({pair.format(value)})::bytea FROM {rows}")
            assert got == expected, value


def test_every_type_is_its_text(postgres, sqlite):
    check_types(postgres, sqlite)


def test_the_server_encoding_changes_nothing(cluster, postgres, sqlite):
    postgres.script("CREATE DATABASE types TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
    latin = Postgres(psycopg.conninfo.make_conninfo(cluster.dsn(), dbname="types"))
    latin.script("CREATE EXTENSION sqlmetrics")
    check_types(latin, sqlite)
    assert latin.rows("SELECT * FROM confusion_table((SELECT class_summary('é', 'ÿ')))") == [
        ("é", "ÿ", 1)]
    for type_name in ("text", "jsonb"):
        assert latin.value(f"""SELECT multiclass_expected_cost(
            'é', 'ÿ', '{{"é": {{"ÿ": 3}}}}'::{type_name})""") == 3
    assert "got 'é'" in latin.error("SELECT multiclass_f1(1, 1, 'é')")
    latin.connection.close()


def test_columns_of_enums_and_long_text_work_in_a_window(postgres):
    postgres.script(TYPES + """;
        CREATE TABLE t (id int, m mood, long text);
        ALTER TABLE t ALTER long SET STORAGE main;
        INSERT INTO t SELECT i, m, repeat(' ', 9000) || m
        FROM unnest(enum_range(NULL::mood)) WITH ORDINALITY AS e(m, i)""")
    assert postgres.column("""SELECT multiclass_accuracy(m, long)
                              OVER (ORDER BY id ROWS 1 PRECEDING) FROM t""") == [1] * 4


@pytest.mark.parametrize("value, words", [
    ("0.25::numeric", "got 0.25; a fraction is probably a score"),
    ("0.7::real", "a fraction is probably a score"),
    ("'Infinity'::numeric", "must be an integer or text"),
    ("1e19::float8", "must be an integer or text"),
    ("now()", "type timestamp with time zone; cast it"),
    ("ARRAY[1, 2]", "type integer[]"),
    ("'{}'::jsonb", "type jsonb"),
])
def test_what_is_no_class_is_explained(postgres, value, words):
    if "Infinity" in value and postgres.connection.info.server_version < 140000:
        pytest.skip("numeric has had infinities since PostgreSQL 14")
    message = postgres.error(f"SELECT multiclass_accuracy(1, {value})")
    assert "predicted" in message and words in message
