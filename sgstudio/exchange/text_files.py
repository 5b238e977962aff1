"""Reading a user's file, within a limit."""

from pathlib import Path

from sgstudio.messages import UserError

# Ten times a sheet of a hundred museums' takes.
MAX_MEGABYTES = 50
# What spreadsheet programs and editors save. Rarer ones would only be mistaken for these.
ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("iso8859_7", "cp874", "cp932", "cp949", "cp950", "gb18030"),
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
    from charset_normalizer import from_bytes

    match = from_bytes(content, cp_isolation=[encoding] if encoding else ENCODINGS).best()
    if match is None:
        raise UserError("{file} could not be read as text. Save it as UTF-8.", file=path.name)
    return str(match)
