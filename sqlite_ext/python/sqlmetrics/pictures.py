"""Shows what plot_svg returns in a web page."""

from __future__ import annotations

from base64 import b64encode

SVG_START = '<svg xmlns="http://www.w3.org/2000/svg"'


def image_tag(value: object) -> str | None:
    """An <img> if the value looks like a plot, or else None.

    Anyone who can write a cell can make it look like one. So the text enters the page only as
    base64, and only as an image, in which browsers run no script and fetch nothing.
    """
    if not (isinstance(value, str) and value.startswith(SVG_START)
            and value.rstrip().endswith("</svg>")):
        return None
    data = b64encode(value.encode(errors="replace")).decode()
    return f'<img alt="plot" src="data:image/svg+xml;base64,{data}">'
