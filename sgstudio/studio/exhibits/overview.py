"""All exhibits in one table: where each stands, and its next step."""

from functools import partial
from itertools import groupby, takewhile

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QAction, QImage
from PySide6.QtWidgets import QLineEdit, QWidget

from sgstudio.actions import bin
from sgstudio.actions.exhibits import reorder
from sgstudio.actions.rooms import move_to_room
from sgstudio.corpus import Project, catalogue
from sgstudio.corpus.records import Exhibit
from sgstudio.corpus.rooms import room_key, rooms
from sgstudio.status import overview
from sgstudio.status.next_steps import is_done, next_step
from sgstudio.status.overview import Overview
from sgstudio.status.report import wording
from sgstudio.studio.exhibits import edits, ordering
from sgstudio.studio.exhibits.sharing import CommonQuestionsDialog
from sgstudio.studio.i18n import say, tr, tr_n
from sgstudio.studio.parts.pictures import thumbnail
from sgstudio.studio.parts.text_fields import completer
from sgstudio.studio.session import Session
from sgstudio.studio.ui import dialogs, fields, theme
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.ui.table import STRETCH, Cell, Table
from sgstudio.text import search_key

PICTURE_SIDE, HEADING_HEIGHT = 44, 34
TASK_ICONS = {
    "conflicts": "call-merge",
    "questions": "pencil-outline",
    "signers": "account-check-outline",
    "record": "video-outline",
    "inbox": "inbox-outline",
    "takes": "view-grid-outline",
    "train": "chart-line",
    "videos": "video-outline",
    "export": "format-list-checks",
}


def whereabouts(exhibit: Exhibit) -> str:
    """Its code, unless that is already its name, and its room."""
    room = ordering.room_name(exhibit.room.main)
    return " · ".join(filter(None, [exhibit.code if exhibit.title.main else "", room]))


def accuracy(found: Overview) -> str:
    if found.headline is None:
        return wording.NONE
    share = say(wording.in_a_cell(found.headline))
    return tr("{share}, out of date", share=share) if found.is_outdated else share


class OverviewTable(QWidget):
    opened = Signal(str, str)
    """An exhibit's id, and the search to go on with among its questions."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._project = session, session.project
        self._exhibits: list[Exhibit] = []
        self._overviews: dict[str, Overview] = {}
        self._pictures: dict[str, QImage] = {}
        self._contents: dict[str, str] | None = None
        self._room_names: dict[str, str] = {}
        self._synthetic = False
        columns = [
            (tr("Exhibit"), STRETCH),
            (tr("Questions"), 90),
            (tr("Unanswered"), 90),
            (tr("Signers"), 80),
            (say(wording.ANSWERED), 210),
            (tr("Next step"), STRETCH),
        ]
        table = self.table = Table(tr("Exhibits"), columns, lines=2, many=True)
        table.verticalHeader().setDefaultSectionSize(PICTURE_SIDE + 12)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.opened.connect(self._open)
        table.clicked.connect(self._select_room)
        table.horizontalHeader().setSectionsClickable(True)
        table.horizontalHeader().sectionClicked.connect(self._order_by_column)
        self._room = fields.Picker(tr("Room"), lambda _: self._rearrange())
        self._order = fields.Picker(tr("Order"), lambda _: self._rearrange())
        self._order.offer(ordering.orders(), ordering.OWN)
        for picker in (self._room, self._order):
            picker.setMinimumContentsLength(16)
            picker.setMinimumWidth(120)
        self._heading_rows: list[int] = []
        self.search = fields.search_field(self, tr("Search exhibits and questions"), self._search)
        self._nothing_found = w.Banner()
        w.action(table, tr("Open"), self._open)
        up = w.action(table, tr("Move up"), partial(self._move, -1), "Alt+Up")
        down = w.action(table, tr("Move down"), partial(self._move, 1), "Alt+Down")
        buttons = [
            w.icon_button("arrow-up", tr("Move up"), up.trigger),
            w.icon_button("arrow-down", tr("Move down"), down.trigger),
        ]
        self._moves: list[QAction | QWidget] = [up, down, *buttons]
        w.action(table, tr("Move to a room…"), self._move_to_room)
        w.action(table, tr("Give questions…"), self.give_questions)
        w.action(table, tr("Move to the bin"), self._delete, "Del")
        tools = w.row(
            w.button(tr("Open"), self._open, icon="pencil-outline"),
            *buttons,
            w.icon_button("door-open", tr("Move to a room…"), self._move_to_room),
            w.icon_button("trash-can-outline", tr("Move to the bin"), self._delete),
            None,
            self._room,
            self._order,
            self.search,
            gap=theme.TIGHT,
        )
        self.setLayout(w.column(tools, self._nothing_found, table))

    def show_exhibits(self, exhibits: list[Exhibit]) -> None:
        """The names show at once; figures and pictures follow."""
        project = self._project
        self._exhibits, self._contents = exhibits, None
        self._synthetic = project.settings.synthetic
        self._room_names = ordering.room_options(rooms(project))
        if self._room_names and not all(exhibit.room.main for exhibit in exhibits):
            self._room_names[""] = tr("In no room")
        options = {ordering.ALL_ROOMS: tr("All rooms")} | self._room_names
        self._room.offer(options, self._room.value if self._room.value in options else None)
        self._room.setVisible(bool(self._room_names))
        self._show_rows()
        figures = partial(overview.overviews, project)
        self._session.read(self, figures, self._show_overviews, heavy=True)
        self._session.read(self, partial(_pictures, project), self._show_pictures, "pictures")
        if self.search.text():
            self._search()

    def _show_overviews(self, found: list[Overview]) -> None:
        self._overviews = {one.exhibit.id: one for one in found}
        self._show_rows()

    def _show_pictures(self, pictures: dict[str, QImage]) -> None:
        self._pictures = pictures
        self._show_rows()

    def _search(self) -> None:
        def index(contents: dict[str, str]) -> None:
            self._contents = contents
            self._show_rows()

        if self._contents is None:
            self._contents = {}
            query = partial(catalogue.searchable_lists, self._project)
            self._session.read(self, query, index, "search", heavy=True)
        self._show_rows()

    def _show_rows(self) -> None:
        sought, contents = search_key(self.search.text()), self._contents or {}
        found = [
            exhibit
            for exhibit in self._exhibits
            if self._room.value in (ordering.ALL_ROOMS, room_key(exhibit))
            if not sought or sought in _names(exhibit) or sought in contents.get(exhibit.id, "")
        ]
        order, rows = self._order.value, []
        found = ordering.ordered(found, order, self._overviews)
        for room, group in groupby(
            found, room_key if order == ordering.BY_ROOM else lambda _: None
        ):
            within = [(one.id, self._cells(one)) for one in group]
            rows += within if room is None else [("", self._heading(room, len(within))), *within]
        self.table.set_rows(rows)
        if found and not self.table.current_key:
            self.table.select(found[0].id)
        self._fit_headings()
        for control in self._moves:
            control.setEnabled(order == ordering.OWN)
        self._nothing_found.say("" if found or not contents else tr("Nothing matches."), "neutral")

    def _heading(self, room: str, count: int) -> list[Cell]:
        name = self._room_names.get(room) or tr("In no room")
        text = f"{name} · {tr_n('{n} exhibit', '{n} exhibits', count)}"
        return [Cell(text, tint="accent"), *[Cell()] * 5]

    def _fit_headings(self) -> None:
        table, usual = self.table, self.table.verticalHeader().defaultSectionSize()
        table.clearSpans()
        for row in self._heading_rows:
            table.setRowHeight(row, usual)
        self._heading_rows = [row for row, key in enumerate(table.keys) if not key]
        for row in self._heading_rows:
            table.setRowHeight(row, HEADING_HEIGHT)
            table.setSpan(row, 0, 1, table.cells.columnCount())

    def _order_by_column(self, column: int) -> None:
        """A second click goes back to the guide's order."""
        order = ordering.OF_COLUMN[column]
        self._order.offer(ordering.orders(), ordering.OWN if order == self._order.value else order)
        self._rearrange()

    def _rearrange(self) -> None:
        """From the top, so that the selection never passes to exhibits that nobody chose."""
        self.table.selectionModel().clear()
        self._show_rows()
        self.table.scrollToTop()

    def _select_room(self, index: QModelIndex) -> None:
        if index.row() in self._heading_rows:
            self.table.select(*takewhile(bool, self.table.keys[index.row() + 1 :]))

    def _cells(self, exhibit: Exhibit) -> list[Cell]:
        picture = self._pictures.get(exhibit.id)
        name = Cell(f"{exhibit.label}\n{whereabouts(exhibit)}".strip(), picture=picture)
        found = self._overviews.get(exhibit.id)
        if found is None:
            return [name, *[Cell()] * 5]
        measured = accuracy(found)
        if self._synthetic and found.headline:
            measured += ", " + tr("synthetic")
        task, step = next_step(found)
        mark = (
            ("check-circle-outline", "success") if is_done(found) else (TASK_ICONS[task], "accent")
        )
        return [
            name,
            Cell(str(found.questions)),
            Cell(str(found.answers_missing or "–")),
            Cell(str(found.signers), tip=tr("Signers whose takes may be trained on")),
            Cell(measured, tip=tr("How often a new signer's question is answered rightly at once")),
            Cell(say(step), *mark),
        ]

    def _open(self) -> None:
        if key := self.table.current_key:
            by_name = search_key(self.search.text()) in _names(self._project.exhibits.get(key))
            self.opened.emit(key, "" if by_name else self.search.text())

    def _move(self, step: int) -> None:
        """Past those that are on show."""
        shown = set(self.table.keys)
        moved = iter(edits.moved(self.table.keys, self.table.selected_keys, step))
        order = [next(moved) if e.id in shown else e.id for e in self._exhibits]
        with self._session.reporting():
            reorder(self._project, self._project.exhibits, order)

    def give_questions(self) -> None:
        CommonQuestionsDialog(self.window(), self._session, self.table.selected_keys).ask()

    def _move_to_room(self) -> None:
        if chosen := self.table.selected_keys:
            project, name = self._project, QLineEdit()
            name.setCompleter(completer(name, [r.name.main for r in rooms(project).values()]))
            title = tr_n("Move {n} exhibit to a room", "Move {n} exhibits to a room", len(chosen))
            dialog = dialogs.Dialog(self, title, w.form((tr("Room"), name)))
            dialog.confirm(tr("Move"), lambda: move_to_room(project, chosen, name.text()))

    def _delete(self) -> None:
        if not (chosen := self.table.selected_keys):
            return
        project, name = self._project, self._project.exhibits.get(chosen[0]).label
        text = tr("“{name}” went to the bin with its takes. Undo brings it back.", name=name)
        if len(chosen) > 1:
            text = tr(
                "{count} exhibits went to the bin with their takes. Undo brings them back.",
                count=len(chosen),
            )
        with self._session.reporting():
            bin.delete(project, project.exhibits, chosen)
            self._session.notify(text, "neutral")


def _names(exhibit: Exhibit) -> str:
    return search_key(
        " ".join(
            [*exhibit.title.as_dict().values(), exhibit.code, *exhibit.room.as_dict().values()]
        )
    )


def _pictures(project: Project) -> dict[str, QImage]:
    """Once any exhibit has one, the others get a clear square, so that the names line up."""
    exhibits = project.exhibits.find()
    return {
        exhibit.id: thumbnail(
            project.path(exhibit.picture) if exhibit.picture else None, PICTURE_SIDE
        )
        for exhibit in (exhibits if any(exhibit.picture for exhibit in exhibits) else ())
    }
