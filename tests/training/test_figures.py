"""What a visitor meets, and what may count towards it."""

from dataclasses import replace
from itertools import chain

import pytest

from sgstudio.inference.answering import Answerer
from sgstudio.messages import Message
from sgstudio.training import fit_jobs
from sgstudio.training.calibration import Calibrator
from sgstudio.training.evaluation import evaluate, held_out_outcomes
from sgstudio.training.experiment import Experiment
from sgstudio.training.fitting import train
from sgstudio.training.results import Evaluation, Outcome
from tests.recognisers.puppets import VASE, identity, museum, take

BOW = identity("bow", handshapes=12)


@pytest.fixture(scope="module")
def fits(tmp_path_factory):
    return tmp_path_factory.mktemp("fits")


def outcome(name, question, first, answered=True, exhibit="vase"):
    """A take is named by its signer's letter and a number."""
    return Outcome(name, exhibit, name[0], question, (first,), answered=answered)


def result(*outcomes, questions="AB", **others):
    return Evaluation(BOW, "signer", 0, outcomes, questions={"vase": tuple(questions)}, **others)


def test_a_tested_take_gets_the_verdict_that_the_trained_model_gives(jobs, fits):
    data = museum(vase=VASE)
    asked = [take(question, "visitor") for question in VASE]
    asked += [take("WHO MAKE", "muddled", ("HOW", "OLD")), take("HOW OLD", "lost", ("X", "Y"))]
    answerer = Answerer(train(data, BOW, jobs, fits).model)
    served = [answerer.answer(example.load_track(), "vase") for example in asked]
    tested = evaluate(data, BOW, jobs, fits, test_only=asked).test_only
    assert {verdict.status for verdict in served} == {"answered", "unsure"}
    assert [(o.answered, o.ranked[0]) for o in tested] == [
        (verdict.status == "answered", verdict.candidates[0].question) for verdict in served
    ]


def test_a_signers_verdicts_owe_nothing_to_their_other_takes(jobs, fits):
    experiment = Experiment(museum(vase=VASE), BOW, jobs, fits, 0)
    scored = list(chain(*experiment.score(Message(""), experiment.folds("signer", ["vase"]))))
    # A mistake's doubt shows the calibration that it was judged with.
    first, *own = [item for item in scored if item.example.signer == "anna"]
    other = scored[-1]

    def doubts(*wrong):
        items = [replace(s, scores=-s.scores) if s in wrong else s for s in scored]
        found = {o.take: o.doubt for o in held_out_outcomes(Calibrator(items, experiment.cache))}
        return found[first.example.take], found[other.example.take]

    before, after = doubts(first, other), doubts(first, other, *own)
    assert after[0] == before[0] > 0
    assert after[1] != before[1]


def test_three_signers_are_enough_to_be_answered_in_the_test_as_on_the_server(jobs, fits):
    assert evaluate(museum([*"abc"], vase=VASE), BOW, jobs, fits).pooled.answered_rightly > 0


def test_a_take_that_copied_a_video_teaches_but_is_no_test(jobs):
    data = museum(vase=VASE)
    copied = {e.take for e in data.examples if e.signer == "dimos"} | {data.examples[0].take}
    examples = [replace(e, testable=e.take not in copied) for e in data.examples]
    evaluation = evaluate(replace(data, examples=examples), BOW, jobs, None)
    assert {o.take for o in evaluation.outcomes} == {e.take for e in examples} - copied
    for taught, _, _, tests in jobs.arguments_of(fit_jobs.fit_and_score):
        teachers = {example.signer for example in taught.examples}
        assert "dimos" in teachers and tests["vase"][0].signer not in teachers


def test_a_take_that_two_exhibits_share_counts_once():
    shared = outcome("a1", "A", "A"), outcome("a1", "A", "C", exhibit="coin")
    found = result(*shared, outcome("a2", "B", "B", answered=False))
    pooled = found.pooled
    assert (pooled.takes, pooled.top1) == (2, 0.75)
    assert (pooled.answered_rightly, pooled.answered_wrongly) == (0.25, 0.25)
    assert found.per_exhibit["coin"].answered_wrongly == 1


def test_untested_questions_lower_the_headline_and_do_not_thin_out_its_mistakes():
    outcomes = [outcome(f"{s}{q}", q, q) for s in "ab" for q in "AB"] + [outcome("b3", "B", "A")]
    headline = result(*outcomes, questions="ABCDE").headline
    assert (headline.accuracy.tested, headline.accuracy.questions) == (2, 5)
    assert (headline.rightly, headline.wrongly) == pytest.approx((4 / 5 * 2 / 5, 1 / 5))
    assert headline.weakest_rightly == pytest.approx(2 / 3 * 2 / 5)


def test_outsiders_lead_once_they_cover_the_questions_and_the_gallery_never_does():
    studio = outcome("a1", "A", "A"), outcome("a2", "B", "B")
    outside = outcome("x1", "A", "A"), outcome("x2", "B", "A", answered=False)
    assert not result(*studio, test_only=outside[:1], gallery=outside).headline.is_outside
    headline = result(*studio, test_only=outside).headline
    assert headline.is_outside and headline.rightly == 0.5


def test_a_visitors_movement_does_not_make_one_signer_measurable(jobs):
    data, shared = museum(["anna"], vase=VASE), replace(take("HOW OLD", "visitor"), testable=False)
    evaluation = evaluate(replace(data, examples=[*data.examples, shared]), BOW, jobs, None)
    assert "another signer" in str(evaluation.problems["vase"])
