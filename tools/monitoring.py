"""The monitoring recipe's files, as each host and edition runs them."""

from tools.project import ROOT

RECIPE = ROOT / "sql/recipes/monitoring"
EXAMPLE = (RECIPE / "example.sql").read_text()


def recipe_files(pattern: str, variant: str) -> str:
    """The variant's folder, sqlite or sql_only, replaces files of the same name."""
    files = {path.name: path
             for folder in (RECIPE, RECIPE / variant) for path in sorted(folder.glob(pattern))}
    return "".join(path.read_text() for path in files.values())


def setup_script(variant: str) -> str:
    return recipe_files("[1-6]_*.sql", variant)


def daily_script(variant: str) -> str:
    return recipe_files("daily.sql", variant)
