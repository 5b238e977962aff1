"""Reading a picture of any depth and colour space as a screen shows it: upright, in sRGB."""

import io
import math
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, ImageOps, TiffImagePlugin, UnidentifiedImageError
from pillow_heif import is_supported as is_heif
from pillow_heif import register_heif_opener

from sgstudio.messages import UserError

# A medium-format camera's multi-shot picture has 400. Opening one takes about 2 GB.
MAX_MEGAPIXELS = 420
_TIFF_STARTS = (b"II*\0", b"MM\0*")
_SRGB = ImageCms.createProfile("sRGB")
# Both are linear, and share their white.
_ADOBE_RGB_TO_SRGB = np.array([[1.3984, -0.3984, 0], [0, 1, 0], [0, -0.0429, 1.0429]])
_ADOBE_GAMMA = 563 / 256
# ITU-T H.273's numbers for the primaries of BT.2020 and of P3, and for PQ and HLG.
_WIDE_PRIMARIES = (9, 11, 12)
_HDR_TRANSFERS = (16, 18)
_SRGB_TRANSFER = 13

register_heif_opener(thumbnails=False)
# Pillow's own limit is below a museum's scans, and its refusal gives no size.
Image.MAX_IMAGE_PIXELS = None


def read_picture(source: Path, longest: int, transparent: bool = False) -> Image.Image:
    """RGB on white, or RGBA, with no metadata, and at most `longest` pixels each way."""
    try:
        with _opened(source) as opened:
            _check_size(source, *opened.size)
            # A JPEG can be decoded at a half, a quarter or an eighth of its size, and far sooner.
            share = longest / max(opened.size)
            opened.draft(None, (math.ceil(opened.width * share), math.ceil(opened.height * share)))
            ImageOps.exif_transpose(opened, in_place=True)
            small = _in_eight_bits(opened)
            small.thumbnail((longest, longest), Image.Resampling.HAMMING)
            picture = Image.new("RGB", small.size, "white")
            alpha = small.getchannel("A") if small.mode in ("RGBA", "LA") else None
            colours = _in_srgb(small.convert(small.mode[:-1]) if alpha else small, opened)
            picture.paste(colours, None if transparent else alpha)
            if transparent:
                picture.putalpha(alpha or 255)
            return picture
    except UnidentifiedImageError as error:
        raise UserError(
            "{file} could not be read as a picture. Use a JPEG, PNG, TIFF or HEIC file.",
            file=source.name,
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        if reason := getattr(error, "strerror", None):
            raise UserError(
                "{file} could not be read: {reason}.", file=source, reason=reason
            ) from error
        raise UserError(
            "The picture {file} is damaged or incomplete. Copy or export it again.",
            file=source.name,
        ) from error


def _check_size(source: Path, width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 1e6:
        raise UserError(
            "{file} is too large ({width} × {height}). Save a copy of at most {limit} megapixels.",
            file=source.name,
            width=width,
            height=height,
            limit=MAX_MEGAPIXELS,
        )


def _opened(source: Path) -> Image.Image:
    try:
        return Image.open(source)
    except UnidentifiedImageError:
        if is_heif(source):
            raise ValueError(source) from None
        with source.open("rb") as file:
            if (head := file.read(8))[:4] not in _TIFF_STARTS:
                raise
            tags = TiffImagePlugin.ImageFileDirectory_v2(head)
            file.seek(tags.next)
            tags.load(file)
    return _deep_tiff(source, tags)


def _deep_tiff(source: Path, tags: TiffImagePlugin.ImageFileDirectory_v2) -> Image.Image:
    """Pillow has no mode for colour in 32 bits."""
    import cv2

    _check_size(
        source, tags.get(ExifTags.Base.ImageWidth, 0), tags.get(ExifTags.Base.ImageLength, 0)
    )
    if tags.get(ExifTags.Base.PhotometricInterpretation, 2) > 2:
        raise UnidentifiedImageError
    values = cv2.imdecode(np.fromfile(source, np.uint8), cv2.IMREAD_UNCHANGED)
    if values is None:
        raise ValueError(source)
    if values.ndim == 3:
        values = values[..., [2, 1, 0, 3][: values.shape[2]]]
    picture = Image.fromarray(_scaled(values, 8 * values.itemsize))
    picture.info["icc_profile"] = tags.get(ExifTags.Base.InterColorProfile)
    return picture


def _scaled(values: NDArray, bits: int) -> NDArray[np.uint8]:
    """Whole numbers fill their bits, and fractions run to 1."""
    if values.dtype.kind == "f":
        values = np.nan_to_num(values)
        # Some programs store 8 or 16 bits as they are. Highlights alone stay far below these.
        white = 1 if values.max() <= 16 else 255 if values.max() <= 255 else 65535
        return (values.clip(0, white) * (255 / white)).round().astype(np.uint8)
    return (values.clip(0) >> (bits - 8)).astype(np.uint8)


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion cuts deeper grey off at 255, which leaves it white."""
    if picture.mode.startswith(("I", "F")):
        tags, values = getattr(picture, "tag_v2", {}), np.asarray(picture)
        bits = tags.get(ExifTags.Base.BitsPerSample, [16])[0]
        if bits == 32 and picture.mode == "I":
            values = values.view(np.uint32)
            bits = max(16, int(values.max()).bit_length())
        grey = Image.fromarray(_scaled(values, bits))
        white_is_zero = tags.get(ExifTags.Base.PhotometricInterpretation) == 0
        return ImageOps.invert(grey) if white_is_zero else grey
    if picture.mode in ("CMYK", "LAB"):
        return picture
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    mode += "A" * picture.has_transparency_data
    return picture if picture.mode == mode else picture.convert(mode)


def _in_srgb(picture: Image.Image, original: Image.Image) -> Image.Image:
    if profile := original.info.get("icc_profile"):
        # Viewers pass over a profile that is broken, or made for another kind of picture.
        with suppress(ImageCms.PyCMSError):
            converted = ImageCms.profileToProfile(
                picture, io.BytesIO(profile), _SRGB, outputMode="RGB"
            )
            return converted or picture
    picture = picture.convert("RGB")
    tagged = original.info.get("nclx_profile") or {}
    if tagged.get("color_primaries") in _WIDE_PRIMARIES:
        return _from_video_colours(picture, tagged)
    return _from_adobe_rgb(picture) if _is_adobe_rgb(original) else picture


def _is_adobe_rgb(picture: Image.Image) -> bool:
    """Cameras say so in the Exif data, and embed no profile."""
    exif = picture.getexif()
    if ExifTags.IFD.Interop not in exif.get_ifd(ExifTags.IFD.Exif):
        return False
    return exif.get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03"


def _from_adobe_rgb(picture: Image.Image) -> Image.Image:
    light = ((np.asarray(picture) / 255) ** _ADOBE_GAMMA @ _ADOBE_RGB_TO_SRGB.T).clip(0, 1)
    coded = np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, 12.92 * light)
    return Image.fromarray(_scaled(coded, 8))


def _from_video_colours(picture: Image.Image, tagged: dict[str, int]) -> Image.Image:
    """HEIC may name its colours as video does, in place of a profile."""
    import av

    from sgstudio.video.filtering import filtered

    transfer = tagged["transfer_characteristics"]
    is_hdr = transfer in _HDR_TRANSFERS
    scale = (
        f"in_primaries={tagged['color_primaries']}:out_primaries=bt709:"
        f"in_transfer={transfer if is_hdr else _SRGB_TRANSFER}:out_transfer={_SRGB_TRANSFER}:"
        f"intent={'perceptual' if is_hdr else 'relative_colorimetric'}"
    )
    frame = av.VideoFrame.from_image(picture)
    return filtered(frame, (("scale", scale), ("format", "rgb24"))).to_image()
