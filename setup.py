"""Builds the SQLite extension into the Python package with the Makefile, which knows the flags."""

import os
import subprocess
from glob import glob
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCES = ["Makefile", "VERSION", "common/common.mk", *glob("sqlite_ext/*.[ch]"),
           *glob("common/**/*.[ch]", recursive=True), *glob("common/**/*.def", recursive=True)]


class BuildWithMake(build_ext):
    def run(self) -> None:
        subprocess.run(["make", "-s", f"-j{os.cpu_count() or 1}", "sqlite",
                        f"BUILD={os.path.relpath(self.build_temp)}"], check=True)
        [library] = Path(self.build_temp).glob("sqlmetrics.*")
        package = Path(self.get_ext_fullpath("sqlmetrics.sqlmetrics")).parent
        self.copy_file(str(library), str(package / library.name))


setup(
    version=Path("VERSION").read_text().strip(),
    package_dir={"": "sqlite_ext/python"},
    packages=["sqlmetrics"],
    package_data={"sqlmetrics": ["py.typed"]},
    include_package_data=False,
    ext_modules=[Extension("sqlmetrics.sqlmetrics", sorted(SOURCES))],
    cmdclass={"build_ext": BuildWithMake},
    # The library calls nothing in Python, so one wheel serves every version.
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)
