"""Which of the user's files a template uses, found without loading any library, since `send` asks too."""

import re
from pathlib import Path

SCRIPTS = ("what-if.js", "what-if-chart.js", "what-if-address.js", "pointing.js", "links.js")
PARTS = ("macros.html.j2", "report.css", "print.css", "screen.css", "controls.css", "what-if.html.j2", *SCRIPTS)
TEXT_PARTS = ("summary.md.j2", "email.txt.j2")
"""With `PARTS`: the files of templates/parts."""
_USES = re.compile(
    r"""(?:\{%[-+]?\s*(?:extends|include|import|from)\b|\bimage\()\s*(?:["']([^"']+)["'](?!\s*[~+|]|\s*if\b))?"""
)


def own_parts(template: Path) -> list[str]:
    """The names of the built-in parts that a file beside the template overrides."""
    return [f"parts/{name}" for name in (*PARTS, *TEXT_PARTS) if (template.parent / "parts" / name).is_file()]


def template_files(template: Path) -> list[Path | None]:
    """A template, its own parts and the files that they use. None stands for one whose name is worked out."""
    found: list[Path | None] = [template, *(template.parent / name for name in own_parts(template))]
    for file in found:  # grows as it is read
        if not file or not file.is_file():
            continue
        for name in _USES.findall(file.read_text("utf-8", errors="replace")):
            if not name:
                found.append(None)
            elif (used := template.parent / name).is_file() and used not in found:
                found.append(used)
    return found
