"""What the tests read from a page in the browser."""

PHONE = 390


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
