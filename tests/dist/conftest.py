"""`make test-dist` installs each package of dist/ outside the checkout, and gives it a job."""

import shutil

import pytest
from job import run

from tools.project import ROOT, SAMPLE_SQL, connect_sqlite


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    """In a folder with a space in its name, which holds sample.db."""
    folder = tmp_path / "my project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    for name in ("MAKEFLAGS", "MAKELEVEL", "BUILD", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    connect_sqlite("sample.db").executescript(SAMPLE_SQL.read_text())


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the tree as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run(*git, *command)
    return folder
