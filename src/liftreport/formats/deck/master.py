"""The slide master and its layouts, in the brand's colour, font and logo. Slides that a user adds follow them."""

import io
import re
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER as Kind
from pptx.opc.constants import RELATIONSHIP_TYPE as Related
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.util import Pt

from liftreport.base.errors import InputError
from liftreport.document.publication import Publication
from liftreport.formats.assets import read_raster
from liftreport.formats.deck.text import NAMESPACES, Box, fill, panel, paragraph, run, write
from liftreport.formats.office import Styles
from liftreport.formats.theme import MUTED, PANEL, TEXT

WIDTH, HEIGHT = 960, 540
TITLE, BODY = Box(48, 24, 864, 66), Box(48, 98, 864, 398)
FOOTER, NUMBER, LOGO = Box(48, 505, 790, 24), Box(852, 505, 60, 24), Box(802, 39, 110, 36)
COVER_TITLE, COVER_SUBTITLE, COVER_LOGO = Box(96, 140, 790, 150), Box(96, 300, 790, 56), Box(96, 56, 220, 60)
TITLE_SIZE, COVER_SIZE, SUBTITLE_SIZE, BODY_SIZE, FOOTER_SIZE = 24, 40, 22, 20, 10
INDENT, SPACING = 20, 12
COVER, BULLETS, TITLE_ONLY = "Title Slide", "Title and Content", "Title Only"
"""The layouts kept from python-pptx's own template."""


def _logo(path: Path) -> Image.Image:
    """Many viewers cannot draw an SVG on a slide, so a PNG of the same name stands in for one."""
    key = ("brand", "logo")
    if image := read_raster(path, key):
        return image
    if not (twin := path.with_suffix(".png")).is_file():
        raise InputError(f"slides cannot show an SVG logo. Save a copy as {twin.name}, beside {path.name}.", key)
    return _logo(twin)


def _add_logo(owner: Any, logo: Image.Image, box: Box, alt: str, *, right: bool) -> None:
    file, scale = io.BytesIO(), min(box.width / logo.width, box.height / logo.height)
    logo.save(file, "png")
    width, height = logo.width * scale, logo.height * scale
    box = Box(box.left + (box.width - width if right else 0), box.top + (box.height - height) / 2, width, height)
    _, relation = owner.part.get_or_add_image_part(file)
    owner.shapes.element.add_pic(0, "Logo", "", relation, *box.emu).nvPicPr.cNvPr.set("descr", alt)


def _style(shape: Any, box: Box, size: int, color: str, anchor: str, align: str = "l", bullets: bool = False) -> None:
    shape.left, shape.top, shape.width, shape.height = box.emu
    body, indent, spacing = shape.element.txBody, Pt(INDENT if bullets else 0), SPACING if bullets else 0
    bold = int(shape.placeholder_format.type in (Kind.TITLE, Kind.CENTER_TITLE))
    bullet = '<a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buChar char="•"/>' if bullets else "<a:buNone/>"
    frame, style = parse_xml(
        f'<a:txBody {NAMESPACES}><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{anchor}"><a:noAutofit/>'
        f'</a:bodyPr><a:lstStyle><a:lvl1pPr marL="{indent}" indent="{-indent}" '
        f'algn="{align}"><a:spcBef><a:spcPts val="{spacing * 100}"/></a:spcBef>{bullet}'
        f'<a:defRPr sz="{size * 100}" b="{bold}">{fill(color)}</a:defRPr></a:lvl1pPr></a:lstStyle></a:txBody>'
    )
    body.replace(body.find(qn("a:bodyPr")), frame)
    body.replace(body.find(qn("a:lstStyle")), style)


def _set_theme(master: Any, styles: Styles) -> None:
    part = master.part.part_related_by(Related.THEME)
    xml = part.blob.decode()
    accents = {f"accent{number}": color for number, color in zip(range(1, 7), styles.theme.series, strict=False)}
    for name, color in {"dk1": TEXT, "dk2": MUTED, "lt2": PANEL, "hlink": styles.theme.ink, **accents}.items():
        value = f'<a:srgbClr val="{color.lstrip("#").upper()}"/>'
        xml = re.sub(f"(?<=<a:{name}>).*?(?=</a:{name}>)", value, xml, flags=re.S)
    font = escape(styles.font, {'"': "&quot;"})
    part.blob = xml.replace('<a:latin typeface="Calibri"', f'<a:latin typeface="{font}"').encode()


def _drop_samples(deck: Any) -> None:
    """The template's other layouts, and what it says of the computer that made it."""
    for layout in list(deck.slide_layouts):
        if layout.name not in (COVER, BULLETS, TITLE_ONLY):
            deck.slide_layouts.remove(layout)
    for kind in (Related.THUMBNAIL, Related.PRINTER_SETTINGS, Related.EXTENDED_PROPERTIES):
        owner = deck.part if kind == Related.PRINTER_SETTINGS else deck.part.package
        owner.drop_rel(owner.relate_to(owner.part_related_by(kind), kind))  # relating again gives the relation's id


def blank_deck(publication: Publication, styles: Styles) -> Any:
    """A presentation without slides."""
    deck: Any = Presentation()
    brand, footer = publication.look.brand, publication.document.footer
    deck.slide_width, deck.slide_height = Pt(WIDTH), Pt(HEIGHT)
    del deck.element.sldSz.attrib["type"]
    _drop_samples(deck)
    master, cover = deck.slide_master, deck.slide_layouts.get_by_name(COVER)
    _set_theme(master, styles)
    title = TITLE._replace(width=TITLE.width - LOGO.width - 20) if brand.logo else TITLE
    footer_size = styles.fit(footer, FOOTER_SIZE, FOOTER.width, FOOTER.height)
    texts: dict[Kind, tuple[Any, ...]] = {
        Kind.TITLE: (title, TITLE_SIZE, TEXT, "ctr"),
        Kind.CENTER_TITLE: (COVER_TITLE, COVER_SIZE, TEXT, "b"),
        Kind.SUBTITLE: (COVER_SUBTITLE, SUBTITLE_SIZE, MUTED, "t"),
        Kind.BODY: (BODY, BODY_SIZE, TEXT, "t", "l", True),
        Kind.OBJECT: (BODY, BODY_SIZE, TEXT, "t", "l", True),
        Kind.FOOTER: (FOOTER, footer_size, MUTED, "ctr"),
        Kind.SLIDE_NUMBER: (NUMBER, FOOTER_SIZE, MUTED, "ctr", "r"),
    }
    for owner in (master, *deck.slide_layouts):
        for shape in list(owner.placeholders):
            if (kind := shape.placeholder_format.type) not in texts:
                shape.element.getparent().remove(shape.element)
                continue
            _style(shape, *texts[kind])
            if kind == Kind.FOOTER:
                write(shape, [paragraph(run(footer))])
    panel(master.shapes, Box(0, 0, WIDTH, 7), [], brand.color)
    cover.element.set("showMasterSp", "0")
    panel(cover.shapes, Box(0, 0, 36, HEIGHT), [], brand.color)
    if brand.logo:
        logo = _logo(brand.logo)
        logo.thumbnail((1200, 1200))
        _add_logo(master, logo, LOGO, brand.logo.stem, right=True)
        _add_logo(cover, logo, COVER_LOGO, brand.logo.stem, right=False)
    return deck
