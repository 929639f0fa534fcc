"""Make matplotlib's SVG fit to stand beside others in one page, with no ids and no style sheet; or to stand alone."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from liftreport.document.charts import Chart
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.charts.series import DATA
from liftreport.formats.fonts import CSS_FAMILIES, Fonts
from liftreport.formats.theme import WHITE

NAMESPACE = "http://www.w3.org/2000/svg"
GROUP, PATH, TEXT, USE = (f"{{{NAMESPACE}}}{tag}" for tag in ("g", "path", "text", "use"))
LINK = "{http://www.w3.org/1999/xlink}href"


def inline_svg(source: bytes, attributes: dict[str, str]) -> str:
    """A flat list of paths and texts, since groups cost WeasyPrint time. The root gets the `attributes`."""
    root = fromstring(source)
    markers = {f"#{path.get('id')}": path for path in root.iter(PATH) if path.get("id")}
    inherited = {"font-family": CSS_FAMILIES, "stroke-linejoin": "round"}
    svg = Element("svg", {"xmlns": NAMESPACE, **root.attrib, **inherited, **attributes})
    svg.extend(_shapes(root, markers, {}))
    return tostring(svg, encoding="unicode")


def standalone_svg(inline: str, chart: Chart, fonts: Fonts) -> bytes:
    """A file with its own fonts and ground, and the title and description that a screen reader gives."""
    root = fromstring(inline)
    attributes = {name: value for name, value in root.attrib.items() if not name.startswith("data-")}
    svg, letters = Element("svg", {"xmlns": NAMESPACE, "role": "img", **attributes}), Lettering(fonts)
    SubElement(svg, "title").text = letters.fitted(chart.title)
    SubElement(svg, "desc").text = letters.fitted(chart.alt)
    SubElement(svg, "style").text = fonts.css("".join(root.itertext()))
    SubElement(svg, "rect", width="100%", height="100%", fill=WHITE)
    for node in root:
        SubElement(svg, node.tag.rpartition("}")[2], node.attrib).text = node.text
    return tostring(svg, encoding="utf-8", xml_declaration=True) + b"\n"


def _shapes(group: Element, markers: dict[str, Element], classes: dict[str, str]) -> Iterator[Element]:
    for node in group:
        if node.tag == GROUP:
            yield from _shapes(node, markers, {"class": DATA} if node.get("id") == DATA else classes)
        elif node.tag == PATH:
            yield Element("path", node.attrib | classes, d=_rounded(node))
        elif node.tag == USE:
            outline, place = _rounded(markers[node.attrib[LINK]]), f"translate({node.get('x')} {node.get('y')})"
            yield Element("path", classes, d=outline, transform=place, style=node.attrib["style"])
        elif node.tag == TEXT:
            style = dict(rule.split(": ", 1) for rule in node.attrib.pop("style").split("; ") if ": " in rule)
            del style["font-family"]
            if node.get("transform", "").startswith("rotate(-0 "):
                del node.attrib["transform"]
            text = Element("text", node.attrib | style | classes)
            text.text = node.text
            yield text


def _rounded(path: Element) -> str:
    return " ".join(word if word.isalpha() else f"{float(word):.2f}" for word in path.get("d", "").split())
