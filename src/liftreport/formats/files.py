"""The output formats. Each renderer, and its libraries, loads only when used."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from liftreport.base.errors import InputError
from liftreport.document.publication import Publication
from liftreport.formats.names import FILES, PICTURES, WITH_GATES
from liftreport.plan.stages import DEFAULT_FORMATS

_MODULES = {"pdf": "html", "xlsx": "workbook", "pptx": "deck", "csv": "plain", "md": "markdown", "junit": "plain"}


def render(publication: Publication, name: str) -> bytes:
    """The content of the file in this format."""
    if name == "json":
        return publication.json.encode()
    module = import_module(f"liftreport.formats.{_MODULES.get(name, name)}")
    return getattr(module, f"render_{name}")(publication)


def files_of(publications: Sequence[Publication], *, mail: bool = True) -> list[dict[str, bytes]]:
    """For each, every file that the config asks for; with the parts of the email if there is one to send."""
    started = []
    for publication in publications:
        names = _formats_of(publication, mail)
        # The PDF is collected last, since a worker may be setting it meanwhile.
        pdf = None
        if "pdf" in names:
            from liftreport.formats.html import start_pdf

            pdf = start_pdf(publication)
        files = {FILES[name]: render(publication, name) for name in names if name not in ("pdf", *PICTURES)}
        for kind in (name for name in names if name in PICTURES):
            from liftreport.formats.pictures import picture_files

            files |= picture_files(publication, kind)
        if mail and publication.look.mail:
            from liftreport.formats.mail import mail_files

            files |= mail_files(publication)
        started.append((pdf, files))
    return [{FILES["pdf"]: pdf(), **files} if pdf else files for pdf, files in started]


def _formats_of(publication: Publication, mail: bool) -> list[str]:
    look = publication.look
    names = list(look.formats or DEFAULT_FORMATS)
    if publication.results.gates and not look.formats:
        names += WITH_GATES
    if mail and look.mail:
        names += look.mail.attach
    return list(dict.fromkeys(names))


def format_of(path: Path) -> str:
    """By the file's ending."""
    endings = {Path(file).suffix: name for name, file in FILES.items()} | {f".{name}": name for name in PICTURES}
    if path.suffix.lower() not in endings:
        raise InputError(f"cannot tell a format from {path.name}. End it in one of {', '.join(endings)}.")
    return endings[path.suffix.lower()]
