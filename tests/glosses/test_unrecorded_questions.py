"""From the command line, on real signing: three signers teach, and a fourth asks."""

import csv
import shutil
from types import SimpleNamespace

import pytest

from sgstudio.actions.consent import record_consent
from sgstudio.actions.signers import add_signer
from sgstudio.actions.videos import set_video
from sgstudio.bundle.reading import read_manifest
from sgstudio.corpus import Project, catalogue, media
from tests.projects import sgstudio, sgstudio_json, write_csv

TEACHERS, VISITOR = ("s03", "s04", "s05"), "s06"
QUESTIONS = 14


@pytest.fixture(scope="module")
def museum(real_data, tmp_path_factory):
    """The last question whose signs all occur in others has no takes."""
    folder, data = tmp_path_factory.mktemp("glosses"), real_data / "sentences"
    with (data / "questions.csv").open(encoding="utf-8") as file:
        glosses = {row["question"]: row["glosses"].split() for row in csv.DictReader(file)}
    *recorded, typed = list(glosses)[:QUESTIONS]
    assert set(glosses[typed]) <= {gloss for text in recorded for gloss in glosses[text]}

    def clip(signer, text):
        return data / signer / f"q{text[-2:]}.mp4"

    rows = [[clip(signer, text), "E", text, signer] for signer in TEACHERS for text in recorded]
    sheet = write_csv(folder / "takes.csv", [["file", "exhibit", "question", "signer"], *rows])
    project = folder / "project"
    sgstudio("new", project)
    sgstudio("import", "takes", project, sheet, "--consent", "train")
    sgstudio("track", project)
    return SimpleNamespace(
        project=project,
        clip=clip,
        glosses=glosses,
        recorded=recorded,
        typed=typed,
        elan=[row[0].with_suffix(".eaf") for row in rows],
    )


@pytest.fixture
def folder(museum, tmp_path):
    return shutil.copytree(museum.project, tmp_path / "project")


def type_questions(museum, folder, texts):
    rows = [["E", text, " ".join(museum.glosses[text]).lower()] for text in texts]
    sheet = write_csv(folder.with_name("q.csv"), [["exhibit", "question", "glosses"], *rows])
    sgstudio("import", "questions", folder, sheet)


def ask(museum, folder, *texts):
    sgstudio("export", folder, folder.with_name("guide.sgbundle"))
    clips = [museum.clip(VISITOR, text) for text in texts]
    return sgstudio_json("recognise", folder.with_name("guide.sgbundle"), "--exhibit", "E", *clips)


def test_a_question_typed_today_is_recognised_from_the_next_export(museum, folder):
    imported = sgstudio_json("import", "glosses", folder, *museum.elan)
    assert imported["added"]["annotations"] == sum(
        len(TEACHERS) * len(museum.glosses[text]) for text in museum.recorded
    )
    assert sgstudio_json("import", "glosses", folder, *museum.elan)["unchanged"] == len(museum.elan)
    type_questions(museum, folder, [museum.typed])
    [waiting] = sgstudio_json("glosses", "coverage", folder)["unrecorded"]
    assert (waiting["text"], waiting["covered"]) == (museum.typed, True)

    [result] = ask(museum, folder, museum.typed)
    assert result["candidates"][0]["text"] == museum.typed
    signed = museum.glosses[museum.typed]
    assert set(list(result["glosses"])[: len(signed)]) == set(signed)


def test_the_closest_signed_answers_are_those_that_consent_allows(museum, folder):
    sgstudio("import", "glosses", folder, *museum.elan)
    first, second = museum.recorded[:2]
    cast = {
        "predicted": (first, {"train": True, "show": True}, ()),
        "typed": (second, {"train": False, "show": True}, museum.glosses[second]),
        "not tracked": (first, {"train": False, "show": True}, ()),
        "not shown": (first, {"train": True, "show": False}, museum.glosses[first]),
    }
    with Project.open(folder) as project:
        entries = catalogue.entries(project, project.exhibits.first().id)[-len(cast) :]
        role_of = {entry.question.id: name for entry, name in zip(entries, cast, strict=True)}
        for entry, (name, (text, consent, typed)) in zip(entries, cast.items(), strict=True):
            signer = add_signer(project, name)
            record_consent(project, signer.id, **consent)
            source = museum.clip("s07", text)
            set_video(project, "answer", entry.answer.id, source, signer.id, 3.0)
            project.answers.update(entry.answer.id, glosses=tuple(typed))
    found = [
        [role_of[item["question"]] for item in result["closest"]]
        for result in ask(museum, folder, first, second)
    ]
    assert [roles[0] for roles in found] == ["predicted", "typed"]
    assert {role for roles in found for role in roles} == {"predicted", "typed"}

    # The next export remembers what was found, so it needs the video's track no more.
    bundle = folder.with_name("guide.sgbundle")
    before = read_manifest(bundle).exhibits
    with Project.open(folder) as project:
        for video in project.videos.find():
            for track in media.tracks_in(media.cache_folder(project, video)):
                track.write_bytes(b"rot")
    sgstudio("export", folder, bundle)
    assert read_manifest(bundle).exhibits == before


def test_proposed_times_are_model_labelled_and_near_the_annotated_ones(museum, folder):
    type_questions(museum, folder, museum.recorded)
    sgstudio("glosses", "propose", folder)
    with Project.open(folder) as project:
        proposed = [take.glosses for take in project.takes.find()]
    assert all(marks and all(mark.model_labelled for mark in marks) for marks in proposed)
    sgstudio("import", "glosses", folder, *museum.elan)
    with Project.open(folder) as project:
        annotated = [take.glosses for take in project.takes.find()]
    hits = [
        any(g.gloss == m.gloss and m.start <= (g.start + g.end) / 2 <= m.end for g in guesses)
        for guesses, marks in zip(proposed, annotated, strict=True)
        for m in marks
    ]
    assert sum(hits) > 0.75 * len(hits)


def test_the_dictionary_is_edited_and_exported(museum, folder, tmp_path):
    sgstudio("import", "glosses", folder, *museum.elan)
    sgstudio("glosses", "rename", folder, "eat", "FOOD")
    sgstudio("glosses", "merge", folder, "HI", "PLEASE")
    names = {gloss["name"] for gloss in sgstudio_json("glosses", "list", folder)}
    assert {"FOOD", "PLEASE"} <= names and not {"EAT", "HI"} & names
    assert "no gloss “EAT”" in sgstudio("glosses", "merge", folder, "EAT", "GO", fails=True).stderr
    sgstudio("export-glosses", folder, tmp_path / "elan")
    assert sgstudio_json("import", "glosses", folder, tmp_path / "elan")["unchanged"] == len(
        museum.elan
    )
    sgstudio("export-tracks", folder, tmp_path / "pose", "--exhibit", "E")
    assert len(list((tmp_path / "pose").glob("*.pose"))) == len(museum.elan)
