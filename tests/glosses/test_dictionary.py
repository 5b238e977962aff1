import pytest

from sgstudio.actions import bin
from sgstudio.actions import exhibits as exhibit_actions
from sgstudio.actions import signers as signer_actions
from sgstudio.actions.consent import record_consent
from sgstudio.actions.dataset import gather
from sgstudio.actions.glosses import merge_glosses, rename_gloss
from sgstudio.actions.questions import add_question
from sgstudio.corpus import glosses, marks, runs, signers
from sgstudio.corpus.glosses import Gloss
from sgstudio.corpus.records import GlossMark, Take
from sgstudio.messages import UserError
from sgstudio.plugin_api import GlossSpan
from sgstudio.status import gloss_coverage
from sgstudio.status.next_steps import next_step
from sgstudio.status.overview import overviews
from sgstudio.text import Text
from tests.projects import add_exhibit, add_signer


@pytest.fixture
def ask(project):
    exhibit = exhibit_actions.add_exhibit(project, "E1")

    def add(words, *recorded_by, marked=()):
        answer = add_question(
            project, exhibit.id, Text(words or "?"), words.split(), text=Text("So.")
        )
        for name in recorded_by:
            signer = signers.named(project, name) or signer_actions.add_signer(project, name)
            record_consent(project, signer.id, train=True, show=None)
            fields = {"question": answer.question, "signer": signer.id, "glosses": marked}
            project.takes.add(Take(file="x.pose", sha256="", seconds=2, **fields))
        return answer

    return add


def test_a_take_counts_by_its_own_glosses_or_else_its_questions(project, ask):
    ask("HOW OLD", "Ada", "Bo")
    ask("OLD WHO", "Ada", marked=(GlossMark("WHO", 0, 1), GlossMark("WHO", 1, 2)))
    project.answers.update(ask("WHERE").id, glosses=("HERE", "OLD"))
    assert glosses.dictionary(project) == [
        Gloss("HERE", 0, 1, 0, 0),
        Gloss("HOW", 1, 0, 2, 2),
        Gloss("OLD", 2, 1, 2, 2),
        Gloss("WHERE", 1, 0, 0, 0),
        Gloss("WHO", 1, 0, 1, 1),
    ]


def test_examples_that_a_person_marked_come_first(project, ask):
    proposed, marked = GlossMark("OLD", 0, 1, True), GlossMark("OLD", 1, 2)
    ask("OLD", "Ada")
    ask("OLD A", "Ada", marked=(proposed,))
    ask("OLD B", "Ada", marked=(marked,))
    assert [mark for _, mark in glosses.examples(project, "OLD")] == [
        marked,
        proposed,
        GlossMark("OLD"),
    ]


def test_a_rename_reaches_everything_and_is_one_step_of_undo(project, ask):
    answer = ask("HOW OLD", "Ada", marked=(GlossMark("OLD", 0, 1, True),))
    project.answers.update(answer.id, glosses=("OLD",))
    binned = ask("OLD WHO")
    bin.delete(project, project.answers, [binned.id])
    assert rename_gloss(project, "OLD", " how  old ") == "how-old"
    assert glosses.names(project) == ["HOW", "how-old"]
    assert project.takes.first().glosses == (GlossMark("how-old", 0, 1, True),)
    assert project.questions.get(binned.question).glosses == ("how-old", "WHO")
    project.history.undo()
    assert glosses.names(project) == ["HOW", "OLD"]


def test_a_rename_never_merges_by_accident(project, ask):
    ask("HOW OLD")
    for name, cause in (("how", "merge them"), ("HOW", "merge them"), (" ", "needs a name")):
        with pytest.raises(UserError, match=cause):
            rename_gloss(project, "OLD", name)
    assert rename_gloss(project, "OLD", "old") == "old"
    merge_glosses(project, "old", "HOW")
    assert glosses.names(project) == ["HOW"]


def test_typed_glosses_take_the_dictionarys_spelling(project, ask):
    ask("HOW ΠΟΥ")
    assert glosses.typed(project, " how\tπου  New new") == ("HOW", "ΠΟΥ", "New", "New")


def test_a_question_is_covered_by_takes_that_may_be_learned_from(project, ask):
    ask("HOW OLD", "Ada")
    ask("WHO MAKE", "Bo")
    waiting = ask("WHO OLD").question
    ask("WHO PAINT")
    ask("")
    assert [item.missing for item in gloss_coverage.unrecorded(project)] == [(), ("PAINT",), ()]
    assert gloss_coverage.covered(project) == {waiting}
    teacher = signers.named(project, "Bo").id
    project.signers.update(teacher, test_only=True)
    assert gloss_coverage.covered(project) == set()
    project.history.undo()
    record_consent(project, teacher, train=False)
    assert gloss_coverage.covered(project) == set()


def test_the_next_step_does_not_ask_for_covered_questions(project, ask):
    for words in ("HOW OLD", "WHO MAKE"):
        ask(words, "Ada", "Bo", "Cy")
    ask("WHO OLD")
    assert next_step(*overviews(project))[0] == "train"
    ask("WHO PAINT")
    assert "no takes (1)" in str(next_step(*overviews(project))[1])


def test_the_recordings_that_cover_most_come_first(project, ask):
    ask("HOW OLD", "Ada")
    for words in ("HOW TALL", "WHO OLD", "HOW MAKE", "WHO MAKE", "MAKE OLD", "TALL WHO"):
        ask(words)
    found = gloss_coverage.suggestions(gloss_coverage.unrecorded(project))
    assert [(s.question.text.main, [q.text.main for q in s.covers]) for s in found] == [
        ("WHO MAKE", ["WHO OLD", "HOW MAKE", "MAKE OLD"]),
        ("HOW TALL", ["TALL WHO"]),
    ]


def test_proposals_never_replace_a_persons_times():
    mine = GlossMark("A", 1.0, 1.5)
    proposed = [GlossMark(g, at, at + 0.4, True) for g, at in (("B", 0.0), ("A", 0.5), ("A", 1.1))]
    filled = marks.with_proposals([GlossMark("A"), mine, GlossMark("B", 1.6, 2.0, True)], proposed)
    assert filled == (proposed[0], proposed[1], mine)


def test_proposed_times_neither_teach_the_model_nor_outdate_it(project, jobs, tmp_path):
    _, answers = add_exhibit(project, words=["OLD"])
    add_signer(project, tmp_path, 1, answers)
    take, before = project.takes.first(), runs.fingerprints(project)
    proposed = GlossMark("HOW", 0, 0.5, True), GlossMark("OLD", 0.5, 1, True)
    project.takes.update(take.id, glosses=proposed)
    assert runs.fingerprints(project) == before
    assert gather(project, jobs).data.examples[0].glosses == ()
    project.takes.update(take.id, glosses=(marks.accepted(proposed[0]), proposed[1]))
    assert runs.fingerprints(project) != before
    spans = gather(project, jobs).data.examples[0].glosses
    assert spans == (GlossSpan("HOW", 0, 0.5), GlossSpan("OLD"))
