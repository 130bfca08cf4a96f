"""The check of the layers refuses what it should, and the manual shows the same layers."""

import re

import pytest

from tools import layers
from tools.project import ROOT


@pytest.mark.parametrize("path, included, refused", [
    ("common/metrics/a.c", "views/curve.h", False),
    ("common/summaries/a.c", "states/mean.h", False),
    ("pg_ext/a.c", "engine/call.h", False),
    ("common/base/a.h", "views/curve.h", True),
    ("common/states/a.c", "engine/call.h", True),
    ("common/metrics/a.c", "states/mean.h", True),
    ("common/plots/a.c", "summaries/kinds.h", True),
    ("common/views/a.c", "../engine/call.h", True),
    ("common/elsewhere/a.c", "views/curve.h", True),
    ("sqlite_ext/a.c", "views/curve.h", True),
])
def test_an_include_against_the_layers_is_refused(tmp_path, monkeypatch, path, included, refused):
    monkeypatch.setattr(layers, "ROOT", tmp_path)
    for name in [path, "common/" + included.removeprefix("../")]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f'#include "{included}"\n' if name == path else "")
    assert len(list(layers.violations())) == refused


def test_the_manual_lists_the_layers_in_order():
    section = (ROOT / "docs/architecture.md").read_text().split("## Layers")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    assert re.findall(r"`(\w+)/`", " ".join(cells)) == layers.LAYERS
