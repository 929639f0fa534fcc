"""The PDF, with page 1 made shorter until it stands alone."""

from collections.abc import Callable

from liftreport.base.errors import InputError
from liftreport.document.publication import Publication
from liftreport.formats.html import Page
from liftreport.formats.worker import submit

MOST_SQUEEZE = 6


def start_pdf(publication: Publication) -> Callable[[], bytes]:
    """Hands the pages to the typesetter, and returns a function that waits for the file."""
    page = Page(publication, pdf=True)
    first = submit(page.html(), dict(page.assets))

    def finish() -> bytes:
        if content := first():
            return content
        for squeeze in range(1, MOST_SQUEEZE + 1):
            if content := submit(page.html(squeeze), page.assets)():
                return content
        raise InputError("page 1 cannot hold its content. Shorten the title, the names or your notes.", ("template",))

    return finish


def render_pdf(publication: Publication) -> bytes:
    """The PDF, once it is set."""
    return start_pdf(publication)()
