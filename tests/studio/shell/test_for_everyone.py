"""Every page, whoever wrote it: names, keys, size, colours and languages."""

import re
import shutil
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, Qt, QTranslator
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QLabel,
    QScrollArea,
    QTabBar,
)

from scripts import translations
from sgstudio.actions.sample_museum import make_sample
from sgstudio.corpus import Project
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.studio import i18n, workspace
from sgstudio.studio.ui import theme
from tests.studio.driver import name_of

MAX_TAB_STOPS = 150


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    make_sample(folder, Jobs())
    return folder


def screens(studio):
    """Show each page, and each of its tabs, in turn."""
    places = [(page, {}) for page in workspace.work_pages() | workspace.other_pages()]
    if exhibit := studio.project.exhibits.first():
        places.append(("exhibits", {"exhibit": exhibit.id}))
    for page, target in places:
        studio.go(page, **target)
        bar = next(iter(studio.all(QTabBar)), None)
        for index in range(bar.count() if bar else 1):
            if bar:
                bar.setCurrentIndex(index)
                studio.settle()
            yield f"{page}{'-one' * bool(target)}-{index}"


def reached_by_tab(studio):
    reached = []
    studio.activate()
    for _ in range(MAX_TAB_STOPS):
        studio.press("Tab")
        focused = QApplication.focusWidget()
        # Within a date, Tab steps from day to month to year.
        if focused in reached and focused is not reached[-1]:
            break
        reached.append(focused)
    return reached


@pytest.mark.parametrize("full", [False, True], ids=["empty", "full"])
@pytest.mark.parametrize(("language", "look"), [("en", "light"), ("el", "dark")])
def test_every_screen_is_named_reachable_plain_and_fits_a_small_laptop(
    studio, sample, tmp_path, full, language, look
):
    if full:
        studio.show(Project.open(shutil.copytree(sample, tmp_path / "copy")))
    studio.window.set_theme(look)
    studio.window.set_language(language)
    faults = []
    for screen in screens(studio):
        studio.screenshot(f"{screen}-{'full' if full else 'empty'}-{language}")
        faults += [(screen, "unnamed", control) for control in studio.unnamed_controls()]
        faults += [
            (screen, "may be read as markup", label.text())
            for label in studio.all(QLabel)
            if label.textFormat() != Qt.TextFormat.PlainText and label.text()
        ]
        faults += [
            (screen, "too wide", area.widget().width())
            for area in studio.all(QScrollArea)
            if area.horizontalScrollBar().maximum()
        ]
        faults += [(screen, "cut off", text) for text in studio.clipped_texts()]
        reached = reached_by_tab(studio)
        faults += [
            (screen, "out of the keyboard's reach", name_of(button))
            for button in studio.all(QAbstractButton)
            if name_of(button)
            and button.isEnabled()
            and button not in reached
            # Arrow keys move within a group; a field's own small buttons have keys of their own.
            and not (button.autoExclusive() or button.group() or button.parent() in reached)
        ]
    assert not faults, "\n".join(map(str, faults))


def test_the_window_shrinks_to_a_small_screen_at_200_percent(studio, sample, tmp_path):
    studio.show(Project.open(shutil.copytree(sample, tmp_path / "copy")))
    studio.window.resize(683, 370)
    for screen in screens(studio):
        studio.screenshot(f"{screen}-magnified")
        assert studio.window.size().toTuple() == (683, 370), screen


def test_no_page_is_wider_than_a_narrow_window_in_greek(studio, sample, tmp_path):
    studio.show(Project.open(shutil.copytree(sample, tmp_path / "copy")))
    studio.window.set_language("el")
    studio.window.resize(750, 700)
    beyond = {}
    for name in [*workspace.work_pages(), *workspace.other_pages()]:
        studio.go(name)
        studio.screenshot(f"{name}-narrow-greek")
        beyond[name] = studio.page.mapTo(studio.window, studio.page.rect().topRight()).x()
    assert max(beyond.values()) < 750, beyond


def contrast(*colours):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        red, green, blue = (p / 12.92 if p < 0.04 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


@pytest.mark.parametrize("scheme", theme.SCHEMES.values(), ids=theme.SCHEMES)
def test_text_has_enough_contrast(scheme):
    tones = ("accent", "success", "warning", "danger")
    grounds = ("window", "surface", "sidebar", "hover", "accent_soft")
    pairs = [(ink, ground) for ink in ("text", "muted", *tones) for ground in grounds]
    pairs += [(ink, f"{tone}_soft") for tone in tones for ink in (tone, "text")]
    pairs += [("on_accent", "accent"), ("on_accent", "accent_hover")]
    assert [pair for pair in pairs if contrast(*map(scheme.get, pair)) < 4.5] == []


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", translations.TRANSLATED)
@pytest.mark.parametrize("area", sorted(set(filter(None, translations.AREAS.values()))))
def test_every_sentence_is_translated_and_compiled(qapp, area, language):
    """If this fails, run scripts/translations.py."""
    file = translations.ts_file(area, language)
    known, wanted = translations.read(file), translations.sources().get(area, [])
    assert [source.key for source in wanted if source not in known] == []
    compiled = QTranslator()
    compiled.load(str(file.with_suffix(".qm")))
    for source in wanted:
        counts = (1, 2) if source.plural else (-1,)
        forms = [compiled.translate(i18n.CONTEXT, source.text, source.sense, n) for n in counts]
        assert forms == known[source]
        # A singular may spell its "one" out.
        names = placeholders(source.text)
        assert placeholders(forms[-1]) == names, source.text
        assert names - {"n"} <= placeholders(forms[0]) <= names, source.text


COMMAND_LINE = re.compile(r"(?<![\w-])--?[a-z]|\b(sgstudio|sudo|pip|True|False)\b|\bSGSTUDIO_|`")


def test_no_sentence_of_the_window_holds_a_flag_or_a_command():
    """If this fails, move that part into the message's `cli_hint`."""
    sentences = [source.text for area in translations.sources().values() for source in area]
    assert len(sentences) > 1000
    assert list(filter(COMMAND_LINE.search, sentences)) == []


def test_a_hint_reaches_the_command_line_and_never_the_window(qapp):
    error = UserError("It is shut.", cli_hint="Add --open.")
    stored = Message.from_json(error.message.to_json())
    assert str(error) == str(stored) == "It is shut. Add --open."
    assert i18n.explained(error) == i18n.say(stored) == "It is shut."
    assert i18n.say(Message("Failed. {reason}", reason=error)) == "Failed. It is shut."


def test_plurals_core_messages_and_qts_own_buttons_follow_the_language(studio):
    def takes(count):
        return i18n.tr_n("{n} new take", "{n} new takes", count)

    assert (takes(1), takes(2)) == ("1 new take", "2 new takes")
    studio.window.set_language("el")
    assert (takes(1), takes(2)) == ("1 νέα λήψη", "2 νέες λήψεις")
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text().replace("&", "") == "Ακύρωση"
    assert QCoreApplication.translate("QLineEdit", "Select All") == "Επιλογή όλων"
    with pytest.raises(UserError) as refusal:
        Project.open(studio.project.folder)
    assert re.search("[α-ω]", i18n.explained(refusal.value))
