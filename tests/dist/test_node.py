import os
import shutil
import subprocess
from pathlib import Path

import pytest
from job import NAME, QUERY, TOOLS, assert_answer, package, run

NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--no-package-lock"]
PROGRAM = f"""
import Database from "./driver/better-sqlite3/lib/index.js";
import {{ load }} from "sqlmetrics";
const db = new Database("sample.db");
load(db);
console.log(...db.prepare("{QUERY}").pluck().all());
"""


@pytest.fixture(autouse=True)
def project(outside_the_checkout):
    Path("package.json").write_text("{}")
    folder = TOOLS / "node"
    if not (folder / "node_modules/better-sqlite3").exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "package.json").write_text("{}")
        # Compiled with this Node's own headers, so that nothing but the registry is asked.
        node = Path(shutil.which("node")).resolve()
        run(*NPM_INSTALL, "better-sqlite3@12", cwd=folder, env={
            **os.environ, "npm_config_build_from_source": "true",
            "npm_config_nodedir": str(node.parent.parent), "CFLAGS": "-O0", "CXXFLAGS": "-O0"})
    Path("driver").symlink_to(folder / "node_modules")
    Path("program.mjs").write_text(PROGRAM)


@pytest.mark.parametrize("source", ["pack", "git"])
def test_better_sqlite3(source, repository):
    run(*NPM_INSTALL, package(f"{NAME}.tgz") if source == "pack" else f"git+{repository.as_uri()}")
    assert_answer(run("node", "program.mjs"))


def test_without_install_scripts_the_error_says_what_to_do():
    run(*NPM_INSTALL, "--ignore-scripts", package(f"{NAME}.tgz"))
    done = subprocess.run(["node", "program.mjs"], capture_output=True, text=True)
    assert done.returncode != 0 and f"run make in {Path.cwd()}/node_modules" in done.stderr
