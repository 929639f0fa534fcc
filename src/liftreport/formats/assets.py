"""Read the user's pictures, and put a file inside a page."""

import base64
import io
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

from liftreport.base.errors import InputError, Key

MAX_IMAGE_BYTES = 5_000_000


def data_url(kind: str, content: bytes) -> str:
    """An address that holds the file itself. `kind` is its media type."""
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def read_raster(path: Path, key: Key) -> Image.Image | None:
    """Upright, whatever way the camera was held. None for SVG."""
    kind, content = read_image(path, key)
    return None if kind == "image/svg+xml" else ImageOps.exif_transpose(Image.open(io.BytesIO(content))).convert("RGBA")


def read_image(path: Path, key: Key = ()) -> tuple[str, bytes]:
    """The media type and content. A file that would leave a gap on the page is an error."""
    try:
        if path.stat().st_size > MAX_IMAGE_BYTES:
            raise InputError(f"{path.name} is over the limit of {MAX_IMAGE_BYTES // 10**6} MB for an image.", key)
        if path.suffix.lower() == ".svg":
            ElementTree.parse(path)
            return "image/svg+xml", path.read_bytes()
        with Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            image.load()
            return str(image.get_format_mimetype()), path.read_bytes()
    except (OSError, ElementTree.ParseError, Image.DecompressionBombError) as error:
        raise InputError(f"cannot read {path.name} as a PNG, JPEG or SVG image: {error}.", key) from None
