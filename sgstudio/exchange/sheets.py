"""A sheet: its headings, and its rows with their places."""

import re
from dataclasses import dataclass
from pathlib import Path

from sgstudio.exchange.columns import Columns, match_columns
from sgstudio.exchange.grids import HEADING_ROWS, DateText, Grid, read_grids
from sgstudio.messages import Message, UserError
from sgstudio.text import tidy

_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|N/A|REF!|VALUE!|DIV/0!|NUM!)")


@dataclass(frozen=True)
class Row:
    place: Message
    cells: tuple[str, ...]
    too_wide: bool = False

    def read(self, columns: Columns) -> dict[str, str]:
        """Each column's text. A row that cannot be trusted raises `UserError`."""
        if self.too_wide:
            raise UserError(
                "It has more cells than there are headings. Put text that holds the separator "
                "between quotation marks."
            )
        values = {column: self.cells[place] for column, place in columns.items()}
        if isinstance(values.get("exhibit"), DateText):
            raise UserError(
                "The spreadsheet has turned the exhibit's code into the date {value}. Format "
                "that column as text, and type the code again.",
                value=values["exhibit"],
            )
        for value in filter(_SPREADSHEET_ERROR.fullmatch, values.values()):
            raise UserError("A cell holds the spreadsheet error {value}.", value=value)
        return {column: tidy(value) for column, value in values.items()}


@dataclass(frozen=True)
class Sheet:
    path: Path
    headings: tuple[str, ...]
    rows: tuple[Row, ...]

    def file(self, name: str) -> Path:
        """The file that a cell names, as another system may have spelled it."""
        path = self.path.parent / name.strip('"').replace("\\", "/")
        found = _respelled(path)
        if not found.is_file():
            raise UserError("There is no file at {file}.", file=path)
        return found


def _respelled(path: Path) -> Path:
    if path.exists() or path.parent == path:
        return path
    folder, wanted = _respelled(path.parent), tidy(path.name).casefold()
    alike = [file for file in folder.glob("*") if tidy(file.name).casefold() == wanted]
    return alike[0] if len(alike) == 1 else path


def read_sheet(path: Path, encoding: str | None = None) -> Sheet:
    """Read CSV, XLSX, XLS or ODS. Worksheets that each have known headings are read as one."""
    found = [(grid, *_heading_row(grid)) for grid in read_grids(path, encoding) if _filled(grid)]
    if not found:
        raise UserError("{file} is empty.", file=path.name)
    _, _, most = max(found, key=lambda item: len(item[2]))
    kind = most.keys() & {"exhibit", "question", "file"}
    tables = [item for item in found if kind and item[2].keys() & {"file", *kind} == kind]
    tables = tables or found[:1]
    own = [_headings(grid, top) for grid, top, _ in tables]
    headings = list(dict.fromkeys(heading for named in own for heading in named))
    rows = []
    for (grid, top, _), named in zip(tables, own, strict=True):
        for number, cells in enumerate(grid.rows[top + 1 :], top + 2):
            if not any(map(tidy, cells)) or cells == grid.rows[top]:
                continue
            by_heading = dict(zip(named, cells, strict=False))
            place = Message("Row {number}", number=number)
            if len(tables) > 1:
                place = Message("Row {number} of {worksheet}", number=number, worksheet=grid.name)
            too_wide = any(map(tidy, cells[len(named) :]))
            rows.append(Row(place, tuple(by_heading.get(h, "") for h in headings), too_wide))
    return Sheet(path, tuple(heading for heading, _ in headings), tuple(rows))


def _filled(grid: Grid) -> bool:
    return any(tidy(cell) for row in grid.rows for cell in row)


def _headings(grid: Grid, top: int) -> list[tuple[str, int]]:
    """Each heading, and how many like it came before."""
    texts = [tidy(cell) for cell in grid.rows[top]]
    return [(text, texts[:place].count(text)) for place, text in enumerate(texts)]


def _heading_row(grid: Grid) -> tuple[int, Columns]:
    """The row with the most known headings; among unknown ones, the first of the fullest."""
    top = grid.rows[:HEADING_ROWS]
    ranks = [(len(match_columns(row)), sum(map(bool, map(tidy, row)))) for row in top]
    best = ranks.index(max(ranks))
    return best, match_columns(top[best])
