"""Refuses an include that goes against the layers that docs/architecture.md shows."""

import re
import sys
from collections.abc import Iterator

from tools.project import ROOT

# A folder of common/ includes itself and those before it.
LAYERS = ["base", "math", "containers", "contract", "catalogue", "input", "views", "states",
          "fits", "metrics", "scalars", "summaries", "segments", "reports", "plots", "engine"]
# These see views and sources, never states.
STATELESS = {"fits", "metrics", "scalars", "reports", "plots"}
HOSTS = {"sqlite_ext", "pg_ext"}
FOR_HOSTS = {"base", "containers", "contract", "catalogue", "engine"}


def objection(folder: str, included: str) -> str | None:
    """Why a file in that folder may not include that path, if it may not."""
    layer = included.rpartition("/")[0]
    if folder in HOSTS:
        return None if not layer or layer in FOR_HOSTS else "the hosts know no metric"
    if folder not in LAYERS:
        return f"{folder}/ is no layer"
    if layer not in LAYERS:
        return "name the layer, as in base/host.h"
    if LAYERS.index(layer) > LAYERS.index(folder):
        return f"{layer}/ builds on {folder}/"
    if folder in STATELESS and (layer == "states" or included == "summaries/kinds.h"):
        return f"{folder}/ sees views and sources, never states"
    return None


def violations() -> Iterator[str]:
    for top in ["common", *sorted(HOSTS)]:
        for path in sorted((ROOT / top).rglob("*")):
            if path.suffix not in (".c", ".h", ".def"):
                continue
            # A host also includes its database's headers, whose folders are not ours.
            for included in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.M):
                ours = any((at / included).exists() for at in (ROOT / "common", path.parent))
                if ours and (reason := objection(path.parent.name, included)):
                    yield f"{path.relative_to(ROOT)} includes {included}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(violations()) or None)
