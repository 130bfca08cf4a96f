"""Shows what plot_svg and plot_intervals return in a web page."""

from __future__ import annotations

from base64 import b64encode
from html import escape
from xml.etree import ElementTree

SVG = "http://www.w3.org/2000/svg"
SVG_START = f'<svg xmlns="{SVG}"'
# In a table's cell, which grows with its content, only the screen's width holds a picture back.
FIT = "max-width: min(100%, 88vw)"


def image_tag(value: object) -> str | None:
    """An <img> if the value looks like a plot, or else None.

    Anyone who can write a cell can make it look like one. So the markup enters the page only as
    base64, and only as an image, in which browsers run no script and fetch nothing.
    """
    if not (isinstance(value, str) and value.startswith(SVG_START)
            and value.rstrip().endswith("</svg>")):
        return None
    svg = value.encode(errors="replace")
    return (f'<img alt="{escape(description(svg))}" style="{FIT}" '
            f'src="data:image/svg+xml;base64,{b64encode(svg).decode()}">')


def description(svg: bytes) -> str:
    """What the picture says of itself, which a screen reader does not find inside an <img>."""
    try:
        root = ElementTree.fromstring(svg)  # it starts with <svg, so it declares no entities
    except ElementTree.ParseError:
        return "A picture that is not valid SVG"
    texts = (root.findtext(f"{{{SVG}}}{name}") for name in ("title", "desc"))
    return ". ".join(filter(None, texts)) or "A picture with no description"
