from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit

from sgstudio.actions import questions as question_actions
from sgstudio.actions.exhibits import add_exhibit
from sgstudio.corpus import glosses, takes
from sgstudio.corpus.records import GlossMark
from sgstudio.storage import file_hash
from sgstudio.text import Text
from tests.glosses.elan_files import marks_of, video, video_take, write_eaf
from tests.studio.shell.making import drop


def keyboard(studio):
    """An open popup gets the keys first. Off screen, closing one leaves no window active."""
    QApplication.processEvents()
    if not QApplication.activePopupWidget():
        studio.activate()
        studio.wait(QApplication.focusWidget)
    return QApplication.activePopupWidget() or QApplication.focusWidget()


def keys(studio, text):
    for letter in text:
        QTest.keyClick(keyboard(studio), letter)


def press(studio, key):
    QTest.keySequence(keyboard(studio), key)


def offers():
    popup = QApplication.activePopupWidget()
    model = popup and popup.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())] if popup else []


def add_question(studio, words):
    exhibit = studio.project.exhibits.first()
    return question_actions.add_question(
        studio.project, exhibit.id, Text(f"{words}?"), words.split()
    )


def test_an_empty_page_says_how_to_begin(studio):
    studio.go("glosses")
    assert "A gloss is a written name for one sign" in studio.text()
    assert studio.unnamed_controls() == []
    studio.screenshot("glosses-empty")
    studio.click("Type glosses in Exhibits")
    assert studio.window.workspace.current == "exhibits"


def test_the_dictionary_counts_and_shows_examples(sample):
    old = glosses.examples(sample.project, "OLD")[3][0]
    sample.project.takes.update(old.id, glosses=(GlossMark("OLD", 0.9, 1.5),))
    page = sample.go("glosses")
    sample.type("Search glosses", "old")
    sample.settle()
    [counts] = [row for row in sample.rows("Dictionary") if row[0] == "OLD"]
    page.dictionary.table.select("OLD")
    sample.settle()
    assert counts[1:] == ["1", "0", "5", "5"]
    playable = page.dictionary.panel.player.transport.playable
    assert (playable.start, playable.end) == (0.9, 1.5)
    assert sample.unnamed_controls() == []
    sample.click("Next example")
    assert "Example 2 of 5" in sample.text() and "the whole take" in sample.text()
    sample.click("Previous example")
    sample.click("Open in Takes")
    assert sample.page.panel.take.id == old.id
    assert page.dictionary.panel.player.transport.playable is None
    sample.go("glosses")
    assert page.dictionary.panel.player.transport.playable


def test_renaming_and_merging_can_be_undone(sample):
    before = glosses.names(sample.project)
    table = sample.go("glosses").dictionary.table
    table.select("OLD")
    table.setFocus()

    def rename():
        sample.type("New name", "how")
        sample.click("Rename")
        assert "merge them" in sample.text()
        sample.type("New name", "<b>AGE</b>")
        sample.click("Rename")

    def merge():
        sample.find("Gloss", QLineEdit).setFocus()
        keys(sample, "how")
        press(sample, "Tab")
        press(sample, "Return")

    with sample.answering(rename):
        sample.press("F2")
    assert table.current_key == "<b>AGE</b>"
    with sample.answering(merge):
        sample.click("Merge into…")
    assert table.current_key == "HOW"
    assert set(before) - set(table.keys) == {"OLD"}
    for _ in range(2):
        sample.press("Ctrl+Z")
    sample.settle()
    assert table.keys == before


def test_glosses_complete_in_the_grid_and_for_the_answer(sample):
    answer = add_question(sample, "")
    sample.go("exhibits", exhibit=answer.exhibit, question=answer.question)
    grid = sample.find("Questions and answers", QAbstractItemView)
    grid.setFocus()
    grid.go_to(grid.keys.index(answer.id), [f.name for f in grid.fields].index("glosses"))
    sample.press("F2")
    keys(sample, "wh")
    assert len(offers()) > 1 and all("WH" in offer for offer in offers())
    second = offers()[1]
    sample.screenshot("glosses-completion")
    for key in ("Down", "Down", "Return"):
        press(sample, key)
    keys(sample, "old ol")
    assert "OLD" in offers()
    press(sample, "Return")
    sample.settle()
    assert sample.project.questions.get(answer.question).glosses == (second, "OLD", "ol")

    sample.go("exhibits", exhibit=answer.exhibit, question=answer.question)
    sample.find("The answer's glosses").setFocus()
    keys(sample, "how")
    press(sample, "Tab")
    keys(sample, "new")
    press(sample, "Return")
    assert sample.project.answers.get(answer.id).glosses == ("HOW", "new")


def test_the_recordings_that_cover_most_go_to_the_booth(sample):
    sample.go("glosses", tab="unrecorded")
    assert "Every question has takes" in sample.text()
    added = [add_question(sample, w) for w in ("WHO OLD", "HOW TALL", "TALL LID", "LID OLD", "")]
    sample.settle()
    states = [row[2] for row in sample.rows("Unrecorded questions")]
    assert states == ["Covered", "Lacks TALL", "Lacks TALL LID", "Lacks LID", "Has no glosses"]
    assert sample.rows("Record these first") == [["TALL LID?", "2"]]
    assert sample.unnamed_controls() == []
    sample.click("Send 1 question to the booth")
    queue = takes.lacking(sample.project, sample.project.signers.first().id)
    assert queue[0][1] == added[2].question
    assert not sample.find("In the booth's queue").isEnabled()


def test_elan_files_are_imported_with_the_chosen_tiers(studio, tmp_path):
    take = video_take(studio.project, tmp_path / "a.mp4")
    tiers = {"RH": [(100, 900, "HOW")], "LH": [(200, 1000, "HOW")], "Face": [(1200, 1500, "BROWS")]}
    file = write_eaf(tmp_path / "a.eaf", "a.mp4", tiers)
    studio.go("glosses")

    def choose():
        studio.wait(lambda: "1 gloss marked" in studio.text())
        listed = studio.find("Tiers that hold glosses")
        studio.wait(listed.count)
        listed.setFocus()
        listed.setCurrentRow(2)
        studio.press("Space")
        studio.wait(lambda: "2 glosses marked" in studio.text())
        assert studio.unnamed_controls() == []
        assert marks_of(studio.project, take) == []
        studio.screenshot("glosses-elan")
        studio.click("Import")

    with studio.answering(file, choose):
        studio.click("Import ELAN files…")
    assert marks_of(studio.project, take) == [("HOW", 0.1, 1.0), ("BROWS", 1.2, 1.5)]
    assert [row[0] for row in studio.rows("Dictionary")] == ["BROWS", "HOW"]


def test_dropped_elan_files_are_imported(studio, tmp_path):
    names = ["a", "b"]
    made = [video_take(studio.project, tmp_path / f"{n}.mp4", first=i) for i, n in enumerate(names)]
    tiers = {"Gloss": [(100, 900, "HOW")]}
    files = [write_eaf(tmp_path / f"{name}.eaf", f"{name}.mp4", tiers) for name in names]
    studio.go("glosses")

    def confirm():
        studio.wait(lambda: "2 glosses marked" in studio.text())
        studio.click("Import")

    with studio.answering(confirm):
        drop(studio, *files)
    assert [marks_of(studio.project, take) for take in made] == [[("HOW", 0.1, 0.9)]] * 2


def test_a_long_recording_is_cut_and_a_bad_file_is_named(studio, tmp_path):
    exhibit = add_exhibit(studio.project, "E1")
    folder = tmp_path / "session"
    video(folder / "long.mp4", 4)
    tiers = {"Spoken": [(0, 1000, "How?"), (2000, 3000, "Who?")], "Gloss": [(2200, 2800, "WHO")]}
    write_eaf(folder / "long.eaf", "long.mp4", tiers)
    (folder / "bad.eaf").write_text("<ANNOTATION_DOC")
    studio.go("glosses")

    def choose():
        studio.wait(studio.find("Tiers that hold glosses").count)
        studio.pick("Sentence tier", "Spoken")
        studio.pick("Exhibit", "E1")
        studio.type("Signer", "Ada")
        studio.click("These signers' consent to training is on file")
        studio.wait(lambda: "2 new takes" in studio.text())
        studio.click("Import")

    def read_report():
        assert "cut short" in studio.rows("Changes")[0][2]
        studio.click("Close")

    with studio.answering(folder, choose, read_report):
        studio.command("Import a folder of ELAN files…")
    cut = takes.for_learning(studio.project, exhibit.id, takes.teachers(studio.project))
    assert [marks_of(studio.project, take) for take in cut] == [[], [("WHO", 0.2, 0.8)]]


def test_the_window_asks_whose_video_to_cut_and_says_what_it_takes(studio, tmp_path):
    add_exhibit(studio.project, "E1")
    video(tmp_path / "left.mp4")
    video(tmp_path / "right.mp4", first=9)
    tiers = {"Sentence": [(0, 1000, "Who?")], "Gloss": [(200, 800, "WHO")]}
    people = {"Sentence": "Bo"}
    file = write_eaf(tmp_path / "a.eaf", "left.mp4", tiers, None, people, more=["right.mp4"])
    studio.go("glosses")

    def choose():
        studio.wait(studio.find("Tiers that hold glosses").count)
        studio.wait(lambda: studio.rows("Changes"))
        assert "which video shows Bo" in studio.rows("Changes")[0][2]
        studio.pick("Exhibit", "E1")
        studio.pick("Camera", "right.mp4")
        studio.wait(lambda: "1 new take" in studio.text())
        assert any("by Bo are cut from right.mp4" in row[2] for row in studio.rows("Changes"))
        studio.screenshot("glosses-elan-camera")
        studio.click("Import")

    with studio.answering(file, choose):
        studio.click("Import ELAN files…")
    assert [take.cut_from for take in studio.project.takes.find()] == [
        file_hash(tmp_path / "right.mp4")
    ]


def test_elan_files_and_tracks_are_exported(sample, tmp_path):
    sample.go("glosses")
    for command, suffix in (
        ("Export ELAN files…", "eaf"),
        ("Export tracks as .pose files…", "pose"),
    ):
        (folder := tmp_path / suffix).mkdir()
        with sample.answering(folder):
            sample.command(command)
        assert len(list(folder.glob(f"*.{suffix}"))) == sample.project.takes.count()
        assert f"files in {folder}" in sample.text()
