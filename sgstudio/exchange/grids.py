"""CSV and spreadsheet files as grids of text, exactly as their author saw the cells."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from sgstudio.exchange.columns import match_columns
from sgstudio.exchange.shown_numbers import restore_zeros
from sgstudio.exchange.text_files import decode, read_bytes
from sgstudio.messages import UserError
from sgstudio.storage import atomic_path

DELIMITERS = ",;\t|"
# How far down a heading row is looked for, below titles and notes.
HEADING_ROWS = 30
MAX_UNPACKED_BYTES = 300 * 2**20
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A spreadsheet runs a CSV cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class DateText(str):
    """A cell that the spreadsheet holds as a date or time, whatever was typed into it."""


@dataclass(frozen=True)
class Grid:
    name: str
    rows: list[list[str]]


def read_grids(path: Path, encoding: str | None = None) -> list[Grid]:
    """A workbook's visible worksheets, or a text file's one."""
    content = read_bytes(path)
    if content.startswith(_WORKBOOK_STARTS):
        return _read_workbook(path, content)
    return [Grid("", _read_csv(path, decode(content, path, encoding)))]


def write_grid(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Write CSV or XLSX, in which every cell stays text."""
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise UserError("Give the sheet a name that ends in .xlsx or .csv.")
    with atomic_path(path) as partial:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(partial, rows)
            return
        with partial.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(
                [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows
            )


def _read_csv(path: Path, text: str) -> list[list[str]]:
    def rank(delimiter: str) -> tuple[int, int]:
        # By the headings, since Greek questions end in semicolons and answers hold commas.
        top = text[:20_000].splitlines()[:HEADING_ROWS]
        rows = [line.split(delimiter) for line in top] or [[]]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(len(match_columns(row)) for row in rows), max(widths.values(), default=0)

    lines = io.StringIO(re.sub(r"\r+\n?", "\n", text))
    reader = csv.reader(
        lines, delimiter=max(DELIMITERS, key=rank), skipinitialspace=True, strict=True
    )
    rows: list[list[str]] = []
    try:
        for row in reader:
            rows.append([c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in row])
    except csv.Error as error:
        raise UserError(
            "Row {row} of {file} has a quotation mark that is not closed or not doubled. "
            "Correct it, or save the sheet from a spreadsheet program.",
            row=len(rows) + 1,
            file=path.name,
        ) from error
    return rows


def _read_workbook(path: Path, content: bytes) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist() if content[:2] == b"PK" else []
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise UserError("{file} holds too much. Split it into smaller files.", file=path.name)
        is_xlsx = any(member.filename == "xl/workbook.xml" for member in members)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            workbook.get_sheet_by_name(facts.name, load_merged_cells=is_xlsx)
            for facts in workbook.sheets_metadata
            if facts.visible == SheetVisibleEnum.Visible
        ]
        values = {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
        restore_zeros(content, "xlsx" if is_xlsx else "ods" if members else "xls", values)
    except UserError:
        raise
    except Exception as error:  # Each of the readers fails on a damaged file in ways of its own.
        raise UserError(
            "{file} is damaged, has a password, or is not a sheet. Save it again as XLSX or CSV.",
            file=path.name,
        ) from error
    for sheet in sheets if is_xlsx else ():
        rows = values[sheet.name]
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            for row in rows[top + 1 : bottom + 1]:
                row[left : left + 1] = rows[top][left : left + 1]
    return [Grid(name, [list(map(_shown, row)) for row in rows]) for name, rows in values.items()]


def _shown(value: Any) -> str:
    if isinstance(value, date | time | timedelta):
        return DateText(value)
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _write_workbook(path: Path, rows: Iterable[Sequence[str]]) -> None:
    from openpyxl import Workbook

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    for row in rows:
        sheet.append(row)
    for cells in sheet.columns:
        longest = max(len(cell.value or "") for cell in cells)
        sheet.column_dimensions[cells[0].column_letter].width = min(longest + 2, 60)
        for cell in cells:
            cell.data_type, cell.number_format = "s", "@"
    sheet.freeze_panes = "A2"
    workbook.save(path)
