"""Writes the files that follow from the catalogue and VERSION. A test keeps them fresh."""

from pathlib import Path

from tools.install_script import CONTROL, install_script
from tools.managed import MANAGED_SCRIPT, managed_script
from tools.manifests import npm_manifest, pgxn_manifest
from tools.project import ROOT, VERSION, read_catalogue
from tools.reference import reference_page
from tools.surface import SURFACE_FILE, extended_list
from tools.upgrade_script import earlier_releases, upgrade_script
from tools.version_header import VERSION_HEADER, VERSION_HEADER_FILE


def generated_files() -> dict[Path, str]:
    functions = read_catalogue()
    script = install_script(functions)
    upgrade = {ROOT / f"sql/sqlmetrics--{version}--{VERSION}.sql":
               upgrade_script(path.read_text(), script)
               for version, path in list(earlier_releases().items())[-1:]}
    return {
        VERSION_HEADER_FILE: VERSION_HEADER,
        ROOT / "pg_ext/sqlmetrics.control": CONTROL,
        ROOT / f"sql/sqlmetrics--{VERSION}.sql": script,
        **upgrade,
        MANAGED_SCRIPT: managed_script(functions),
        SURFACE_FILE: extended_list(functions),
        ROOT / "docs/reference.md": reference_page(functions),
        ROOT / "package.json": npm_manifest(),
        ROOT / "META.json": pgxn_manifest(),
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text)
