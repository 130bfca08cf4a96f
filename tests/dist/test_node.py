import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from job import NAME, QUERY, TOOLS, assert_answer, from_conda, package, run

from tools.project import ROOT

NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--no-package-lock"]
GUIDE = (ROOT / "docs/install.md").read_text()
BUILT_IN = f"""
const {{ DatabaseSync }} = require("node:sqlite");
const db = new DatabaseSync("sample.db", {{ allowExtension: true }});
require("sqlmetrics").load(db);
console.log(...db.prepare("{QUERY}").all().map((row) => row.auc));
"""
BETTER_SQLITE3 = f"""
import Database from "./driver/better-sqlite3/lib/index.js";
import {{ load }} from "sqlmetrics";
const db = new Database("sample.db");
load(db);
console.log(...db.prepare("{QUERY}").pluck().all());
"""


@pytest.fixture(autouse=True)
def project(outside_the_checkout):
    Path("package.json").write_text("{}")


def from_npm(name, requirement, **settings):
    """The node_modules that holds it."""
    folder = TOOLS / name
    if not (folder / "node_modules").exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "package.json").write_text("{}")
        run(*NPM_INSTALL, requirement, cwd=folder, env={**os.environ, **settings})
    return folder / "node_modules"


@pytest.fixture
def npm_12(monkeypatch):
    monkeypatch.setenv("PATH", str(from_conda("nodejs", "nodejs=24")), prepend=os.pathsep)
    monkeypatch.setenv("PATH", str(from_npm("npm", "npm@12") / ".bin"), prepend=os.pathsep)


@pytest.mark.parametrize("source", ["git+URL", "sqlmetrics-*.tgz"])
def test_the_documented_commands_and_node_sqlite(npm_12, source, repository):
    [commands] = [block for block in re.findall(r"```sh\n(npm .*?)```", GUIDE, re.DOTALL)
                  if source in block]
    Path("dist").symlink_to(package(f"{NAME}.tgz").parent)
    run("sh", "-ec", commands.replace("URL", repository.as_uri()))
    assert_answer(run("node", "-e", BUILT_IN))


def test_better_sqlite3():
    # Compiled with this Node's own headers, so that nothing but the registry is asked.
    node = Path(shutil.which("node")).resolve()
    Path("driver").symlink_to(from_npm(
        "node", "better-sqlite3@12", npm_config_build_from_source="true",
        npm_config_nodedir=str(node.parent.parent), CFLAGS="-O0", CXXFLAGS="-O0"))
    run(*NPM_INSTALL, package(f"{NAME}.tgz"))
    assert_answer(run("node", "--input-type=module", "-e", BETTER_SQLITE3))


def test_without_install_scripts_the_error_says_what_to_do(npm_12):
    run(*NPM_INSTALL, package(f"{NAME}.tgz"))
    done = subprocess.run(["node", "-e", BUILT_IN], capture_output=True, text=True)
    assert done.returncode != 0 and f"run make in {Path.cwd()}/node_modules" in done.stderr
    run("make", "-C", "node_modules/sqlmetrics")
    assert_answer(run("node", "-e", BUILT_IN))
