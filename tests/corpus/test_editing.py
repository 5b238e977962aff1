import tempfile
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sgstudio.actions import bin
from sgstudio.actions import exhibits as exhibit_actions
from sgstudio.actions import signers as signer_actions
from sgstudio.actions.consent import record_consent
from sgstudio.actions.exhibits import reorder, update_exhibits
from sgstudio.actions.questions import add_question, list_question, reword
from sgstudio.actions.videos import set_video
from sgstudio.corpus import Project, takes
from sgstudio.corpus.consent_log import consents
from sgstudio.messages import UserError
from sgstudio.status import overview
from sgstudio.status.bin_contents import bin_contents
from sgstudio.text import Text
from tests.projects import add_exhibit, add_signer


def visible(project):
    tables = (project.exhibits, project.questions, project.answers, project.signers)
    return [table.find() for table in tables]


def edit(project, action, pick, word):
    exhibits, answers = project.exhibits.find(), project.answers.find()
    if action == "exhibit" or not exhibits:
        exhibit_actions.add_exhibit(project, word)
        return
    exhibit = exhibits[pick % len(exhibits)]
    if action == "question" or not answers:
        add_question(project, exhibit.id, Text(word))
        return
    answer, deletions = answers[pick % len(answers)], bin_contents(project)
    match action:
        case "code":
            update_exhibits(project, [exhibit.id], code=word)
        case "share":
            list_question(project, exhibit.id, answer.question)
        case "reword":
            reword(project, answer.question, Text(word, {"el": word}))
        case "reorder":
            reorder(project, project.exhibits, [e.id for e in reversed(exhibits)])
        case "delete answer":
            bin.delete(project, project.answers, [answer.id])
        case "delete exhibit":
            bin.delete(project, project.exhibits, [exhibit.id])
        case "restore" if deletions:
            bin.restore(project, deletions[pick % len(deletions)].moment)


ACTIONS = "exhibit,question,code,share,reword,reorder,delete answer,delete exhibit,restore"


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sampled_from(ACTIONS.split(",")), st.integers(0, 9), st.sampled_from("abcd")),
        min_size=5,
        max_size=14,
    )
)
def test_undo_and_redo_pass_through_every_earlier_state(steps):
    with tempfile.TemporaryDirectory() as folder, Project.create(Path(folder)) as project:
        states = [visible(project)]
        for step in steps:
            with suppress(UserError):
                edit(project, *step)
            if visible(project) != states[-1]:
                states.append(visible(project))
        for state in reversed(states[:-1]):
            project.history.undo()
            assert visible(project) == state
        assert not project.history.can_undo
        for state in states[1:]:
            project.history.redo()
            assert visible(project) == state


def test_undo_never_takes_a_recording_with_it(project, tmp_path):
    _, answers = add_exhibit(project)
    add_signer(project, tmp_path, 1, answers)
    with pytest.raises(UserError, match="recordings have been added"):
        project.history.undo()
    assert project.takes.count() == 3
    assert project.signers.count() == 1


def test_a_deleted_exhibit_comes_back_with_its_takes_and_its_number(project, tmp_path):
    exhibit, answers = add_exhibit(project)
    add_signer(project, tmp_path, 1, answers)
    bin.delete(project, project.exhibits, [exhibit.id])
    assert project.takes.count() == 0
    [deletion] = bin_contents(project)
    assert (deletion.label, deletion.takes) == ("E1", 3)
    bin.restore(project, deletion.moment)
    assert project.exhibits.find() == [exhibit]
    assert len(takes.for_learning(project, exhibit.id, takes.teachers(project))) == 3


def test_emptying_the_bin_erases_files_and_retires_the_number(project, tmp_path):
    exhibit, answers = add_exhibit(project)
    add_signer(project, tmp_path, 1, answers)
    bin.delete(project, project.exhibits, [exhibit.id])
    bin.empty(project)
    assert not list(project.folder.glob("takes/*/*"))
    assert exhibit_actions.add_exhibit(project, "E1").number == exhibit.number + 1


def test_a_shared_question_is_recorded_once_and_outlives_one_exhibit(project, tmp_path):
    first, [answer] = add_exhibit(project, "A", ["OLD"])
    second = exhibit_actions.add_exhibit(project, "B")
    list_question(project, second.id, answer.question)
    assert takes.lacking(project, "nobody") == [(first.id, answer.question)]
    add_signer(project, tmp_path, 1, [answer])
    bin.delete(project, project.exhibits, [first.id])
    assert len(takes.for_learning(project, second.id, takes.teachers(project))) == 1


def test_takes_that_no_longer_hold_are_asked_for_again(project, tmp_path):
    exhibit, [answer] = add_exhibit(project, words=["OLD"])
    signer = add_signer(project, tmp_path, 1, [answer])
    reword(project, answer.question, Text("Still old"))
    assert takes.lacking(project, signer.id) == []
    reword(project, answer.question, Text("Heavy"), takes_still_hold=False)
    assert takes.lacking(project, signer.id) == [(exhibit.id, answer.question)]


def test_editing_an_answer_marks_its_video_out_of_date(project, tmp_path):
    _, [answer] = add_exhibit(project, words=["OLD"])
    (file := tmp_path / "answer.mp4").write_bytes(b"video")
    set_video(project, "answer", answer.id, file, None, 3.0)
    assert overview.overviews(project)[0].videos_outdated == 0
    project.answers.update(answer.id, text=Text("Older than we thought"))
    assert overview.overviews(project)[0].videos_outdated == 1


def test_consent_to_be_shown_is_separate_and_can_end(project):
    signer = signer_actions.add_signer(project, "A").id
    today = date.today()
    for terms, shown in [
        ({"show": None}, False),
        ({"show": True, "until": today}, True),
        ({"show": True, "until": today - timedelta(1)}, False),
    ]:
        record_consent(project, signer, **terms)
        assert consents(project).of(signer, "show").allows == shown
        assert consents(project).of(signer, "train").state == "unasked"
