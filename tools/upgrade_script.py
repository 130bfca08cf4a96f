"""PostgreSQL's upgrade script, from the install scripts of two versions."""

import re
from pathlib import Path

from tools.project import ROOT

HEADER = """\
-- Generated from two install scripts by `make generate`.
\\echo Use "ALTER EXTENSION sqlmetrics UPDATE" to load this file. \\quit
"""


def earlier_releases() -> dict[str, Path]:
    """Their install scripts by version, oldest first."""
    scripts = {path.stem.removeprefix("sqlmetrics--"): path
               for path in (ROOT / "tests/released").glob("sqlmetrics--*.sql")}
    versions = sorted(scripts, key=lambda version: [int(part) for part in version.split(".")])
    return {version: scripts[version] for version in versions}


def statements(script: str) -> list[str]:
    return re.findall(r"^(?:CREATE|COMMENT) .*?;$", script, re.MULTILINE | re.DOTALL)


def routine(statement: str) -> str | None:
    """What a statement creates, such as FUNCTION f(float8), if it is a function or an aggregate."""
    match = re.match(r"CREATE ((?:FUNCTION|AGGREGATE) \w+\(.*?\))", statement)
    return match[1] if match else None


def upgrade_script(old_script: str, new_script: str) -> str:
    old, new = statements(old_script), statements(new_script)
    unchanged, existing, wanted = set(old), set(map(routine, old)), set(map(routine, new))
    # Users' views depend on these, so they are replaced in place and never dropped.
    lines = [statement.replace("CREATE", "CREATE OR REPLACE", 1)
             if routine(statement) and routine(statement) in existing else statement
             for statement in new if statement not in unchanged]
    # A shared step function changes its name when a new metric comes first among its users.
    for gone in (name for name in map(routine, old) if name and name not in wanted):
        if not gone.startswith("FUNCTION sqlmetrics_"):
            raise ValueError(f"{gone} was released, so it has to stay")
        lines.append(f"DROP {gone};")
    return "\n".join([HEADER, *lines, ""])
