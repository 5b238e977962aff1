"""Reading a user's file, within a limit."""

from pathlib import Path

from sgstudio.messages import UserError

# Ten times a sheet of a hundred museums' takes.
MAX_MEGABYTES = 50
# Offered when a sheet's letters come out wrong, as they can if it has only a word or two.
ENCODINGS = [
    *("utf_8", "utf_16", "iso8859_7", "mac_greek", "mac_roman"),
    *(f"cp{page}" for page in (*range(1250, 1258), 737, 874, 932, 936, 949, 950)),
]


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 2**20:
            raise UserError(
                "{file} is larger than {limit} MB. Split it into smaller files.",
                file=path.name,
                limit=MAX_MEGABYTES,
            )
        return path.read_bytes()
    except OSError as error:
        raise UserError(
            "{file} could not be read: {reason}.", file=path, reason=error.strerror
        ) from error


def decode(content: bytes, path: Path, encoding: str | None = None) -> str:
    import chardet

    try:
        encoding = encoding or chardet.detect(content, max_bytes=len(content) + 1)["encoding"]
        return content.decode(encoding or "utf-8").removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise UserError(
            "{file} could not be read as text. Save it as UTF-8.", file=path.name
        ) from error
