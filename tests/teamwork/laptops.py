"""Copies of a small project, whose recordings are a few bytes."""

import shutil

import pytest

from sgstudio.actions import merging
from sgstudio.actions.consent import record_consent
from sgstudio.actions.signers import signer_named
from sgstudio.actions.takes import add_take
from sgstudio.actions.videos import set_video
from sgstudio.corpus import Project, catalogue
from sgstudio.corpus.journal import decode, encode
from sgstudio.corpus.journal.shared import SHARED
from sgstudio.corpus.records import new_id
from sgstudio.jobs import Jobs
from sgstudio.status.conflicts import conflicts


def file_for(project, content=None):
    (path := project.folder.parent / f"{new_id()}.mp4").write_text(content or new_id())
    return path


def signer(project, name):
    key = signer_named(project, name).id
    record_consent(project, key, train=True, show=True)
    return key


def record(project, answer, name="Anna Zq", content=None):
    key = signer_named(project, name).id
    return add_take(project, file_for(project, content), answer.question, key, 2)


def film(project, answer, content=None):
    key = signer_named(project, "Anna Zq").id
    return set_video(project, "answer", answer.id, file_for(project, content), key, 2)


def line(project, wording="WHO", code="E1"):
    lines = catalogue.entries(project, catalogue.find_exhibit(project, code).id)
    [found] = [entry for entry in lines if entry.question.text.main == wording]
    return found


def write(project, text, language="", wording="WHO", **values):
    answer = line(project, wording).answer
    project.answers.update(answer.id, text=answer.text.with_language(language, text), **values)


def merge(ours, theirs, **options):
    return merging.merge(ours, Jobs(), theirs.folder, **options)


def news(ours, theirs):
    return decode(encode(merging.outgoing(theirs, ours.journal.known())))


def receive(ours, theirs, entries, with_files=True):
    def fetch(file, target):
        source = theirs.path(file.name)
        return with_files and source.exists() and bool(shutil.copyfile(source, target))

    return merging.receive(ours, Jobs(), entries, fetch)


def choose(project, is_live):
    [conflict] = conflicts(project)
    merging.resolve(project, conflict, [v.is_live for v in conflict.versions].index(is_live))


def shown(project):
    """All that travels and is not in the bin."""
    tables = [getattr(project, name) for name in SHARED if name != "settings"]
    return [project.settings, *(sorted(t.find(), key=lambda row: row.id) for t in tables)]


def end_equal(one, other):
    merge(other, one)
    merge(one, other)
    return shown(one) == shown(other) and not conflicts(one) and not conflicts(other)


@pytest.fixture
def theirs(ours, tmp_path):
    with Project.open(shutil.copytree(ours.folder, tmp_path / "theirs")) as project:
        yield project
