"""Collecting loses nothing, doubles nothing and trusts nothing."""

import shutil
from dataclasses import replace

import msgspec
import pytest

from sgstudio.actions import collecting, inbox
from sgstudio.consent import Entry
from sgstudio.corpus import Project, takes
from sgstudio.corpus.signers import find_signer
from sgstudio.messages import UserError
from sgstudio.remote.items import Agreement, GivenConsent, open_item, sealed_item
from sgstudio.storage import file_hash
from tests.inbox.fixtures import Museum, give
from tests.projects import WORDS, consent_of


class Cut(BaseException):
    """As when the program is killed: nothing may tidy up after it."""


def cut(patch, owner, name, after, error=Cut):
    """The first call is cut short, before or after its work."""
    whole = getattr(owner, name)

    def short(*arguments):
        if after:
            whole(*arguments)
        raise error

    patch.setattr(owner, name, short)


def tampering(museum, monkeypatch, *changes):
    """Each of the server's takes in turn arrives as `change(content, video)` makes it."""
    fetch, key, waiting = museum.server.fetch, museum.project.sealing_keys.find()[0].key, [*changes]
    public = museum.server.items(museum.project.settings.id)[0].public_key

    def changed(project, item):
        content, video = open_item(sealed := fetch(project, item), key)
        if not (video and waiting):
            return sealed
        made = waiting.pop(0)(content, video)
        return made if isinstance(made, bytes) else sealed_item(*made, public)

    monkeypatch.setattr(museum.server, "fetch", changed)


def with_fields(**fields):
    return lambda content, video: (msgspec.structs.replace(content, **fields), video)


def test_takes_arrive_under_their_questions_and_count_only_once_accepted(museum):
    project = museum.project
    museum.invite("Ana", *WORDS)
    assert museum.collect().added == {"consent": 1, "take": 3}
    assert museum.on_server == [] and not project.takes.count()
    inbox.accept(project, museum.waiting)
    assert [(t.question, t.origin) for t in project.takes.find()] == [
        (answer.question, "phone") for answer in museum.answers
    ]
    assert len(takes.learnable(project)) == 3 and not museum.waiting


def test_a_collection_that_is_cut_short_anywhere_loses_and_doubles_nothing(museum):
    project, server = museum.project, museum.server
    museum.invite("Ana", *WORDS)
    for owner, name, after, on_server in (
        (server, "fetch", True, 4),
        (server, "acknowledge", False, 4),
        (collecting, "write_atomically", False, 3),
        (collecting, "write_atomically", True, 3),
        (server, "acknowledge", False, 3),
        (server, "acknowledge", True, 2),
    ):
        with pytest.MonkeyPatch.context() as patch, pytest.raises(Cut):
            cut(patch, owner, name, after)
            museum.collect()
        assert len(museum.on_server) == on_server
    museum.collect()
    items = project.inbox.where()
    assert [item.text for item in items] == WORDS and project.consent_log.count() == 2
    assert sorted(map(file_hash, project.folder.glob("takes/*/*"))) == sorted(
        item.sha256 for item in items
    )


def test_nothing_is_erased_that_the_drive_did_not_keep(museum, monkeypatch):
    museum.invite("Ana", "OLD")
    write = collecting.write_atomically
    monkeypatch.setattr(collecting, "write_atomically", lambda path, data: write(path, data[:-1]))
    with pytest.raises(UserError, match="Check the drive"):
        museum.collect()
    assert museum.on_server == ["take"] and not museum.waiting


def test_an_item_that_cannot_be_opened_stays_on_the_server_and_stops_nothing(museum, monkeypatch):
    museum.invite("Ana", *WORDS)
    museum.invite("Bo", "OLD")
    outside = with_fields(suffix="/../../../outside.mp4")
    anothers = with_fields(signer=find_signer(museum.project, "Bo").id)
    tampering(museum, monkeypatch, lambda *_: b"not sealed", outside, anothers)
    assert len(museum.collect().problems) == 3
    tampering(museum, monkeypatch, lambda *_: b"not sealed", outside, anothers)
    again = museum.collect()
    assert (again.problems, again.left_before) == ([], 3)
    assert "Still on the server: 3" in str(again.lines()[-1])
    assert museum.on_server == ["take"] * 3 and len(museum.waiting) == 1


def test_a_video_is_checked_like_any_import(museum, monkeypatch):
    project = museum.project
    museum.invite("Ana", *WORDS)
    lies = with_fields(seconds=1e9, start=5.0, end=-1.0, subject="none", exhibit="none")
    tampering(museum, monkeypatch, lambda content, video: (content, video[:900]), lies)
    museum.collect()
    broken, lying, _ = project.inbox.find()
    with pytest.raises(UserError, match="cannot be used"):
        inbox.accept(project, [broken.id])
    assert (lying.subject, lying.exhibit, lying.trim_start, lying.trim_end) == (None, None, 0, None)
    assert lying.seconds == pytest.approx(1, abs=0.1)


def test_what_is_unsealed_cannot_erase_a_signer_or_speak_for_another(museum, monkeypatch):
    museum.invite("Bo")
    museum.invite("Ana", *WORDS)
    ana, bo = (find_signer(museum.project, name).id for name in ("Ana", "Bo"))

    def saying(signer, answer, key="1"):
        answers = (Agreement(Entry(id=key, signer=signer, use="train", answer=answer), "?", ""),)
        return lambda *_: (
            GivenConsent(signer=ana, day="2030-01-01", answers=answers, video=None),
            b"",
        )

    tampering(
        museum, monkeypatch, saying(ana, "withdrawn"), saying(bo, "yes"), saying(ana, "no", "../1")
    )
    assert len(museum.collect().problems) == 3
    assert [consent_of(museum.project, name) for name in ("Ana", "Bo")] == ["given", "unasked"]


def test_a_retake_replaces_the_earlier_take_unless_it_is_rejected(museum, tmp_path):
    project, signer = museum.project, museum.invite("Ana", "OLD")

    def again():
        give(signer, "OLD", tmp_path)
        museum.collect()
        [newest] = museum.waiting
        return newest

    museum.collect()
    [first] = museum.waiting
    inbox.reject(project, [again()])
    assert museum.waiting == [first]
    inbox.accept(project, [third := again()])
    assert not museum.waiting and [take.id for take in takes.kept(project)] == [third]
    fourth = again()
    assert [take.id for take in takes.kept(project)] == [third]
    inbox.accept(project, [fourth])
    assert [take.id for take in takes.kept(project)] == [fourth]


def test_a_presenters_video_is_an_answer_only_once_accepted(museum):
    project, answer = museum.project, museum.answers[0]
    signer = museum.invite("Ana", "OLD", show=True, task="answers")
    assert signer.prompts()[0]["script"] == "About OLD"
    project.answers.update(answer.id, text=replace(answer.text, main="Edited meanwhile"))
    museum.collect()
    assert not project.videos.count()
    inbox.accept(project, museum.waiting)
    [video] = project.videos.find()
    assert (video.purpose, video.subject, video.script) == ("answer", answer.id, "About OLD")
    assert not project.takes.count()


def test_a_copy_leaves_on_the_server_what_another_copy_invited(museum, postbox, tmp_path):
    museum.invite("Ana")
    shutil.copytree(museum.project.folder, tmp_path / "laptop")
    museum.invite("Bo", "OLD")
    with Project.open(tmp_path / "laptop") as laptop:
        assert Museum(laptop, museum.jobs, postbox.address, tmp_path).collect().elsewhere == 2
    assert museum.collect().added == {"consent": 1, "take": 1}
