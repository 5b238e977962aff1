from dataclasses import replace

import pytest

from sgstudio.actions.consent import record_consent
from sgstudio.actions.exhibits import add_exhibit
from sgstudio.actions.importing import elan_import
from sgstudio.actions.importing.elan_import import Options
from sgstudio.actions.questions import add_question
from sgstudio.actions.safekeeping import withdrawal
from sgstudio.actions.signers import add_signer
from sgstudio.text import Text
from sgstudio.video.decoding import read_frames
from tests.glosses.elan_files import marks_of, video, video_take, write_eaf
from tests.projects import consent_of
from tests.video.clips import number_of

SENTENCES = [(1000, 2600, "How old?"), (4000, 5000, "Who made it?")]
GLOSSES = [(1100, 1600, "HOW"), (1700, 2500, "OLD"), (3000, 3400, "UM"), (4200, 4900, "WHO")]
CUT = Options(exhibit="E1", may_train=True)


@pytest.fixture
def session(tmp_path):
    def write(sentences=SENTENCES, name="session", signer="Ada", first=0, **more):
        if not (tmp_path / f"{name}.mp4").exists():
            video(tmp_path / f"{name}.mp4", 6, first)
        tiers = {"Sentence": sentences, "Gloss": GLOSSES}
        file = tmp_path / f"{name}.eaf"
        return write_eaf(file, f"{name}.mp4", tiers, participants={"Sentence": signer}, **more)

    return write


def test_each_sentence_becomes_a_take_with_its_frames_and_glosses(project, jobs, session):
    expected = {
        "exhibits": 1,
        "questions": 2,
        "signers": 1,
        "takes": 2,
        "glosses": 3,
        "annotations": 3,
    }
    assert elan_import.apply(project, jobs, [session()], CUT, dry_run=True).added == expected
    assert project.takes.count() == project.exhibits.count() == 0

    report = elan_import.apply(project, jobs, [session()], CUT)
    assert (report.problems, report.added) == ([], expected)
    first, second = project.takes.find()
    shown = [number_of(frame.rgb()) for frame in read_frames(project.path(first.file))]
    assert shown == [number % 28 for number in range(25, 65)]
    assert marks_of(project, first) == [("HOW", 0.1, 0.6), ("OLD", 0.7, 1.5)]
    assert marks_of(project, second) == [("WHO", 0.2, 0.9)]
    assert project.questions.get(second.question).text.main == "Who made it?"
    assert consent_of(project, "Ada") == "given"
    assert list(project.path("cache").glob(".partial*")) == []


def test_the_time_origin_moves_the_cuts(project, jobs, session):
    elan_import.apply(project, jobs, [session(SENTENCES[:1], origin=400)], CUT)
    [take] = project.takes.find()
    assert number_of(next(read_frames(project.path(take.file))).rgb()) == 35 % 28
    assert marks_of(project, take)[0] == ("HOW", 0.1, 0.6)


def spans(project):
    return [
        (project.questions.get(take.question).text.main, take.cut_at, round(take.seconds, 2))
        for take in sorted(project.takes.find(), key=lambda take: take.cut_at)
    ]


def test_cutting_again_adds_nothing_but_the_consent(project, jobs, session):
    elan_import.apply(project, jobs, [session()], replace(CUT, may_train=False))
    assert consent_of(project, "Ada") == "unasked"
    again = elan_import.apply(project, jobs, [session()], CUT)
    assert (again.added, again.unchanged, project.takes.count()) == ({}, 2, 2)
    assert consent_of(project, "Ada") == "given"


@pytest.mark.parametrize(
    "corrected",
    [
        [(1000, 3600, "How old?"), SENTENCES[1]],
        [(1000, 2600, "How tall?"), SENTENCES[1]],
        [(1000, 1600, "How?"), (1680, 2600, "Old?"), SENTENCES[1]],
        [(1000, 5000, "How old, and by whom?")],
    ],
)
def test_a_corrected_sentence_replaces_its_take(project, jobs, session, corrected):
    elan_import.apply(project, jobs, [session()], CUT)
    before = spans(project)
    preview = elan_import.apply(project, jobs, [session(corrected)], dry_run=True)
    assert spans(project) == before
    report = elan_import.apply(project, jobs, [session(corrected)])
    assert spans(project) == [(text, a / 1000, (b - a) / 1000) for a, b, text in corrected]
    assert "changed" in [line.kind for line in report.lines]
    assert (report.problems, report.lines) == ([], preview.lines)
    assert elan_import.apply(project, jobs, [session(corrected)]).lines == []


def test_a_correction_that_cannot_be_cut_costs_no_take(project, jobs, session):
    elan_import.apply(project, jobs, [session()], CUT)
    before = spans(project)
    report = elan_import.apply(project, jobs, [session([(4000, 9000, "Who made it?")])], CUT)
    assert (len(report.problems), spans(project)) == (1, before)


@pytest.mark.parametrize("by_version_0_1", [False, True])
def test_what_was_renamed_in_the_studio_is_not_added_again(project, jobs, session, by_version_0_1):
    elan_import.apply(project, jobs, [file := session(SENTENCES[:1])], CUT)
    [take] = project.takes.find()
    project.questions.update(take.question, text=Text("What is its age?"))
    project.signers.update(take.signer, name="Ada L.")
    if by_version_0_1:
        project.takes.update(take.id, cut_text=None)
    else:
        file.touch()
    assert elan_import.apply(project, jobs, [file], CUT).added == {}
    assert spans(project) == [("What is its age?", 1.0, 1.6)]


@pytest.fixture
def dialogue(tmp_path):
    """Ada's camera counts its frames from 0, and Bo's from 9."""

    def write(*cameras):
        for first, name in zip((0, 9), cameras, strict=False):
            video(tmp_path / name, 2, first)
        tiers = {
            "Sentence S1": [(0, 1000, "Who?")],
            "Sentence S2": [(0, 1000, "Why?")],
            "GlossR S1": [(100, 500, "WHO")],
            "GlossR S2": [(200, 600, "WHY")],
        }
        people = {"Sentence S1": "Ada", "Sentence S2": "Bo"}
        return write_eaf(tmp_path / "two.eaf", cameras[0], tiers, None, people, more=cameras[1:])

    return write


def filmed(project):
    return {
        project.signers.get(take.signer).name: (
            number_of(next(read_frames(project.path(take.file))).rgb()),
            [mark.gloss for mark in take.glosses],
        )
        for take in project.takes.find()
    }


BO = replace(CUT, sentence_tier="Sentence S2")


@pytest.mark.parametrize("cameras", [("cam_S1.mp4", "cam_S2.mp4"), ("day 1 ada.mp4", "Bo.mp4")])
def test_each_signer_is_cut_from_the_video_that_names_them(project, jobs, dialogue, cameras):
    report = elan_import.apply(project, jobs, [file := dialogue(*cameras)], BO)
    assert filmed(project) == {"Bo": (9, ["WHY"])}
    assert any(
        all(part in str(line.message) for part in ("Bo", cameras[1], "Sentence S2", "GlossR S2"))
        for line in report.lines
    )
    elan_import.apply(project, jobs, [file], replace(CUT, signer="Ada"))
    assert filmed(project) == {"Bo": (9, ["WHY"]), "Ada": (0, ["WHO"])}


@pytest.mark.parametrize("cameras", [("1.mp4", "2.mp4"), ("wide.mp4",), ("cam_S1.mp4",)])
def test_a_video_that_may_be_anothers_must_be_chosen(project, jobs, dialogue, cameras):
    [problem] = elan_import.apply(project, jobs, [file := dialogue(*cameras)], BO).problems
    assert "which video shows Bo" in str(problem.message)
    assert filmed(project) == {}
    elan_import.apply(project, jobs, [file], replace(BO, camera=cameras[-1]))
    assert filmed(project) == {"Bo": (9 * (len(cameras) - 1), ["WHY"])}


def test_no_other_video_or_name_stands_in_for_the_signers(project, jobs, dialogue, session):
    file = dialogue("cam_S1.mp4", "cam_S2.mp4")
    [renamed] = elan_import.apply(project, jobs, [file], replace(BO, signer="Ada")).problems
    assert "is not Ada's" in str(renamed.message)
    file.with_name("cam_S2.mp4").unlink()
    [lost] = elan_import.apply(project, jobs, [file], BO).problems
    assert "cam_S2.mp4 was not found" in str(lost.message)
    batch = [session(SENTENCES[:1], "a", "Cy"), session(SENTENCES[:1], "b", "Di", 3)]
    [stranger] = elan_import.apply(project, jobs, batch, replace(CUT, signer="Cy")).problems
    assert "this one is of Di" in str(stranger.message)
    assert list(filmed(project)) == ["Cy"]


@pytest.mark.parametrize(
    ("tier", "mended"),
    [("Sentence S2", {"Bo": (9, ["WHY"])}), ("Sentence S1", {"Ada": (0, ["WHO"])})],
)
def test_a_take_from_the_wrong_camera_is_mended_by_importing_again(
    project, jobs, dialogue, tier, mended
):
    file = dialogue("cam_S1.mp4", "cam_S2.mp4")
    elan_import.apply(project, jobs, [file], replace(BO, camera="cam_S1"))
    assert filmed(project) == {"Bo": (0, ["WHY"])}
    elan_import.apply(project, jobs, [file], replace(CUT, sentence_tier=tier))
    assert (filmed(project), project.takes.count()) == (mended, 1)
    # What was cut first shows Ada, in the bin or out of it.
    assert project.signers.get(project.takes.where()[0].signer).name == "Ada"


def test_a_replaced_take_of_someone_who_has_withdrawn_is_reported(project, jobs, dialogue):
    file = dialogue("cam_S1.mp4", "cam_S2.mp4")
    elan_import.apply(project, jobs, [file], replace(BO, camera="cam_S1"))
    withdrawal.withdraw(project, add_signer(project, "Ada").name)
    [problem] = elan_import.apply(project, jobs, [file], BO).problems
    assert "Ada, who has withdrawn" in str(problem.message)
    assert filmed(project) == {"Bo": (9, ["WHY"])}


def test_a_recording_that_was_imported_whole_is_cut_when_asked(project, jobs, session, tmp_path):
    whole = video_take(project, tmp_path / "session.mp4")
    file = session([(0, 900, "How old?"), (1000, 1900, "Who?")])
    report = elan_import.apply(project, jobs, [file], replace(CUT, sentence_tier="sentence"))
    assert (report.added["takes"], marks_of(project, whole)) == (2, [])


def test_a_refusal_on_record_stands(project, jobs, session):
    record_consent(project, add_signer(project, "Ada").id, train=False, show=False)
    elan_import.apply(project, jobs, [session()], CUT)
    assert consent_of(project, "Ada") == "refused"


def test_known_questions_need_no_options_and_others_are_reported(project, jobs, session):
    exhibit = add_exhibit(project, "0012")
    known = add_question(project, exhibit.id, Text("how old"))
    sentences = [*SENTENCES, (5100, 5150, "How old?"), (5200, 9000, "How old?")]
    report = elan_import.apply(project, jobs, [session(sentences)])
    assert [take.question for take in project.takes.find()] == [known.question]
    causes = ["which exhibit", "a take must last", "past the end"]
    for cause, line in zip(causes, report.problems, strict=True):
        assert cause in str(line.message)
    assert str(report.problems[0].place).endswith("session.eaf at 0:04.0")


def test_a_recording_that_names_no_signer_is_refused(project, jobs, session):
    file = session(signer=None)
    assert "who signs" in str(elan_import.apply(project, jobs, [file], CUT).problems[0].message)
    assert elan_import.apply(project, jobs, [file], replace(CUT, signer="Bo")).added["takes"] == 2


def test_a_withdrawn_signer_cannot_be_cut_back_in(project, jobs, session):
    elan_import.apply(project, jobs, [session(SENTENCES[:1])], CUT)
    withdrawal.withdraw(project, "Ada")
    unseen_part = session(SENTENCES[1:])
    renamed = elan_import.apply(project, jobs, [unseen_part], replace(CUT, signer="Someone"))
    both = elan_import.apply(project, jobs, [session(name="later", first=7), unseen_part], CUT)
    assert all("withdrawn" in str(line.message) for line in [*renamed.lines, *both.lines])
    assert (len(renamed.lines), len(both.lines)) == (1, 3)
    assert project.takes.count() == project.signers.count() == 0
