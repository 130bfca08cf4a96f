"""The amalgamation. If two headers clash in it, rename one of the two names."""

import subprocess

from embedding import CC, check_single_file

from tools.amalgamate import join_sources, write_single_file

SAME_NAMES = """\
#include "shape.h"

#define SCALE {n}
enum {{ FIRST = {n}, SECOND }};
static const int sizes[] = {{FIRST, SECOND}};

typedef struct Part {{
    int area[SECOND];
}} Part;

static int area(void)
{{
    Part part = {{.area = {{sizes[1]}}}};
    return SCALE * part.area[0] + (int)sizeof "area";
}}

const Shape shape_{n} = {{.area = area}};
"""


def test_it_has_one_global_symbol_and_answers_as_the_library_does(tmp_path):
    write_single_file(tmp_path)
    check_single_file(tmp_path, "-O0")


def test_files_keep_their_own_names(tmp_path):
    sources = {tmp_path / f"file_{n}.c": SAME_NAMES.format(n=n) for n in (2, 3)}
    sources[tmp_path / "shape.h"] = "typedef struct {\n    int (*area)(void);\n} Shape;\n"
    for path, text in sources.items():
        path.write_text(text)
    program = join_sources(sources) + "int main(void) { return shape_2.area() * shape_3.area(); }"
    subprocess.run([CC, "-Werror", "-x", "c", "-", "-o", tmp_path / "program"],
                   input=program, text=True, check=True)
    assert subprocess.run(tmp_path / "program").returncode == (2 * 3 + 5) * (3 * 4 + 5)


def test_it_refuses_inexact_arithmetic(tmp_path):
    write_single_file(tmp_path)
    compiled = subprocess.run([CC, "-ffast-math", "-E", tmp_path / "sqlmetrics.c"],
                              capture_output=True, text=True)
    assert compiled.returncode != 0 and "needs IEEE arithmetic" in compiled.stderr
