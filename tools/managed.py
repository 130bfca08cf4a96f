"""The lists in the SQL-only edition's script that follow from the catalogue."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from tools.project import ROOT, VERSION, Argument, Function

MANAGED_SCRIPT = ROOT / "sql/managed/install.sql"
STATE_SLOTS = {"threshold": 11, "beta": 12}
# The extension's hints for these name functions that the edition lacks.
OWN_HINTS = {
    "PROBABILITY": "only for a percentage write x / 100.0, and for a logit 1 / (1 + exp(-x))",
    "LABEL": "the label comes first; name the positive class, as in y = 'fraud' or y = 2",
    "PREDICTED": "for a score, pass a threshold after it; for a class, write y_hat = 'fraud'",
}
OWN_CHANGE_HINTS = {
    "THRESHOLD": "for weighted hard decisions write f(label, CAST(predicted AS int), 1, weight), "
                 "and for a cut-off that differs by row f(label, score - cut, 0)",
    "LEVEL": "",
}


def managed_functions(functions: Sequence[Function]) -> list[Function]:
    """Those for which the script has a formula or a scalar's code."""
    listed = re.findall(r"^  \(?'(\w+)', ", MANAGED_SCRIPT.read_text(), re.MULTILINE)
    by_name = {function.name: function for function in functions}
    return [by_name[name] for name in listed if name in by_name]


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def argument_row(argument: Argument) -> str:
    low, high = (f"'{repr(float(x)).replace('inf', 'Infinity').removesuffix('.0')}'"
                 for x in (argument.min, argument.max))
    slot = STATE_SLOTS.get(argument.name, 0)
    facts = [quoted(argument.identity), quoted(argument.name), low, high,
             str(argument.whole).lower(), str(argument.max_is_limit).lower(), str(slot),
             quoted(argument.expected)]
    hints = [quoted(OWN_HINTS.get(argument.identity, argument.hint)),
             quoted(OWN_CHANGE_HINTS.get(argument.identity, argument.change_hint))]
    gap = "\n     " if any(len(hint) > 2 for hint in hints) else " "
    return f"    ({', '.join(facts)},{gap}{', '.join(hints)})"


def signature_rows(functions: Sequence[Function]) -> Iterator[str]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for function in functions:
        forms = (" ".join(argument.identity for argument in form) for form in function.forms)
        groups.setdefault((function.state, *forms), []).append(function.name)
    for (state, *listed), names in groups.items():
        lines = textwrap.wrap(" ".join(names), 90)
        metrics = "\n     ".join(quoted(line + " " * (line != lines[-1])) for line in lines)
        yield f"    ({quoted(state)}, ARRAY[{', '.join(map(quoted, listed))}],\n     {metrics})"


def managed_script(functions: Sequence[Function]) -> str:
    chosen = managed_functions(functions)
    arguments = {argument.identity: argument
                 for function in chosen for form in function.forms for argument in form}
    lists = {"version": f"version CONSTANT text := {quoted(VERSION)};",
             "arguments": ",\n".join(map(argument_row, arguments.values())),
             "signatures": ",\n".join(signature_rows(chosen))}
    return re.sub(r"(-- From the catalogue: (\w+)\n).*?( *-- End of \2)",
                  lambda match: f"{match[1]}{lists[match[2]]}\n{match[3]}",
                  MANAGED_SCRIPT.read_text(), flags=re.DOTALL)
