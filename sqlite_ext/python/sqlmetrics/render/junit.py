"""The rules' verdicts as JUnit XML: a test case for each rule, model and segment."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from ..sections.checks import place_of
from . import printable

if TYPE_CHECKING:
    from ..report import Report


def as_xml_text(text: str) -> str:
    """ElementTree escapes markup, but writes the characters that XML forbids as they are."""
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", printable(text))


def as_junit(report: Report) -> str:
    checks = report.tables.get("checks", [])
    counts = {"tests": str(len(checks)), "errors": "0",
              "failures": str(sum(not check["passed"] for check in checks))}
    root = ElementTree.Element("testsuites", counts, name="sqlmetrics")
    suite = ElementTree.SubElement(root, "testsuite", counts, name=as_xml_text(report.source))
    for check in checks:
        name = as_xml_text(f"{check['rule']} {place_of(check)}")
        case = ElementTree.SubElement(suite, "testcase", name=name,
                                      classname=as_xml_text(check["model"]))
        result = f"The value is {'undefined' if check['value'] is None else check['value']}."
        if check["passed"]:
            ElementTree.SubElement(case, "system-out").text = result
        else:
            ElementTree.SubElement(case, "failure", message=result).text = f"{name}: {result}"
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
