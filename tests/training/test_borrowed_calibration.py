from dataclasses import replace

import numpy as np
import pytest

from sgstudio.inference.answering import Answerer
from sgstudio.plugin_api import TrainingSet
from sgstudio.training import calibration
from sgstudio.training.cache import Cache
from sgstudio.training.calibration import Calibrator
from sgstudio.training.evaluation import evaluate
from sgstudio.training.experiment import Scored
from sgstudio.training.fitting import train
from tests.recognisers.puppets import VASE, identity, museum, signed, take

QUESTIONS = tuple("ABCDEFGHIJKLMNOPQRST")
BOTH = ["vase", "coin"]


def calibrate(scored, jobs, on_one_scale=()):
    return Calibrator(scored, Cache(None, jobs), on_one_scale).for_visitors()


def held_out(exhibit, signers, wrong=0):
    """Clear scores, which name the next question for each signer's first `wrong` questions."""
    rng, count = np.random.default_rng(0), len(QUESTIONS)
    return [
        Scored(
            take(question, signer),
            exhibit,
            QUESTIONS,
            rng.normal(0, 0.3, count) + 4 * np.eye(count)[place + (place < wrong)],
        )
        for signer in signers
        for place, question in enumerate(QUESTIONS)
    ]


def test_an_exhibit_of_one_signer_answers_where_the_museum_has_been_tested(jobs, monkeypatch):
    monkeypatch.setattr(calibration, "MIN_MUSEUM_TAKES", 12)
    vase, coin = museum("abc", vase=VASE), museum("a", coin=("WHOSE FACE", "WHAT BUY", "WHY BREAK"))
    data = TrainingSet({**vase.exhibits, **coin.exhibits}, [*vase.examples, *coin.examples])
    training = train(data, identity("aligned"), jobs, None)
    assert not training.problems
    known, unknown = (
        Answerer(training.model).answer(signed(glosses, "visitor"), "coin")
        for glosses in [("WHAT", "BUY"), ("SOMETHING", "ELSE")]
    )
    assert (known.status, known.candidates[0].question) == ("answered", "WHAT BUY")
    assert unknown.status == "unsure"


@pytest.mark.parametrize("begun", [False, True], ids=["one signer", "a second has just begun"])
def test_one_signers_questions_that_are_much_alike_do_not_answer_for_an_unknown_one(
    jobs, monkeypatch, tmp_path, begun
):
    monkeypatch.setattr(calibration, "MIN_MUSEUM_TAKES", 12)

    def alike(stem, length, end):
        return " ".join([*(f"{stem}{number}" for number in range(length)), end])

    twins = [alike(stem, 30, end) for stem in "AB" for end in ("THEN", "NOW")]
    single, plain = alike("C", 15, "THEN"), ("WHOSE FACE", "WHAT BUY")
    vase, coin = museum("abc", vase=VASE), museum("a", coin=(single, *twins, *plain))
    examples = [*vase.examples, *coin.examples, *(take(q, "b") for q in plain if begun)]
    data = TrainingSet({**vase.exhibits, **coin.exhibits}, examples)
    known, stray = take(single, "visitor"), take(twins[0], "visitor", alike("C", 15, "NOW").split())

    def status(model, asked):
        return Answerer(model).answer(asked.load_track(), "coin").status

    model = train(data, identity("aligned"), jobs, tmp_path).model
    assert (status(model, known), status(model, stray)) == ("answered", "unsure")
    unchecked = replace(model, calibrations={"coin": model.calibrations["vase"]})
    assert status(unchecked, stray) == "answered"
    [told] = evaluate(data, identity("aligned"), jobs, tmp_path, test_only=[stray]).test_only
    assert told.ranked and not told.answered


def test_too_small_a_test_or_scores_on_another_scale_vouch_for_nothing(jobs):
    scored = held_out("vase", "abc")
    assert set(calibrate(scored, jobs, BOTH)) == {"vase", "coin"}
    assert set(calibrate(scored[1:], jobs, BOTH)) == {"vase"}
    assert set(calibrate(scored, jobs)) == {"vase"}


def test_an_exhibit_whose_two_signers_are_confidently_mistaken_does_not_answer_so(jobs):
    def answered(wrong):
        own = held_out("coin", "de", wrong)
        found = calibrate([*held_out("vase", "abc"), *own], jobs, BOTH)["coin"]
        return [o.within(1) for item in own if (o := item.outcome(found)).answered]

    assert answered(wrong=0).count(True) > 20
    assert answered(wrong=10).count(False) <= 1


def test_an_exhibit_whose_questions_are_more_alike_than_the_museums_asks_for_more(jobs):
    def with_a_twin(item):
        own = np.eye(len(QUESTIONS))[item.place]
        return replace(item, scores=item.scores + 5 * own + 4.5 * np.roll(own, 1))

    own = [with_a_twin(item) for item in held_out("coin", "de")]
    found = calibrate([*held_out("vase", "abc"), *own], jobs, BOTH)

    def unknown_answered(lent):
        best = [lent.probabilities(np.delete(item.scores, item.place)).max() for item in own]
        return np.mean(np.array(best) >= lent.threshold)

    assert unknown_answered(found["vase"]) > 0.9
    assert unknown_answered(found["coin"]) < 0.5
    assert np.mean([item.outcome(found["coin"]).answered for item in own]) > 0.5
