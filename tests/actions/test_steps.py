import dataclasses

import pytest

from benchmarks.corpora import generate
from sgstudio.actions import exporting, sample_museum, training
from sgstudio.actions.dataset import gather
from sgstudio.actions.exhibits import reorder
from sgstudio.actions.projects import choose_recogniser
from sgstudio.actions.questions import add_question
from sgstudio.actions.takes import add_take, trim_take
from sgstudio.actions.tracking import track_takes
from sgstudio.bundle.guide import Guide
from sgstudio.bundle.reading import Bundle
from sgstudio.corpus import media, runs
from sgstudio.jobs import Cancelled, Jobs
from sgstudio.plugin_api import LEFT_HAND, RIGHT_HAND
from sgstudio.plugin_host.choice import Choice
from sgstudio.sample.signing import GeneratedSigner
from sgstudio.status import overview
from sgstudio.status.evaluations import load_evaluation
from sgstudio.text import Text
from sgstudio.tracking.pose_files import write_pose
from tests.projects import add_exhibit, add_signer, pose_file, sgstudio, sgstudio_json, takes_sheet

BOW = Choice("bow")


@pytest.fixture
def answers(project, tmp_path):
    listed = add_exhibit(project)[1]
    for number in (1, 2, 4):
        add_signer(project, tmp_path, number, listed)
    return listed


def test_cancelled_tracking_goes_on_where_it_stopped(project, jobs, answers):
    def stop_when_some_are_done(_):
        if any(project.folder.rglob("*.track")):
            stopping.cancel()

    with Jobs(stop_when_some_are_done, workers=1) as stopping, pytest.raises(Cancelled):
        track_takes(project, stopping)
    resumed = track_takes(project, jobs)
    assert resumed.cached > 0
    assert resumed.cached + resumed.fresh == 9
    assert track_takes(project, jobs).fresh == 0


def test_a_bad_take_is_marked_and_the_others_go_on(project, jobs, answers):
    project.path(project.takes.find()[0].file).write_bytes(b"rot")
    dataset = gather(project, jobs)
    assert len(dataset.data.examples) == 8
    assert [bool(take.problem) for take in project.takes.find()] == [True] + [False] * 8


def test_a_result_is_reused_until_what_it_was_made_from_changes(project, jobs, answers):
    def evaluated():
        return training.evaluate(project, jobs, gather(project, jobs), BOW)

    choose_recogniser(project, BOW)
    first = evaluated()
    project.answers.update(answers[0].id, text=Text("A better answer"))
    reorder(project, project.answers, [answer.id for answer in reversed(answers)])
    assert not runs.is_outdated(first, runs.fingerprints(project))
    assert evaluated().id == first.id
    trim_take(project, project.takes.find()[0], 0.1, None)
    assert overview.overviews(project)[0].is_outdated
    assert evaluated().id != first.id
    assert project.runs.count() == 2


@pytest.fixture
def exported(project, jobs, answers, tmp_path):
    """Exports two exhibits and an empty one, and gives them as the bundle has them."""
    choose_recogniser(project, BOW)
    second = add_exhibit(project, "E2", ["BIG", "SMALL"])[1]
    for signer in project.signers.find()[:2]:
        for answer, word in zip(second, ["BIG", "SMALL"], strict=True):
            file = pose_file(tmp_path / f"{signer.id}{word}.pose", int(signer.name[-1]), word)
            add_take(project, file, answer.question, signer.id, 1.5)
    add_exhibit(project, "Empty", ["HEAVY", "LIGHT"])

    def export():
        with Bundle(exporting.export(project, jobs, tmp_path / "a.sgbundle").bundle) as bundle:
            Guide(bundle).self_test()
            return bundle.manifest.exhibits

    return export


def test_an_export_after_a_change_of_text_reads_no_take_and_no_model(
    project, answers, exported, monkeypatch
):
    before = exported()
    assert before[0].recognition.accuracy.takes == 9
    project.answers.update(answers[0].id, text=Text("A better answer"))
    for run in project.runs.find():
        project.path(run.file).write_bytes(b"")
    monkeypatch.setattr(exporting, "gather", None)
    after = exported()
    assert after[0].questions[0].answer.text.main == "A better answer"
    assert [e.recognition for e in after] == [e.recognition for e in before]
    assert [bool(copy.summary) for copy in project.copies.find(kind="bundle")] == [False, True]


def test_kept_pieces_are_replaced_one_by_one_and_mended_when_damaged(project, exported):
    def kept():
        files = media.fits_folder(project).glob("pieces/*.safetensors")
        return {file: file.stat().st_mtime_ns for file in files}

    before, files = exported(), kept()
    question = before[1].questions[0].id
    trim_take(project, project.takes.first(question=question), 0.2, None)
    after = exported()
    assert after[0].recognition == before[0].recognition
    assert after[1].recognition.model != before[1].recognition.model
    assert (len(kept()), len(kept().items() & files.items())) == (2, 1)
    for file in kept():
        file.write_bytes(b"rot")
        assert exported() == after


def test_a_test_only_signer_is_reported_apart_and_never_learned_from(project, jobs, answers):
    apart = project.signers.update(project.signers.find()[0].id, test_only=True)
    dataset = gather(project, jobs)
    assert apart.id not in {example.signer for example in dataset.data.examples}
    result = load_evaluation(project, training.evaluate(project, jobs, dataset, BOW))
    assert list(result.of_test_only().per_signer) == [apart.id]
    assert apart.id not in result.per_signer


def test_what_is_lacking_is_said_and_the_other_exhibits_still_train(project, answers, tmp_path):
    add_question(project, answers[0].exhibit, Text("Never recorded?"))
    add_signer(project, tmp_path, 7, add_exhibit(project, "Lonely", ["BIG", "SMALL"])[1])
    add_exhibit(project, "Empty", ["HEAVY", "LIGHT"])
    track = GeneratedSigner.numbered(1).sign(["OLD"], 5)
    seen = track.seen.copy()
    seen[:, LEFT_HAND] = seen[:, RIGHT_HAND] = False
    write_pose(dataclasses.replace(track, seen=seen), handless := tmp_path / "handless.pose")
    add_take(project, handless, answers[0].question, project.signers.find()[0].id, 1.5)
    project.close()
    said = sgstudio("export", project.folder, tmp_path / "a.sgbundle", "--recogniser", "bow")
    assert "“OLD” by signer-1: " in said.stderr
    assert "Exhibit Lonely: Too few signers" in said.stderr
    assert "Exhibit Empty: This exhibit has too few takes" in said.stderr
    assert "Never recorded?" in said.stderr
    assert "browsing only" in said.stdout
    result = sgstudio_json("evaluate", project.folder, "--recogniser", "bow")
    assert [exhibit["takes"] for exhibit in result["exhibits"]] == [10, 0, 0]
    assert "another signer" in result["exhibits"][1]["message"]


def test_without_consent_evaluating_says_what_to_do(tmp_path):
    sgstudio("new", tmp_path / "p")
    sgstudio("import", "takes", tmp_path / "p", takes_sheet(tmp_path))
    assert "--consent train" in sgstudio("evaluate", tmp_path / "p", fails=True).stderr


def test_the_generator_makes_a_corpus_of_any_size_and_labels_it(tmp_path):
    generate(tmp_path / "p", Jobs(), exhibits=3, questions=10, signer_count=4)
    status = sgstudio_json("status", tmp_path / "p")
    assert [status[key] for key in ("exhibits", "questions", "signers", "takes")] == [3, 10, 4, 40]
    assert "Synthetic" in sgstudio("evaluate", tmp_path / "p", "--recogniser", "bow").stdout


def test_the_samples_signers_differ_in_build_speed_and_hand():
    cast = [GeneratedSigner.numbered(n) for n in range(1, sample_museum.SAMPLE_SIGNERS + 1)]
    assert {signer.left_handed for signer in cast} == {True, False}
    assert len({len(signer.sign(["A", "B"])) for signer in cast}) > 2
    assert len({signer.shoulder_pixels for signer in cast}) == len(cast)
