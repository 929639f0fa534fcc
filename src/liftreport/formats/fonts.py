"""The report's typeface: measured for charts, and cut down to the characters used for embedding."""

import subprocess
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path

import fontpkg
import uharfbuzz as hb

from liftreport.base.errors import InputError, quoted
from liftreport.formats.assets import data_url

FAMILIES = ["Report Brand", "Report Sans"]
CSS_FAMILIES = "'Report Brand','Report Sans',sans-serif"  # in SVG, WeasyPrint allows no space after a comma
WEIGHTS = (400, 600, 700)
_SETTING = ("brand", "font")


@cache
def _font(path: Path) -> hb.Font:
    return hb.Font(hb.Face(hb.Blob.from_file_path(str(path))))


def _covers(path: Path, letter: str) -> bool:
    return bool(_font(path).get_nominal_glyph(ord(letter)))


@cache
def _advance(path: Path, letter: str) -> float:
    """In em. A letter that another font will supply gets a safe guess."""
    if glyph := _font(path).get_nominal_glyph(ord(letter)):
        return _font(path).get_glyph_h_advance(glyph) / _font(path).face.upem
    return 1.0 if unicodedata.east_asian_width(letter) in "WF" else 0.7


@cache
def _subset(path: Path, weight: int, letters: frozenset[str]) -> str:
    """The address of a static font, since PDF cannot hold a variable one."""
    face, plan = _font(path).face, hb.SubsetInput()
    plan.unicode_set.update(set(map(ord, letters)))
    plan.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    plan.layout_feature_tag_set.discard(int.from_bytes(b"calt"))  # it would redraw users' text, as x to ×
    if face.has_var_data:
        plan.pin_all_axes_to_default(face)
        plan.pin_axis_location(face, "wght", weight)
    return data_url("font/ttf", hb.subset(face, plan).blob.data)


def _installed(name: str, weight: int) -> Path:
    from matplotlib.font_manager import FontManager, FontProperties, fontManager

    wanted = FontProperties(family=[name], style="normal", variant="normal", weight=weight, stretch="normal")
    for manager in (lambda: fontManager, FontManager):  # matplotlib's list may predate the font
        with suppress(ValueError):
            return Path(manager().findfont(wanted, fallback_to_default=False))
    raise InputError(f"no font {quoted(name)} is installed. Install it, or give a .ttf or .otf file.", _SETTING)


class Fonts:
    def __init__(self, brand: str | None) -> None:
        self.families = {FAMILIES[1]: dict.fromkeys(WEIGHTS, Path(fontpkg.path("inter")))}
        if brand:
            is_file = brand.lower().endswith((".ttf", ".otf"))
            files = {weight: Path(brand) if is_file else _installed(brand, weight) for weight in WEIGHTS}
            if not _font(files[400]).face.glyph_count:
                raise InputError(f"{brand} is not a TrueType or OpenType font.", _SETTING)
            self.families = {FAMILIES[0]: files} | self.families
        self.regular = [files[400] for files in self.families.values()]

    @property
    def line_height(self) -> float:
        """In em."""
        extents = _font(self.regular[0]).get_font_extents("ltr")
        return (extents.ascender - extents.descender) / _font(self.regular[0]).face.upem

    def width(self, text: str, size: float) -> float:
        """In the unit of `size`, without kerning."""
        return sum(_advance(self.regular[0], letter) for letter in text) * size

    def files_for(self, text: str) -> tuple[list[Path], str]:
        """The fonts that hold the text's letters, ours first; and the letters that none on this machine has."""
        files, missing = list(self.regular), ""
        for letter in text:
            if unicodedata.category(letter) != "Cf" and not any(_covers(path, letter) for path in files):
                if (found := _system_font(letter)) and _covers(found, letter):
                    files.append(found)
                else:
                    missing += letter
        return files, missing

    def css(self, text: str) -> str:
        """Rules that embed each face, with only the letters that the text needs."""
        letters = frozenset(text) | frozenset(map(chr, range(32, 127))) | frozenset("•–\u2010")
        return "\n".join(
            f'@font-face{{font-family:"{family}";font-weight:{weight};src:url("{_subset(path, weight, letters)}")}}'
            for family, files in self.families.items()
            for weight, path in files.items()
        )


@cache
def _system_font(letter: str) -> Path | None:
    """matplotlib cannot draw colour fonts."""
    command = ["fc-match", "--format=%{file}", f"sans:color=false:charset={ord(letter):x}"]
    try:
        found = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except OSError:
        return None
    return Path(found) if found.lower().endswith((".ttf", ".otf", ".ttc")) else None


def missing_font(letters: str) -> InputError:
    """The error that names the scripts, and the fonts to install."""
    names = (unicodedata.name(letter, "UNNAMED") for letter in letters)
    scripts = sorted({name.split()[0].title().replace("Cjk", "CJK") for name in names})
    return InputError(
        f"no installed font has the characters {quoted(letters)} ({', '.join(scripts)}). "
        "Install the Noto font for them "
        "(Debian and Ubuntu: apt-get install fonts-noto-core fonts-noto-cjk; for emoji, fonts-symbola), "
        "or set brand.font."
    )
