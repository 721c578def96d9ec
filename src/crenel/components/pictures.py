"""Turns a designer's picture into the one form in which Crenel stores, shows and prints it."""

import io
import re
import warnings
from hashlib import sha256
from typing import TYPE_CHECKING

from crenel.core.errors import BadComponents
from crenel.util.files import check_size

if TYPE_CHECKING:
    from PIL.Image import Image

FILE_LIMIT = 10 * 1024 * 1024
# A JPEG is decoded at a fraction of its size, so a camera's largest costs little.
MEGAPIXEL_LIMITS = {"JPEG": 64, "PNG": 25, "WEBP": 16}
SHORT_SIDE = 960  # px; a card's window at 300 DPI is 673 by 732
LONGEST_SHAPE = 1.5  # no window shows more of a long picture than this
# So that the largest deck's archive is within the limit for reading one.
STORED_LIMIT = 240 * 1024
PICTURE_ID = re.compile(r"[0-9a-f]{32}\.webp")


def picture_id(stored: bytes) -> str:
    return f"{sha256(stored).hexdigest()[:32]}.webp"


def encoded(data: bytes, source: str) -> bytes:
    """WebP in sRGB that holds the pixels and nothing else of the file. Raises BadComponents."""
    check_size(data, FILE_LIMIT, BadComponents, source)
    image = _decoded(data, source)
    image.info.clear()
    qualities = [90, 80, 70]
    while True:
        out = io.BytesIO()
        image.save(out, "WEBP", quality=qualities.pop(0) if qualities else 80, method=3)
        if out.tell() <= STORED_LIMIT:
            return out.getvalue()
        if not qualities:
            image = image.resize((image.width * 4 // 5, image.height * 4 // 5))


def _decoded(data: bytes, source: str) -> "Image":
    from PIL import Image, ImageOps, UnidentifiedImageError  # slow, and seldom needed

    limits = ", ".join(f"{most} for {form}" for form, most in MEGAPIXEL_LIMITS.items())
    too_large = f"{source}: more megapixels than the limit of {limits}".replace("WEBP", "WebP")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=list(MEGAPIXEL_LIMITS))
            # A phone's JPEG with a depth map calls itself MPO.
            form = "JPEG" if image.format == "MPO" else str(image.format)
            if image.width * image.height > MEGAPIXEL_LIMITS[form] * 10**6:
                raise Image.DecompressionBombError
            image.draft(None, (SHORT_SIDE, SHORT_SIDE))
            ImageOps.exif_transpose(image, in_place=True)
            return _fitted(_in_srgb(image))
    except Image.DecompressionBombError:
        raise BadComponents(too_large) from None
    except UnidentifiedImageError:
        raise BadComponents(f"{source}: not a PNG, JPEG or WebP picture") from None
    except Exception:  # the decoders fail in every way on a damaged file
        raise BadComponents(f"{source}: the picture is damaged or cut short") from None


def _in_srgb(image: "Image") -> "Image":
    from PIL import ImageCms

    profile = image.info.get("icc_profile")
    if image.mode == "I;16":  # `convert` would clip it, and not scale it
        image = image.point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode not in ("CMYK", mode):
        image = image.convert(mode)
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
        except ImageCms.PyCMSError:
            pass  # as browsers do with a profile that does not fit the pixels
    return image if image.mode == mode else image.convert(mode)


def _fitted(image: "Image") -> "Image":
    from PIL import ImageOps

    short = min(image.size)
    scale = min(1, SHORT_SIDE / short)
    width, height = (round(min(side, short * LONGEST_SHAPE) * scale) for side in image.size)
    return image if (width, height) == image.size else ImageOps.fit(image, (width, height))
