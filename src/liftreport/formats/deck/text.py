"""Boxes and text, as DrawingML. Lengths are in points."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Length, Pt

from liftreport.base.labels import one_line

NAMESPACES = nsdecls("a", "p", "r")


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def emu(self) -> tuple[Length, Length, Length, Length]:
        """In the units of Office."""
        return Pt(self.left), Pt(self.top), Pt(self.width), Pt(self.height)

    def below(self, height: float) -> "Box":
        """What is left under the first `height` points."""
        return self._replace(top=self.top + height, height=self.height - height)

    def beside(self, width: float) -> "Box":
        """What is left to the right of the first `width` points."""
        return self._replace(left=self.left + width, width=self.width - width)


def fill(color: str) -> str:
    """Without a colour, no fill."""
    return f'<a:solidFill><a:srgbClr val="{color.lstrip("#").upper()}"/></a:solidFill>' if color else "<a:noFill/>"


def run(text: str, size: float = 0, color: str = "", bold: bool = False) -> str:
    """Whatever is not given comes from the master."""
    sized, weight = f' sz="{round(size * 100)}"' if size else "", ' b="1"' if bold else ""
    properties = f"<a:rPr{sized}{weight}>{fill(color) if color else ''}</a:rPr>"
    return f"<a:r>{properties}<a:t>{escape(one_line(text))}</a:t></a:r>" if text else ""


def paragraph(*runs: str, align: str = "", size: float = 0) -> str:
    """`size` keeps an empty paragraph from being as tall as the default text."""
    start = f'<a:pPr algn="{align}"/>' if align else ""
    end = f'<a:endParaRPr sz="{round(size * 100)}"/>' if size else ""
    return f"<a:p>{start}{''.join(runs)}{end}</a:p>"


def write(shape: Any, paragraphs: Sequence[str]) -> None:
    """Replace the shape's text."""
    body = shape.element.txBody
    for old in body.findall(qn("a:p")):
        body.remove(old)
    body.extend(parse_xml(f"<a:txBody {NAMESPACES}>{''.join(paragraphs)}</a:txBody>"))


def panel(
    shapes: Any, box: Box, paragraphs: Sequence[str], ground: str = "", inset: float = 0, anchor: str = "t"
) -> None:
    """Add a text box to a slide, a layout or the master. With a ground and an inset, its corners are round."""
    left, top, width, height = box.emu
    corner = round(600_000 / min(box.width, box.height)) if inset else 0
    shapes.element.insert_element_before(
        parse_xml(
            f'<p:sp {NAMESPACES}><p:nvSpPr><p:cNvPr id="0" name="Text"/><p:cNvSpPr txBox="1"/><p:nvPr/>'
            f'</p:nvSpPr><p:spPr><a:xfrm><a:off x="{left}" y="{top}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>'
            f'<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {corner}"/></a:avLst></a:prstGeom>'
            f'{fill(ground)}</p:spPr><p:txBody><a:bodyPr wrap="square" lIns="{Pt(inset)}" tIns="0" rIns="{Pt(inset)}" '
            f'bIns="0" anchor="{anchor}"/>{"".join(paragraphs) or "<a:p/>"}</p:txBody></p:sp>'
        ),
        "p:extLst",
    )
