import shutil

import pytest

from sgstudio.actions.consent import record_consent
from sgstudio.actions.importing import take_import
from sgstudio.actions.sign_languages import add_sign_language
from sgstudio.actions.signers import add_signer
from sgstudio.corpus import takes
from sgstudio.exchange import folders
from sgstudio.exchange.sheets import read_sheet
from sgstudio.exchange.take_listing import list_sheet
from sgstudio.jobs import Cancelled, Jobs
from tests.projects import (
    add_exhibit,
    consent_of,
    pose_file,
    sgstudio,
    sgstudio_json,
    takes_sheet,
    write_csv,
)

HEAD = ["file", "exhibit", "question", "signer"]


def load(project, jobs, sheet, **consent):
    return take_import.apply(project, jobs, list_sheet(read_sheet(sheet)), **consent)


def labels(project):
    return [
        (project.questions.get(take.question).text.main, project.signers.get(take.signer).name)
        for take in project.takes.find()
    ]


def test_importing_twice_adds_nothing_but_the_consent(project, jobs, tmp_path):
    sheet = takes_sheet(tmp_path)
    assert load(project, jobs, sheet).added == {
        "exhibits": 1,
        "questions": 3,
        "signers": 3,
        "takes": 9,
    }
    [exhibit] = project.exhibits.find()
    assert takes.for_learning(project, exhibit.id, takes.teachers(project)) == []
    again = load(project, jobs, sheet, may_train=True)
    assert (again.added, again.unchanged) == ({}, 9)
    assert len(takes.for_learning(project, exhibit.id, takes.teachers(project))) == 9
    assert {consent_of(project, s.name, "show") for s in project.signers.find()} == {"unasked"}


def test_an_import_does_not_overrule_a_refusal(project, jobs, tmp_path):
    signer = add_signer(project, "Signer-1")
    record_consent(project, signer.id, train=False, show=False)
    report = load(project, jobs, takes_sheet(tmp_path, [1]), may_train=True)
    assert consent_of(project, signer.name) == "refused"
    assert any("has refused" in str(line.message) for line in report.lines)


def test_bad_rows_and_files_are_reported_and_the_rest_goes_in(project, jobs, tmp_path):
    pose_file(tmp_path / "Day One" / "Good.pose", 1, "OLD")
    shutil.copy(tmp_path / "Day One" / "Good.pose", tmp_path / "copy.pose")
    (tmp_path / "text.mp4").write_text("not a video")
    rows = [
        ["day one\\good.POSE", "E", "Old?", "A"],
        ["gone.mp4", "E", "Old?", "A"],
        ["text.mp4", "Never made", "Old?", "A"],
        ["copy.pose", "E", "Old?", ""],
        ["copy.pose", "E", "Old?", "B"],
    ]
    report = load(project, jobs, write_csv(tmp_path / "t.csv", [HEAD, *rows]))
    said = {str(line.place): str(line.message) for line in report.lines if line.kind != "added"}
    assert said.keys() == {"Row 3", "Row 4", "Row 5", "Row 6"}
    assert "no file" in said["Row 3"]
    assert "text.mp4" in said["Row 4"]
    assert "signer" in said["Row 5"]
    assert "is a copy" in said["Row 6"]
    assert labels(project) == [("Old?", "A")]
    assert project.exhibits.count() == 1


def test_the_same_label_in_two_exhibits_is_shared_only_if_the_takes_are(project, jobs, tmp_path):
    first, other = (
        pose_file(tmp_path / "a.pose", 1, "OLD"),
        pose_file(tmp_path / "b.pose", 1, "WHO"),
    )
    rows = [[first, "A", "Q1", "s"], [other, "B", "Q1", "s"], [first, "C", "Q1", "s"]]
    load(project, jobs, write_csv(tmp_path / "t.csv", [HEAD, *rows]))
    a, b, c = (takes.of_exhibit(project, exhibit.id) for exhibit in project.exhibits.find())
    assert a == c != b


def test_a_cancelled_import_keeps_what_it_saved_and_can_be_run_again(project, jobs, tmp_path):
    sheet = takes_sheet(tmp_path)
    with Jobs(lambda _: project.takes.count() == 3 and stopping.cancel()) as stopping:  # noqa: SIM117
        with pytest.raises(Cancelled):
            load(project, stopping, sheet)
    assert project.takes.count() == 4
    assert load(project, jobs, sheet).added["takes"] == 5


def test_a_folder_is_read_by_the_pattern_that_fits_the_projects_names(project, jobs, tmp_path):
    add_exhibit(project, "day", ["Who?", "Where?"])
    folder = tmp_path / "day"
    for take, name in enumerate(["A/who-1", "A/who-2", "B/where-1", "B/._where-1", "loose"]):
        pose_file(folder / f"{name}.pose", 1, "OLD", take)
    pattern = folders.suggest_pattern(project, folder)
    assert pattern == "{signer}/{question}-{take}"
    listing = folders.list_folder(folder, pattern)
    preview = take_import.apply(project, jobs, listing, dry_run=True)
    assert project.signers.count() == project.takes.count() == 0
    assert take_import.apply(project, jobs, listing) == preview
    assert labels(project) == [("Who?", "A"), ("Who?", "A"), ("Where?", "B")]
    assert [str(line.place) for line in preview.problems] == ["loose.pose"]


def test_a_folder_whose_names_are_ambiguous_asks_for_a_pattern(tmp_path):
    pose_file(tmp_path / "day" / "A" / "who.pose", 1, "WHO")
    sgstudio("new", tmp_path / "p")
    command = "import", "takes", tmp_path / "p", tmp_path / "day"
    assert "--pattern" in sgstudio(*command, fails=True).stderr
    assert sgstudio_json(*command, "--pattern", "{signer}/{question}")["added"]["takes"] == 1


def test_a_sheet_gives_new_signers_a_sign_language_and_never_moves_anothers_takes(
    project, jobs, tmp_path
):
    project.change_settings(sign_language="National")
    other = add_sign_language(project, "International Sign").id
    cells = [
        ("Ana", ""),
        ("Ana", "International Sign"),
        ("Bo", "international sign"),
        ("Bo", ""),
        ("Cy", "Auslan"),
    ]
    rows = [
        [pose_file(tmp_path / f"{number}.pose", number, "OLD").name, "E1", "OLD", *cell]
        for number, cell in enumerate(cells, 1)
    ]
    sheet = write_csv(tmp_path / "takes.csv", [[*HEAD, "Sign language"], *rows])
    for dry_run in (True, False):
        report = load(project, jobs, sheet, dry_run=dry_run)
        moved, unknown = (str(line.message) for line in report.lines if line.kind == "problem")
        assert "Ana has takes in another" in moved and "“Auslan”" in unknown
        assert report.added["takes"] == 3
    assert {one.name: one.sign_language for one in project.signers.find()} == {
        "Ana": "",
        "Bo": other,
    }
