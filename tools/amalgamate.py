"""Writes the SQLite extension as one C file and its header: python3 -m tools.amalgamate FOLDER

Joining the files takes three changes. Includes are expanded. A name that one .c file keeps to
itself gets that file's name as a suffix if another file declares it too. And everything but the
entry point becomes static, so that `fail` or `mse` cannot collide with the program's own names.

This is no C parser: it counts on clang-format's layout, in which only declarations at file scope
start in the first column. tests/hosts/test_single_file.py fails on anything that it misses.
"""

import re
import sys
import textwrap
from collections import Counter
from pathlib import Path

from tools.project import ROOT, VERSION

SOURCE_FOLDERS = [ROOT / "common", ROOT / "sqlite_ext"]
ENTRY_POINT = "sqlite3_sqlmetrics_init"

PREAMBLE = """\
#ifndef SQLITE_CORE
#define SQLITE_CORE /* call SQLite directly, not through a loadable extension's table */
#endif
#ifndef __USE_MINGW_ANSI_STDIO
#define __USE_MINGW_ANSI_STDIO 1
#endif

/* Exact sums need every operation rounded once, so no fused multiply-add. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#else
#pragma GCC optimize("fp-contract=off")
#endif

/* Formulas share one signature, and SQLite does not need all of the shared code. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
"""

COMMENT_OR_LITERAL = r"""/\*(?s:.*?)\*/|//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
DIRECTIVE = r"^#(?:.*\\\n)*.*"
ATTRIBUTE = r"\b(?:__attribute__\(\(.*?\)\)+|PRINTF_LIKE\(.*?\))"
# What follows the first word of a declaration, up to the name that it declares.
DECLARATOR = r"[\w\s*]*?[\s*](?:\(\*(?:const )?)?(\w+)(?:\((?!\*)|[)\[;,]| =)"
# Not a type, a local name or a macro's use.
STARTS_GLOBAL = r"(?!(?:static|typedef|return|else)\b|(?:struct|union|enum)(?: \w+)? ?[{;])"


def declared_names(text: str) -> tuple[set[str], set[str]]:
    """What a file declares at file scope: the names without linkage to others, and those with."""
    text = re.sub(f"{COMMENT_OR_LITERAL}|{ATTRIBUTE}", " ", text)
    local = set(re.findall(r"^#define (\w+)", text, re.M))
    text = re.sub(DIRECTIVE, "", text, flags=re.M)
    for pattern in (rf"^ ?(?:static|typedef){DECLARATOR}", r"^(?:\w.*)?\} (\w+)(?:[\[;]| =)",
                    r"^(?:\w+ )*(?:struct|union|enum) (\w+) \{"):
        local.update(re.findall(pattern, text, re.M))
    for constants in re.findall(r"^(?:\w+ )*enum (?:\w+ )?(\{[^}]*)", text, re.M):
        local.update(re.findall(r"[{,]\s*([A-Za-z_]\w*)(?=\s*(?:[=,]|$))", constants))
    return local, set(re.findall(rf"^{STARTS_GLOBAL}\w+{DECLARATOR}", text, re.M))


def rename(text: str, names: set[str], suffix: str) -> str:
    """Leaves comments, literals and the members of structures alone."""
    def outside_structure(match: re.Match[str]) -> str:
        if match["structure"]:
            return re.sub(rf"{COMMENT_OR_LITERAL}|\b(?P<word>[A-Z]\w*)", word, match[0])
        return word(match)

    def word(match: re.Match[str]) -> str:
        return f"{match[0]}_in_{suffix}" if match["word"] in names else match[0]

    # In a structure only types and constants can be meant, and those start with a capital.
    structure = r"\b(?:struct|union) (?:\w+ )?\{(?:[^{}]|\{[^{}]*\})*\}"
    return re.sub(rf"{COMMENT_OR_LITERAL}|#include.*|(?:\.|->)\w+|(?P<structure>{structure})"
                  r"|(?P<word>\w+)", outside_structure, text)


def make_static(text: str) -> str:
    def in_directive(directive: str) -> str:
        """A macro may declare or define functions and constants."""
        function = r"(?:const )?\w+ \**[\w#]+\([^()]*\)(?:;|[\s\\]*\{)"
        constant = r"const \w+ [\w#]+(?:\[\])? = \{"
        start = rf"(?:(?<=\) )|(?<=\n    )){STARTS_GLOBAL}"
        return re.sub(rf"{start}(?:extern |(?={function}|{constant}))", "static ", directive)

    def change(match: re.Match[str]) -> str:
        if match["directive"]:
            return in_directive(match[0])
        if match["declaration"] and ENTRY_POINT not in match[0]:
            return "static " + match[0].removeprefix("extern ")
        return match[0]

    return re.sub(rf"(?P<directive>{DIRECTIVE})|{COMMENT_OR_LITERAL}"
                  rf"|(?P<declaration>^{STARTS_GLOBAL}\w+{DECLARATOR})", change, text, flags=re.M)


def expand_includes(path: Path, text: str, seen: set[Path]) -> str:
    """A header goes in once, and a .def file each time, since it expands differently."""
    def included(match: re.Match[str]) -> str:
        target = next(folder / match[1] for folder in (path.parent, SOURCE_FOLDERS[0])
                      if (folder / match[1]).exists()).resolve()
        if target.suffix != ".h":
            return expand_includes(target, target.read_text(), seen)
        if target in seen:
            return ""
        seen.add(target)
        return expand_includes(target, make_static(target.read_text()), seen)

    return re.sub(r'^#include "(.+?)".*\n', included, text, flags=re.M)


def join_sources(sources: dict[Path, str]) -> str:
    """`sources` has the text of every .c, .h and .def file."""
    declared = {path: declared_names(text) for path, text in sources.items()}
    declarers = Counter(name for local, linked in declared.values() for name in local | linked)
    # The catalogue declares its rows' names through macros.
    rows = {name for path, text in sources.items() if path.suffix == ".def"
            for name in re.findall(r"^[A-Z]+\((\w+),", text, re.M)}
    parts: list[str] = []
    seen: set[Path] = set()
    for path in sorted(path for path in sources if path.suffix == ".c"):
        macros = sorted(set(re.findall(r"^#define (\w+)", sources[path], re.M)))
        # The catalogue's own hooks, such as ROW, must keep their names.
        hooks = {name for name in macros for other, text in sources.items()
                 if other.suffix != ".c" and f"#ifndef {name}\n" in text}
        # So must a structure that the file defines and its header only names.
        opaque, _ = declared_names(sources.get(path.with_suffix(".h"), ""))
        clashes = {name for name in declared[path][0] - hooks - opaque
                   if declarers[name] > 1 or name in rows}
        suffix = f"{path.parent.name}_{path.stem}"
        text = rename(sources[path], clashes, suffix)
        parts += [f"\n/* {'=' * 20} {path.parent.name}/{path.name} {'=' * 20} */\n\n",
                  expand_includes(path, make_static(text), seen),
                  *(f"#undef {name}\n" for name in macros if name not in clashes)]
    return "".join(parts)


def write_single_file(folder: Path) -> None:
    sources = {path: path.read_text() for source in SOURCE_FOLDERS for path in source.rglob("*")
               if path.suffix in (".c", ".h", ".def")}
    notice = (f"sqlmetrics {VERSION} for SQLite, in one generated file. See sqlmetrics.h.\n\n"
              + (ROOT / "LICENSE").read_text())
    comment = textwrap.indent(notice, " * ", lambda _: True).replace(" \n", "\n")
    header = (ROOT / "packaging/sqlmetrics.h").read_text().replace("@VERSION@", VERSION)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sqlmetrics.c").write_text(f"/*\n{comment} */\n{PREAMBLE}{join_sources(sources)}")
    (folder / "sqlmetrics.h").write_text(header)


if __name__ == "__main__":
    write_single_file(Path(sys.argv[1]))
