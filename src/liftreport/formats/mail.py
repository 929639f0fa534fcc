"""The parts of the email. `run` writes them, so that `send` needs neither the data nor the drawing libraries."""

import io

from liftreport.base.errors import InputError
from liftreport.document.publication import Publication
from liftreport.formats.assets import read_raster
from liftreport.formats.charts.draw import Drawing
from liftreport.formats.html import base_context
from liftreport.formats.names import CHART, HTML, LOGO, SUBJECT, TEXT, content_id
from liftreport.formats.templating import fill
from liftreport.formats.theme import Theme

MAX_BODY_BYTES = 100_000
"""Gmail cuts a longer message off."""
CHART_SIZE = 290, 235
"""In points: narrow, so that its labels can be read on a phone."""
LOGO_SIZE = 180, 36
"""The most room that a logo takes, in CSS pixels."""
MOST_ALERTS, MOST_NOTES = 5, 3


def mail_files(publication: Publication) -> dict[str, bytes]:
    """The subject, both bodies and the images, by file name."""
    look, document, theme = publication.look, publication.document, Theme(publication.look.brand)
    files = {CHART: Drawing(document.chart, theme, *CHART_SIZE).png(scale=4)}
    logo = None
    if look.brand.logo and (image := read_raster(look.brand.logo, ("brand", "logo"))):  # few mail programs show SVG
        image.thumbnail((LOGO_SIZE[0] * 3, LOGO_SIZE[1] * 3))
        image.save(png := io.BytesIO(), "PNG")
        files[LOGO] = png.getvalue()
        image.thumbnail(LOGO_SIZE)  # to learn the size to show it at
        logo = {"src": f"cid:{content_id(files[LOGO])}", "width": image.width, "height": image.height}
    context = base_context(publication) | {
        "chart": f"cid:{content_id(files[CHART])}",
        "logo": logo,
        "alerts": document.alerts[:MOST_ALERTS],
        "notes": document.notes[:MOST_NOTES],
    }
    own = look.mail.template if look.mail else None
    html = fill(own or "email", context).encode()
    text = fill(own or look.template, context | {"footer": look.brand.footer}, "email.txt.j2").encode()
    if len(html) >= MAX_BODY_BYTES:
        raise InputError(
            f"the message is {len(html) // 1000} kB, and mail programs cut it off at {MAX_BODY_BYTES // 1000} kB. "
            "Leave the detail to the PDF.",
            ("email", "template"),
        )
    subject = publication.voice("email.subject", headline=document.headline)
    return {SUBJECT: subject.encode(), TEXT: text, HTML: html, **files}
