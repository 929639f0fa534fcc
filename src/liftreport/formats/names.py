"""The names of the files and images that a run writes. It imports no renderer, so that `send` starts fast."""

from liftreport.base.stored import digest

FILES = {
    "pdf": "report.pdf",
    "html": "report.html",
    "json": "results.json",
    "xlsx": "report.xlsx",
    "pptx": "report.pptx",
    "csv": "bins.csv",
    "md": "summary.md",
    "junit": "gates.xml",
}
WITH_GATES = ("md", "junit")
PICTURES, CHARTS = ("png", "svg"), "charts"
"""The formats that have a file for each chart, and the folder of those files."""

SUBJECT, TEXT, HTML = "email/subject.txt", "email/body.txt", "email/body.html"
CHART, LOGO = IMAGES = "email/chart.png", "email/logo.png"


def content_id(image: bytes) -> str:
    """From the content, so that a mail program never shows another message's chart."""
    return f"{digest(image)[:16]}@liftreport"
