"""Calls every form of every function in the sqlite3 shell under valgrind, rightly and wrongly."""

import re
import subprocess
import sys
from collections.abc import Iterator

from tools.project import SAMPLE_SQL, SQLITE_LIBRARY, Form, Function, read_catalogue

VALGRIND_FOUND_ERRORS = 99
WRONG = ["NULL", "-1", "1e300", "'junk'", "'[0.5, '", "x'53514d53'"]
ROWS = "(SELECT *, (SELECT binary_summary(label, score) FROM sample) AS part FROM sample)"


def queries(function: Function, values: list[str]) -> Iterator[str]:
    call = f"{function.name}({', '.join(values)})"
    if function.columns:
        yield f"SELECT * FROM {ROWS}, {call} WHERE id IN (1, 9)"
        yield f"SELECT * FROM {ROWS}, {call} LIMIT 1"
        return
    yield f"SELECT {call} FROM {ROWS}"
    if function.state:
        # The limit ends the statement while its window still holds rows.
        yield f"SELECT {call} OVER (ORDER BY id ROWS 5 PRECEDING) FROM {ROWS} LIMIT 10"


def variants(form: Form) -> Iterator[list[str]]:
    """The examples, and then each argument going wrong after the first rows."""
    examples = [argument.example or "NULL" for argument in form]
    yield examples
    for i, example in enumerate(examples):
        for wrong in WRONG:
            yield [*examples[:i], f"iif(id < 9, {example}, {wrong})", *examples[i + 1:]]


def main() -> int:
    statements = [query for function in read_catalogue() for form in function.forms
                  for values in variants(form) for query in queries(function, values)]
    script = [f".load {SQLITE_LIBRARY}", SAMPLE_SQL.read_text(), *(f"{s};" for s in statements)]
    shell = subprocess.run(
        ["valgrind", "-q", "--leak-check=full", "--log-fd=1",
         f"--error-exitcode={VALGRIND_FOUND_ERRORS}",
         # Without lookaside memory, valgrind sees each of SQLite's blocks.
         "sqlite3", "-init", "/dev/null", "-lookaside", "0", "0", "-cmd", ".output /dev/null"],
        input="\n".join(script), text=True, errors="replace", capture_output=True)

    refused = len(re.findall("^Runtime error", shell.stderr, re.MULTILINE))
    not_run = re.findall("^(?:Parse error|Error).*", shell.stderr, re.MULTILINE)
    if shell.returncode not in (0, 1) or not_run or not 0 < refused < len(statements):
        print(shell.stdout, *not_run[:10], f"failed with status {shell.returncode}", sep="\n")
        return 1
    print(f"valgrind: no leak or error in {len(statements)} statements, {refused} of them refused")
    return 0


if __name__ == "__main__":
    sys.exit(main())
