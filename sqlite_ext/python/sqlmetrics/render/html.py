"""The report as one HTML page that needs no script and no network."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..pictures import image_tag
from . import printable

if TYPE_CHECKING:
    from ..report import Report

TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).with_name("templates")),
                        autoescape=True, undefined=StrictUndefined, trim_blocks=True,
                        lstrip_blocks=True)
TEMPLATES.globals.update(image_tag=image_tag)
TEMPLATES.filters.update(printable=printable)


def page(report: Report | None, template: str = "report.html", **context: object) -> str:
    return str(TEMPLATES.get_template(template).render(report=report, **context))
