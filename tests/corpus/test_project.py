import shutil
import sqlite3
from contextlib import closing

import pytest

from sgstudio.actions import exhibits as exhibit_actions
from sgstudio.actions.questions import add_question
from sgstudio.corpus import Project, catalogue, migrations, pages, snapshots, soundness
from sgstudio.corpus.project import CATALOGUE
from sgstudio.messages import UserError
from sgstudio.text import Text
from tests.projects import add_exhibit, add_signer, sgstudio, sgstudio_json


def test_a_second_writer_is_told_why_while_a_reader_goes_on(project):
    add_exhibit(project)
    assert "open in another window" in sgstudio("track", project.folder, fails=True).stderr
    assert sgstudio_json("status", project.folder)["questions"] == 3


def test_a_moved_project_keeps_its_takes(project, tmp_path):
    add_signer(project, tmp_path, 1, add_exhibit(project)[1])
    moved = shutil.copytree(project.folder, tmp_path / "elsewhere")
    with Project.open(moved / CATALOGUE) as opened:
        files = [opened.path(take.file) for take in opened.takes.find()]
    assert len(files) == 3
    assert all(file.is_file() and file.is_relative_to(moved) for file in files)


@pytest.mark.parametrize("label", ["../x", "CON", "a/b", "'); DROP TABLE takes; --"])
def test_a_label_never_becomes_a_path_or_a_query(project, tmp_path, label):
    _, answers = add_exhibit(project, label, ["OLD"])
    add_signer(project, tmp_path, 1, answers, name=label)
    [take] = project.takes.find()
    assert project.path(take.file).parent == project.folder / "takes" / take.signer
    assert project.path(take.file).stem.isalnum()
    assert catalogue.find_exhibit(project, label).code == label


def test_a_newer_project_is_refused_untouched(tmp_path):
    folder = tmp_path / "project"
    Project.create(folder).close()
    with closing(sqlite3.connect(folder / CATALOGUE)) as connection:
        connection.execute(f"PRAGMA user_version = {len(migrations.STEPS) + 1}")
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    for command in ("status", "track", "check"):
        assert "newer SignGuide Studio" in sgstudio(command, folder, fails=True).stderr
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_catalogue_is_backed_up_before_a_migration(tmp_path, monkeypatch):
    with Project.create(tmp_path / "project") as project:
        add_exhibit(project)
    old = len(migrations.STEPS)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, "CREATE TABLE later (x)"])
    with Project.open(project.folder) as upgraded:
        assert upgraded.database.query("SELECT * FROM later") == []
        assert upgraded.questions.count() == 3
    [backup] = (project.folder / "backups").glob("*before-upgrade*")
    with closing(sqlite3.connect(backup)) as connection:
        assert migrations.stored_version(connection) == old


def test_a_folder_with_files_in_it_is_not_made_a_project(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert "not empty" in sgstudio("new", tmp_path, fails=True).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_failed_edit_leaves_no_part_of_itself(project):
    with pytest.raises(UserError, match="needs its text"), project.edit():
        exhibit = exhibit_actions.add_exhibit(project, "A")
        add_question(project, exhibit.id, Text(" "))
    assert project.exhibits.count() == 0
    assert not project.history.can_undo


@pytest.mark.parametrize("file", ["../secret", "/etc/passwd", "C:/secret", "takes/../../x"])
def test_a_catalogue_cannot_point_outside_its_folder(project, file):
    with pytest.raises(UserError, match="outside its folder"):
        project.path(file)


def test_opening_verifies_a_catalogue_only_if_it_differs_from_its_last_copy(tmp_path, monkeypatch):
    with Project.create(folder := tmp_path / "project") as project:
        add_exhibit(project)
    monkeypatch.setattr(soundness, "is_sound", lambda database: False)
    monkeypatch.setattr(soundness, "is_sound_beside", lambda catalogue, verified: False)
    Project.open(folder).close()
    content = (folder / CATALOGUE).read_bytes()
    (folder / CATALOGUE).write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    with pytest.raises(UserError, match="damaged"):
        Project.open(folder)


def has_dbstat():
    with closing(sqlite3.connect(":memory:")) as connection:
        return ("ENABLE_DBSTAT_VTAB",) in connection.execute("PRAGMA compile_options").fetchall()


@pytest.mark.skipif(not has_dbstat(), reason="This SQLite cannot tell whose a page is.")
def test_only_the_tables_that_differ_from_the_last_copy_are_read_in_depth(tmp_path):
    with Project.create(folder := tmp_path / "project") as project:
        exhibit = add_exhibit(project)[0]
    catalogue, [last] = folder / CATALOGUE, snapshots.newest_first(folder)
    with Project.open(folder, briefly=True) as project:
        project.exhibits.update(exhibit.id, left_out=True)
    assert pages.changed_tables(catalogue, last) == {"exhibits", "journal", "revisions"}
    assert soundness.is_sound_beside(catalogue, last)

    catalogue.write_bytes(catalogue.read_bytes().replace(b'{"": "OLD', b'["": "OLD'))
    assert "questions" in pages.changed_tables(catalogue, last)
    assert not soundness.is_sound_beside(catalogue, last)
