"""The job that every installed package must do, on the table `sample`."""

import os
import subprocess

from tools.project import BUILD, ROOT, VERSION

DIST = ROOT / "dist"
NAME = f"sqlmetrics-{VERSION}"
WHEEL = f"{NAME}-*.whl"
TOOLS = BUILD / "tools"  # slow to install, so kept between runs
AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]

QUERY = "SELECT roc_auc(label, score) AS auc FROM sample GROUP BY region ORDER BY region"
# In the north 8 of 9 pairs are in order, and in the south 7 of 8.
ANSWER = [8 / 9, 7 / 8]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def package(pattern):
    [path] = DIST.glob(pattern)
    return path


def assert_answer(output):
    assert [round(float(word), 12) for word in output.split()] == [round(x, 12) for x in ANSWER]


def from_conda(name, *packages):
    """The folder of their programs."""
    folder = TOOLS / name
    if not (folder / "conda-meta/history").exists():
        run("micromamba", "create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge",
            *packages)
    return folder / "bin"
