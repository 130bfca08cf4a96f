"""Links the single file into a program, which must answer exactly as the loadable library does."""

import os
import subprocess
from pathlib import Path

from tools.project import SAMPLE_SQL, connect_sqlite, read_catalogue

CC = os.environ.get("CC", "cc")


def check_single_file(folder, *flags):
    """`folder` has sqlmetrics.c."""
    subprocess.run([CC, "-Wall", "-Wextra", "-Werror", *flags, "-c", "sqlmetrics.c"],
                   cwd=folder, check=True)
    symbols = subprocess.check_output(["nm", "-g", "--defined-only", "sqlmetrics.o"], cwd=folder)
    assert [name.lstrip(b"_") for name in symbols.split()[2::3]] == [b"sqlite3_sqlmetrics_init"]

    subprocess.run([CC, Path(__file__).with_suffix(".c"), "sqlmetrics.o", "-lsqlite3", "-lm",
                    "-o", "program"], cwd=folder, check=True)
    examples = {f"result_of_{function.name}": function.example() for function in read_catalogue()}
    script = "".join(f"CREATE TABLE {table} AS {query};" for table, query in examples.items())
    subprocess.run([folder / "program", folder / "results.db",
                    f"BEGIN; {SAMPLE_SQL.read_text()} {script} COMMIT"], check=True)
    results = connect_sqlite(folder / "results.db")
    for table, query in examples.items():
        embedded = results.execute(f"SELECT * FROM {table}").fetchall()
        assert embedded == results.execute(query).fetchall(), query
