"""Writes the committed files that follow from the catalogue. A test fails if one is stale."""

from pathlib import Path

from tools.install_script import CONTROL, install_script
from tools.project import ROOT, VERSION, read_catalogue
from tools.reference import reference_page


def generated_files() -> dict[Path, str]:
    functions = read_catalogue()
    return {
        ROOT / "pg_ext/sqlmetrics.control": CONTROL,
        ROOT / f"sql/sqlmetrics--{VERSION}.sql": install_script(functions),
        ROOT / "docs/reference.md": reference_page(functions),
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text)
