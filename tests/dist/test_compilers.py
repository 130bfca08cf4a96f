"""The single file as a program's own build would compile it, and the Makefile for other systems."""

import platform
import re
from pathlib import Path

import pytest
from embedding import CC, check_single_file
from job import NAME, package, run


@pytest.fixture
def single_file():
    run("tar", "-xf", package(f"{NAME}-single-file.tar.gz"))
    return Path(f"{NAME}-single-file").resolve()


def test_the_single_file_optimized_for_this_processor(single_file):
    check_single_file(single_file, "-O2", "-march=native")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="reads x86 assembly")
def test_the_single_file_switches_contraction_off_by_itself(single_file):
    def fused(*flags):
        code = run(CC, "-O2", "-mfma", *flags, "-S", "sqlmetrics.c", "-o", "-", cwd=single_file)
        return len(re.findall(r"\bvfn?m(?:add|sub)", code))

    assert fused() == fused("-ffp-contract=off")  # calls of fma() remain


def test_mingw_builds_a_dll_that_needs_only_windows(repository, tmp_path):
    run("make", "-C", repository, "windows", f"BUILD={tmp_path}", "WERROR=-Werror")
    headers = run("x86_64-w64-mingw32-objdump", "-p", tmp_path / "windows/sqlmetrics.dll")
    assert set(re.findall(r"DLL Name: (\S+)", headers)) <= {"KERNEL32.dll", "msvcrt.dll"}
    assert "GetModuleHandleExA" in headers  # which pins it in memory
    assert re.findall(r"^\t\[ *\d+\] (\w+)$", headers, re.M) == ["sqlite3_sqlmetrics_init"]


def test_the_makefile_would_link_a_dylib_for_macos(repository):
    commands = run("make", "-nC", repository, "sqlite", "TARGET_SYSTEM=arm64-apple-darwin23")
    assert re.search(r" -dynamiclib .* -o build/sqlmetrics\.dylib$", commands, re.M)
