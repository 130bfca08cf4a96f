"""Builds the SQLite extension into the Python package with the Makefile, which knows the flags."""

from __future__ import annotations

import os
import subprocess
from glob import glob
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext

SOURCES = ["Makefile", "VERSION", "common/common.mk", *glob("sqlite_ext/*.[ch]"),
           *glob("common/**/*.[ch]", recursive=True), *glob("common/**/*.def", recursive=True)]
# By name, since it moved from the wheel package into setuptools.
bdist_wheel: Any = Distribution().get_command_class("bdist_wheel")


class BuildWithMake(build_ext):
    def run(self) -> None:
        subprocess.run(["make", "-s", f"-j{os.cpu_count() or 1}", "sqlite",
                        f"BUILD={os.path.relpath(self.build_temp)}"], check=True)
        [library] = Path(self.build_temp).glob("sqlmetrics.*")
        package = Path(self.get_ext_fullpath("sqlmetrics.sqlmetrics")).parent
        self.copy_file(str(library), str(package / library.name))


class WheelForAnyPython(bdist_wheel):
    """The library calls nothing in Python, so only the system limits where it runs."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(
    version=Path("VERSION").read_text().strip(),
    package_dir={"": "sqlite_ext/python"},
    packages=find_namespace_packages("sqlite_ext/python", exclude=["*.__pycache__"]),
    package_data={"": ["py.typed", "*.html", "*.css", "*.xml", "*.js"]},
    include_package_data=False,
    ext_modules=[Extension("sqlmetrics.sqlmetrics", sorted(SOURCES))],
    cmdclass={"build_ext": BuildWithMake, "bdist_wheel": WheelForAnyPython},
)
