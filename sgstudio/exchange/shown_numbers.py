"""The zeros of codes such as 0012 and 1.10, which only a spreadsheet cell's format holds."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal
from xml.etree.ElementTree import Element

Kind = Literal["xlsx", "ods", "xls"]
Formats = Callable[[str], Iterable[Iterable[str | None]]]
"""From a worksheet's name to its cells' number formats, row by row from A1."""

_ZEROS = re.compile(r"0+(\.0+)?")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


def restore_zeros(content: bytes, kind: Kind, worksheets: dict[str, list[list[Any]]]) -> None:
    """Replace each number that is shown with added zeros by that text."""
    numeric = {
        name: rows
        for name, rows in worksheets.items()
        if any(_is_number(value) for row in rows for value in row)
    }
    if not numeric:
        return
    formats = {"xlsx": _xlsx_formats, "ods": _ods_formats, "xls": _xls_formats}[kind](content)
    for name, rows in numeric.items():
        for row, patterns in zip(rows, formats(name), strict=False):
            for place, (value, pattern) in enumerate(zip(row, patterns, strict=False)):
                if _is_number(value) and pattern and _ZEROS.fullmatch(pattern):
                    shown = f"{value:0{len(pattern)}.{len(pattern.partition('.')[2])}f}"
                    # A format that rounds must not make 1.2 and 1.4 one code.
                    row[place] = shown if float(shown) == value else value


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _xlsx_formats(content: bytes) -> Formats:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    return lambda name: (
        [cell.number_format for cell in row] for row in book[name].iter_rows(min_row=1, min_col=1)
    )


def _xls_formats(content: bytes) -> Formats:
    from xlrd import open_workbook

    book = open_workbook(file_contents=content, formatting_info=True, logfile=io.StringIO())
    patterns = [book.format_map[style.format_key].format_str for style in book.xf_list]
    return lambda name: (
        [patterns[cell.xf_index] for cell in row] for row in book.sheet_by_name(name)
    )


def _ods_formats(content: bytes) -> Formats:
    """A cell also holds its text as shown, from which the format follows."""
    from defusedxml import ElementTree

    root = ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(content)).read("content.xml"))
    tables = {table.get(f"{_TABLE}name"): table for table in root.iter(f"{_TABLE}table")}

    def pattern(cell: Element) -> str:
        return re.sub(r"\d", "0", cell.findtext(f"{_TEXT}p", "")).replace(",", ".")

    return lambda name: (
        map(pattern, _repeated(row, "columns"))
        for row in _repeated(tables[name].iter(f"{_TABLE}table-row"), "rows")
    )


def _repeated(elements: Iterable[Element], what: str) -> Iterator[Element]:
    for element in elements:
        for _ in range(int(element.get(f"{_TABLE}number-{what}-repeated", 1))):
            yield element
