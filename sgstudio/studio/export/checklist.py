"""The checklist: each check, ticked or counted, beside the things that it has found."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from sgstudio.actions import approving
from sgstudio.status.checklist import ADVISED, PRESSING, Check, Todo
from sgstudio.status.content import part_name
from sgstudio.status.readiness import Plan
from sgstudio.studio.i18n import say, tr
from sgstudio.studio.parts.languages import language_name
from sgstudio.studio.parts.todos import go_to, words
from sgstudio.studio.session import Session
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.ui.fields import Picker
from sgstudio.studio.ui.table import STRETCH, Cell, Table

ALL = ""
WIDTHS = (350, 770)
# Their sentences differ from exhibit to exhibit, and are all that there is to list.
TOLD_IN_FULL = ("few_signers", "weak", "inbox", "conflicts", "export_note")


class ChecklistTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._words = session, words()
        self._plan: Plan | None = None
        self._notes: Sequence[Todo] = ()
        self._found: dict[Check, list[Todo]] = {}
        self._shown: dict[str, Todo] = {}
        self._wanted, self._only = "", ALL
        self._exhibit = Picker(tr("Exhibit"), lambda exhibit: self.aim(exhibit=exhibit))
        self._checks = Table(tr("Checklist"), [("", STRETCH), ("", 56)], height=150)
        self._checks.moved.connect(self._show_check)
        self._title, self._effect = w.label(role="heading", wrap=True), w.label("", "muted", True)
        self._things = Table(tr("Left to do"), many=True, height=120)
        self._checks.opened.connect(lambda: self._things.setFocus())
        self._things.moved.connect(self._show_thing)
        self._things.opened.connect(self._go)
        self._detail = w.label(wrap=True)
        self._action = w.button("", self._go, icon="arrow-right")
        self._confirm = w.button("", self._confirm_selected, icon="check")
        self._things.selection_changed.connect(self._show_thing)
        heading = w.row(w.Stretched(w.column(self._title, self._effect, gap=2)), self._action)
        self._passed = w.EmptyState("check-circle-outline", "", tr("Nothing to do here."))
        listing = w.panel(
            w.column(
                heading, w.Stretched(self._things), w.row(w.Stretched(self._detail), self._confirm)
            )
        )
        self._right = w.stack(listing, self._passed)
        left = w.panel(w.column(self._exhibit, self._checks))
        self.setLayout(w.column(w.filling(w.column(w.splitter(left, self._right, WIDTHS)))))

    def display(self, plan: Plan) -> None:
        self._plan = plan
        exported = [key for key, one in plan.exhibits.items() if one.state != "left_out"]
        self._only = self._only if self._only in exported else ALL
        names = {key: plan.names.exhibit(key) for key in exported}
        self._exhibit.offer({ALL: tr("All exhibits")} | names, self._only)
        self._found = defaultdict(list)
        for todo in (*plan.todos, *self._notes):
            if self._only in (ALL, todo.exhibit):
                self._found[todo.check].append(todo)
        checks: list[Check] = [*PRESSING, *ADVISED]
        checks = ["export_note", *checks] if self._found["export_note"] else checks
        checks.sort(key=lambda check: not self._found[check])
        # Work that has just ticked a check moves on to the next, but a chosen tick stays.
        is_done = bool(self._shown) and not self._found[self._check]
        current = self._wanted or ("" if is_done else self._checks.current_key)
        self._wanted = ""
        # Or thousands of things would be listed twice.
        with QSignalBlocker(self._checks):
            self._checks.set_rows([(check, self._cells(check)) for check in checks])
            self._checks.select(current if current in checks else checks[0])
        self._show_check()

    def aim(self, check: str = "", exhibit: str = ALL) -> None:
        """Show one check, or else the first that has found something."""
        self._wanted, self._only = check or "first", exhibit
        if self._plan:
            self.display(self._plan)

    def show_notes(self, notes: Sequence[Todo]) -> None:
        self._notes = notes
        self.aim()

    @property
    def _check(self) -> Check:
        return next((check for check in self._words if check == self._checks.current_key), "draft")

    def _cells(self, check: Check) -> list[Cell]:
        title, effect, _ = self._words[check]
        if not (count := len(self._found[check])):
            return [Cell(title, "check-circle-outline", "success"), Cell("0", tint="muted")]
        if check == "video_optional":
            return [Cell(title, "plus-circle-outline", tip=effect), Cell(str(count), tint="muted")]
        look = ("alert-outline", "warning") if check in PRESSING else ("circle-outline", "accent")
        return [Cell(title, *look, effect), Cell(str(count))]

    def _show_check(self) -> None:
        check, found = self._check, self._found[self._check]
        title, effect, action = self._words[check]
        self._title.setText(title)
        self._effect.setText(effect)
        self._action.setText(w.literal(action))
        self._passed.title.setText(title)
        self._right.setCurrentIndex(0 if found else 1)
        was, self._shown = self._shown, {f"{check} {n}": todo for n, todo in enumerate(found)}
        columns = {
            heading: (width, texts)
            for heading, (width, text) in self._columns().items()
            if any(texts := [" ".join(text(todo).split()) for todo in found])
        }
        if not was.keys() & self._shown.keys() or [*columns] != self._things.cells.headings:
            self._things.set_columns([(heading, width) for heading, (width, _) in columns.items()])
        lines = zip(*(texts for _, texts in columns.values()), strict=True)
        rows = [(key, list(map(Cell, line))) for key, line in zip(self._shown, lines, strict=False)]
        self._things.set_rows(rows, select_first=True)
        self._show_thing()

    def _columns(self) -> dict[str, tuple[int, Callable[[Todo], str]]]:
        """Each one's width and text. Only those that say something are shown."""
        assert self._plan
        names, signed = self._plan.names, self._plan.sign_languages

        def language(todo: Todo) -> str:
            if todo.item and todo.item.language:
                return language_name(todo.item.language)
            return (
                ""
                if todo.sign_language is None or len(signed) < 2
                else signed.get(todo.sign_language, "")
            )

        def part(todo: Todo) -> str:
            is_plain = todo.check in ("unwritten", "draft", "video_missing")
            return say(part_name(todo.item.part)) if todo.item and not is_plain else ""

        return {
            tr("Exhibit"): (
                STRETCH,
                lambda t: names.exhibits.get(t.exhibit, tr("The whole guide")),
            ),
            tr("Question"): (STRETCH, lambda t: names.questions.get(t.question, "")),
            tr("Part"): (124, part),
            tr("Language"): (170, language),
            tr("Signer"): (140, lambda t: names.signers.get(t.signer, "")),
            tr("Notes"): (STRETCH, lambda t: say(t.message) if t.check in TOLD_IN_FULL else ""),
        }

    def _show_thing(self) -> None:
        todo = self._shown.get(self._things.current_key)
        # A step's sentence is about all of an exhibit's things together.
        is_own = todo and (todo.item or not (todo.question or todo.signer))
        self._detail.setText(say(todo.message) if todo and is_own else "")
        # A video is signed off only in its review, where it is watched.
        self._confirm.setVisible(self._check in (*approving.OUTDATED, "draft"))
        count = len(self._things.selected_keys)
        self._confirm.setEnabled(bool(count))
        approve = tr("Approve the selected ({count})", count=count)
        still = tr("The selected still hold ({count})", count=count)
        self._confirm.setText(approve if self._check == "draft" else still)

    def _confirm_selected(self) -> None:
        items = [item for key in self._things.selected_keys if (item := self._shown[key].item)]
        # Other things will move into these rows.
        self._things.clearSelection()
        with self._session.reporting():
            approving.confirm(self._session.project, items)

    def _go(self) -> None:
        todos, row = list(self._shown.values()), self._things.currentIndex().row()
        if todos and row >= 0:
            go_to(self, self._session, todos[row:] + todos[:row])
