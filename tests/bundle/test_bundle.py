import json
import shutil
import sys
import zipfile
from datetime import date
from types import SimpleNamespace

import pytest
from PIL import Image

from sgstudio.actions import exhibits as exhibit_actions
from sgstudio.actions import exporting
from sgstudio.actions import signers as signer_actions
from sgstudio.actions.consent import record_consent
from sgstudio.actions.exhibits import update_exhibits
from sgstudio.actions.pictures import add_picture
from sgstudio.actions.questions import add_question
from sgstudio.actions.videos import set_video
from sgstudio.bundle.guide import Guide
from sgstudio.bundle.reading import Bundle
from sgstudio.corpus import Project
from sgstudio.inference.model import Model, Part
from sgstudio.messages import UserError
from sgstudio.plugin_api import from_array
from sgstudio.plugin_host import registry
from sgstudio.plugin_host.choice import Choice, Identity
from sgstudio.sample.signing import GeneratedSigner
from sgstudio.status import readiness
from sgstudio.text import Text
from tests.projects import add_exhibit, add_signer, every_byte, pose_file, sgstudio, sgstudio_json
from tests.zip_damage import DAMAGE, MEMORY_CAP, rewritten

BOW = Choice("bow")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory, _workers):
    scratch = tmp_path_factory.mktemp("bundle")
    with Project.create(scratch / "project") as project:
        answers = add_exhibit(project)[1]
        for number in (1, 2, 4):
            add_signer(project, scratch, number, answers, name=f"Private Person {number}")
        project.answers.update(answers[0].id, text=Text("Not approved yet"), draft=True)
        add_exhibit(project, "Unrecorded")
        (scratch / "out").mkdir()
        return exporting.export(project, _workers, scratch / "out" / "a.sgbundle", BOW).bundle


def with_manifest(bundle, target, change):
    with zipfile.ZipFile(bundle) as packed:
        manifest = json.loads(packed.read("manifest.json"))
    change(manifest)
    rewritten(bundle, target, {"manifest.json": json.dumps(manifest)})
    return target


def test_a_bundle_holds_no_name_draft_code_or_raw_track(bundle):
    with Project.open(bundle.parents[1] / "project", read_only=True) as project:
        private = [b"Private Person", b"Not approved"]
        private += [path.read_bytes()[-2000:] for path in project.folder.rglob("*.track")]
    for path, content in every_byte(bundle.parent):
        assert path.suffix in (".sgbundle", ".json", ".safetensors")
        assert not any(secret in content for secret in private), path


def takes_in(model):
    arrays = model.parts[0].arrays
    return sum(len(from_array(arrays[name])) for name in arrays if name.endswith("/questions"))


def test_a_model_holds_the_takes_of_its_exhibit_and_of_none_left_out(project, jobs, tmp_path):
    added = [add_exhibit(project, f"E{number}", ["OLD", "WHO"]) for number in range(3)]
    add_signer(project, tmp_path, 1, [answer for _, answers in added for answer in answers])
    update_exhibits(project, [added[0][0].id], left_out=True)
    with Bundle(exporting.export(project, jobs, tmp_path / "a.sgbundle").bundle) as opened:
        files = {exhibit.recognition.model for exhibit in opened.manifest.exhibits}
        models = [Model.from_bytes(opened.read(file)) for file in files]
        assert sorted(map(takes_in, models)) == [2, 2]
        track = GeneratedSigner.numbered(1).sign(["WHO"], 1)
        for code in ("E1", "E2"):
            assert Guide(opened).answer(track, code).candidates[0].question.text.main == "WHO"


def test_what_was_learned_together_is_split_into_pieces_of_a_few_exhibits(monkeypatch):
    plugin = SimpleNamespace(narrowed=lambda arrays, kept: {key: arrays[key] for key in kept})
    monkeypatch.setattr(registry, "create_recogniser", lambda choice: plugin)
    keys = [f"E{number}" for number in range(12)]
    whole = Part(dict.fromkeys(keys, ("question",)), dict.fromkeys(keys))
    pieces = Model(Identity("together", 1, {}), [whole]).only(keys[1:]).pieces()
    assert [list(piece.parts[0].arrays) for piece in pieces] == [keys[1:11], keys[11:]]


def test_an_exhibit_with_no_takes_is_exported_for_browsing_only(bundle, tmp_path):
    with Bundle(bundle) as opened:
        assert opened.exhibit("E1").recognition.accuracy.signers == 3
        assert opened.exhibit("Unrecorded").recognition is None
        assert opened.exhibit("Unrecorded").questions[0].answer.text.main == "About OLD"
    asked = pose_file(tmp_path / "q.pose", 7, "OLD")
    done = sgstudio("recognise", bundle, "--exhibit", "Unrecorded", asked, fails=True)
    assert "no recogniser yet" in done.stderr


def test_recognise_gives_a_line_for_every_file_and_needs_no_corpus_qt_or_torch(bundle, tmp_path):
    (tmp_path / "bad.mp4").write_bytes(b"")
    files = [tmp_path / "bad.mp4", pose_file(tmp_path / "q.pose", 1, "WHO"), tmp_path / "gone.mp4"]
    results = sgstudio_json("recognise", bundle, "--exhibit", "E1", *files, fails=True)
    assert [result["file"] for result in results] == list(map(str, files))
    assert [result["status"] == "error" for result in results] == [True, False, True]
    assert results[1]["candidates"][0]["text"] == "WHO"
    imports = sgstudio(
        "recognise",
        bundle,
        "--exhibit",
        "E1",
        files[1],
        prefix=["env", "PYTHONPROFILEIMPORTTIME=1"],
    ).stderr
    assert "sgstudio.bundle" in imports
    assert not any(f" {name}\n" in imports for name in ("torch", "PySide6", "sgstudio.corpus"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_hostile_bundle_is_refused_under_a_memory_cap(bundle, tmp_path, damage):
    DAMAGE[damage](bundle, bad := tmp_path / "bad.sgbundle")
    done = sgstudio("recognise", bad, "--exhibit", "E1", "x.mp4", fails=True, prefix=MEMORY_CAP)
    assert "bad.sgbundle is damaged" in done.stderr


def test_a_newer_bundle_is_refused(bundle, tmp_path):
    newer = with_manifest(
        bundle, tmp_path / "b", lambda m: m.update(format=99, exhibits="new shape")
    )
    with pytest.raises(UserError, match="newer SignGuide Studio"):
        Bundle(newer)


def test_a_model_that_answers_differently_here_fails_its_self_test(bundle, tmp_path):
    def drift(manifest):
        manifest["exhibits"][0]["recognition"]["self_test"][0] += 0.5

    with Bundle(with_manifest(bundle, tmp_path / "b", drift)) as opened:  # noqa: SIM117
        with pytest.raises(UserError, match="self-test"):
            Guide(opened).self_test()


def test_video_is_exported_only_with_its_signers_consent(project, jobs, tmp_path, real_data):
    exhibit, answers = add_exhibit(project)
    signer = signer_actions.add_signer(project, "A").id
    clip = real_data / "awkward" / "rotated-90.mp4"
    set_video(project, "answer", answers[0].id, clip, signer, 2.0)
    set_video(project, "introduction", exhibit.id, clip, None, 2.0)

    def exported(**terms):
        record_consent(project, signer, train=True, **terms)
        done = exporting.export(project, jobs, tmp_path / "a.sgbundle", BOW)
        assert any("consent to be shown" in str(note.message) for note in done.notes)
        with Bundle(done.bundle) as opened:
            assert sum(name.endswith(".mp4") for name in opened.manifest.files) <= 1
            return [
                (video.until, opened.read(video.captions[""])) for video in opened.manifest.videos()
            ]

    assert exported(show=None) == []
    assert exported(show=True, until=date(2020, 1, 1)) == []
    [(until, captions)] = exported(show=True, until=date(2999, 1, 1))
    assert until == date(2999, 1, 1)
    assert b"About OLD" in captions


def test_a_picture_is_exported_upright_and_without_its_metadata(project, jobs, tmp_path):
    facts = Image.Exif()
    facts.update({0x0112: 6, 0x013B: "The photographer"})
    Image.new("RGB", (40, 20)).save(tmp_path / "photo.jpg", exif=facts)
    exhibit_actions.add_exhibit(project, "E", picture=add_picture(project, tmp_path / "photo.jpg"))
    with Bundle(exporting.export(project, jobs, tmp_path / "a.sgbundle", BOW).bundle) as opened:
        picture = Image.open(opened.open(opened.exhibit("E").picture))
        assert (picture.size, dict(picture.getexif())) == ((20, 40), {})


def test_changes_since_the_last_bundle_are_counted(bundle, tmp_path):
    with Project.open(shutil.copytree(bundle.parents[1] / "project", tmp_path / "p")) as project:
        first = project.exhibits.find()[0].id
        project.answers.update(project.answers.find(exhibit=first)[0].id, draft=False)
        add_question(project, first, Text("New"))
        one, other = (item.change for item in readiness.plan(project).exhibits.values())
        told = ["Questions added: 1", "Questions or answers changed: 1", "Takes changed"]
        assert (list(map(str, one.differences)), other.differences) == (told, [])
        project.change_settings(colour="#224488")
        other = list(readiness.plan(project).exhibits.values())[1].change
        told = ["The museum's settings changed"]
        assert list(map(str, other.differences)) == told


def test_export_does_not_overwrite_another_kind_of_file(bundle, tmp_path):
    (sheet := tmp_path / "questions.xlsx").write_text("a year's work")
    assert (
        "already exists"
        in sgstudio("export", bundle.parents[1] / "project", sheet, fails=True).stderr
    )
    assert sheet.read_text() == "a year's work"
