"""How the tests reach a page, and what they read from it."""

import re
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

PHONE = 390


def address(site, table, database="mine", **fields):
    query = {"database": database, "table": table, "label": "y", "score": "p", **fields}
    return f"{site}/-/evaluate?{urlencode(query, doseq=True)}"


def fetch(url):
    try:
        with urlopen(url) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def card(page, title):
    """The figure under this title, for each model."""
    return re.findall(f'<dt>{title}</dt>\\s*<dd class="value">(.*?)</dd>', page)


def set_width(browser, width):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})


def table(browser, selector="table.rows-and-columns"):
    header, *rows = browser.execute_script(
        "return [...document.querySelector(arguments[0]).rows]"
        ".map(row => [...row.cells].map(cell => cell.textContent.trim()))", selector)
    return [dict(zip(header, row)) for row in rows]


def picture_widths(browser):
    """0 for a picture that the browser could not decode."""
    return browser.execute_script("return [...document.images].map(image => image.naturalWidth)")


def right_edge(browser, selector):
    """How far the elements reach, on the screen or past it."""
    return browser.execute_script(
        "return Math.max(...[...document.querySelectorAll(arguments[0])]"
        ".map(element => element.getBoundingClientRect().right))", selector)
