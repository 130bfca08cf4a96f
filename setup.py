"""Builds the SQLite extension into the Python package with the Makefile, which knows the flags."""

from __future__ import annotations

import os
import re
import subprocess
from glob import glob
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, setup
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


def glibc_needed(library: Path) -> str | None:
    """Such as 2_35, by its symbols. None if it was linked to anything but glibc."""
    headers = subprocess.check_output(["objdump", "-p", library], text=True)
    needed = set(re.findall(r"NEEDED +(lib\S+)", headers))
    if needed != {"libc.so.6", "libm.so.6"}:
        return None
    return f"2_{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


class WheelForAnyPython(bdist_wheel):
    """The library calls nothing in Python, so only the system limits where it runs."""

    def get_tag(self) -> tuple[str, str, str]:
        system: str = super().get_tag()[2]
        library = Path(self.bdist_dir, "sqlmetrics/sqlmetrics.so")
        if system.startswith("linux_") and library.exists() and (glibc := glibc_needed(library)):
            system = system.replace("linux", f"manylinux_{glibc}")
        return "py3", "none", system


setup(
    version=Path("VERSION").read_text().strip(),
    package_dir={"": "sqlite_ext/python"},
    packages=["sqlmetrics", "sqlmetrics.report", "sqlmetrics.sources"],
    package_data={"sqlmetrics": ["py.typed"], "sqlmetrics.report": ["templates/*"]},
    include_package_data=False,
    ext_modules=[Extension("sqlmetrics.sqlmetrics", sorted(SOURCES))],
    cmdclass={"build_ext": BuildWithMake, "bdist_wheel": WheelForAnyPython},
)
