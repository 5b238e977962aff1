"""Each sign language is trained, tested, exported and restricted apart."""

import pytest

from sgstudio.actions import sign_languages as actions
from sgstudio.actions.consent import record_consent
from sgstudio.actions.exporting import export
from sgstudio.actions.safekeeping.withdrawal import withdraw
from sgstudio.actions.takes import relabel
from sgstudio.bundle.guide import Guide
from sgstudio.bundle.reading import Bundle, read_manifest
from sgstudio.bundle.restrictions import permitted, require_allowed
from sgstudio.corpus import Project, glosses, marks, sign_languages
from sgstudio.corpus.signers import find_signer
from sgstudio.messages import UserError
from sgstudio.sample.signing import GeneratedSigner
from sgstudio.status import readiness
from sgstudio.status.notice import notice
from sgstudio.status.overview import overviews
from tests.projects import WORDS, pose_file, sgstudio, sgstudio_json
from tests.sign_languages.museum import INTERNATIONAL, INTERNATIONAL_SIGNS, NATIONAL, bundle_of


def other(project):
    return sign_languages.find(project, INTERNATIONAL)


def askable(project):
    """The exhibits and sign languages that a server would still recognise from the bundle."""
    left = permitted(read_manifest(bundle_of(project.folder)), notice(project))
    names = sign_languages.names(project)
    return {(one.code, names[key]) for one in left.exhibits for key in one.recognitions()}


def test_one_movement_gets_each_sign_languages_own_answer(two_folder):
    with Bundle(bundle_of(two_folder)) as bundle:
        guide, key = Guide(bundle), bundle.sign_language(INTERNATIONAL.lower())
        guide.self_test()
        for word, sign in INTERNATIONAL_SIGNS.items():
            track = GeneratedSigner.numbered(1).sign([sign], 2)
            assert guide.answer(track, "E1").candidates[0].question.text.main == sign
            assert guide.answer(track, "E1", key).candidates[0].question.text.main == word
        with pytest.raises(UserError, match="no recogniser in this sign language"):
            guide.answer(track, "E2", key)


def test_the_commands_take_a_sign_language_or_do_each(two_folder, tmp_path):
    found = sgstudio_json("evaluate", two_folder)
    [second] = found["other_sign_languages"]
    assert [(one["sign_language"], one["takes"]) for one in (found, second)] == [
        (NATIONAL, 15),
        (INTERNATIONAL, 9),
    ]
    trained = sgstudio("train", two_folder, "--sign-language", INTERNATIONAL)
    assert trained.stdout == f"Trained bow in {INTERNATIONAL} for: E1.\n"
    assert "E2" not in trained.stderr

    file = pose_file(tmp_path / "a.pose", 1, INTERNATIONAL_SIGNS[WORDS[0]], 2)
    ask = "recognise", bundle_of(two_folder), "--exhibit", "E1", file, "--sign-language"
    [result] = sgstudio_json(*ask, INTERNATIONAL)
    assert result["candidates"][0]["text"] == WORDS[0]
    assert f"It has: {NATIONAL}, {INTERNATIONAL}" in sgstudio(*ask, "Auslan", fails=True).stderr

    sgstudio("report", two_folder, tmp_path / "r.html", "--sign-language", INTERNATIONAL)
    page = (tmp_path / "r.html").read_text("utf-8")
    assert INTERNATIONAL in page and NATIONAL not in page


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("international-1", {("E1", NATIONAL), ("E2", NATIONAL)}),
        ("national-1", {("E1", INTERNATIONAL)}),
    ],
)
def test_a_withdrawal_stops_and_erases_only_its_own_languages_models(two_project, name, left):
    project, gone = two_project, find_signer(two_project, name)
    manifest = read_manifest(bundle_of(project.folder))
    record_consent(project, gone.id, train=False)
    assert askable(project) == left
    withdraw(project, name)
    with pytest.raises(UserError, match="withdrawn"):
        require_allowed(manifest, notice(project))
    [model] = project.runs.find(kind="model")
    assert model.sign_language != gone.sign_language


def test_a_take_that_was_filed_in_the_wrong_language_follows_its_signers_refusal(two_project):
    project = two_project
    take = project.takes.first(signer=find_signer(project, "national-1").id)
    owner = find_signer(project, "international-1").id
    relabel(project, take, take.question, owner)
    record_consent(project, owner, train=False)
    assert askable(project) == set()


def test_a_change_of_takes_outdates_only_its_own_language(two_project):
    project = two_project
    take = project.takes.first(signer=find_signer(project, "international-1").id)
    project.takes.update(take.id, rejected=True)
    first = overviews(project)[0]
    assert not first.is_outdated and overviews(project, None, other(project))[0].is_outdated
    change = readiness.plan(project).exhibits[first.exhibit.id].change
    assert list(map(str, change.differences)) == ["Takes changed"]


def test_a_problem_of_training_is_told_in_its_own_language(two_folder, tmp_path):
    with Project.open(two_folder) as project:
        record_consent(project, find_signer(project, "international-1").id, train=False)
    said = sgstudio("export", two_folder, tmp_path / "b.sgbundle").stderr
    [line] = [line for line in said.splitlines() if "Too few signers" in line]
    assert line.startswith(f"Exhibit E1 in {INTERNATIONAL}: ")


def test_a_questions_glosses_name_only_the_main_languages_signs(two_project):
    project, question = two_project, two_project.questions.find()[0].id
    project.questions.update(question, glosses=("AGE",))
    for take in project.takes.find(question=question):
        is_national = project.signers.get(take.signer).name.startswith("national")
        assert bool(marks.of_take(project, take)) == is_national
    assert [(one.name, one.takes) for one in glosses.dictionary(project)] == [("AGE", 3)]


def test_a_removed_language_leaves_the_bundle_and_can_come_back(two_project, jobs, tmp_path):
    project, key = two_project, other(two_project)
    actions.remove_sign_language(project, key)
    manifest = read_manifest(export(project, jobs, tmp_path / "b.sgbundle").bundle)
    taught = {project.signers.get(s).name for r in manifest.recognitions() for s in r.signers}
    assert not manifest.other_sign_languages and taught == {f"national-{n}" for n in (1, 2, 4)}
    assert actions.add_sign_language(project, INTERNATIONAL.upper()).id == key
    for name in (" ", NATIONAL.lower()):
        with pytest.raises(UserError):
            actions.add_sign_language(project, name)
