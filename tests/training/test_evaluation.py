import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from sgstudio.messages import UserError
from sgstudio.training import fit_jobs
from sgstudio.training.accuracy import Accuracy
from sgstudio.training.advice import what_to_record
from sgstudio.training.curve import Curve, signer_curve
from sgstudio.training.evaluation import evaluate
from sgstudio.training.folds import MAX_SIGNER_FOLDS, held_out_takes
from sgstudio.training.results import Evaluation, Outcome
from tests.recognisers.puppets import COIN, VASE, identity, museum, take

BOW = identity("bow", handshapes=12)


def with_takes(data, *takes):
    return replace(data, examples=[*data.examples, *takes])


def counts(accuracies):
    return {key: (a.takes, a.right, a.right_in_three) for key, a in accuracies.items()}


def test_each_take_is_answered_once_for_each_exhibit_that_asks_its_question(jobs):
    evaluation = evaluate(museum(), BOW, jobs, None)
    assert {key: value.takes for key, value in evaluation.per_exhibit.items()} == {
        "vase": 16,
        "coin": 12,
    }
    assert evaluation.top1 > 0.9
    assert all(set(o.ranked) == set(COIN) for o in evaluation.only("coin").outcomes)
    assert Evaluation.from_json(evaluation.to_json()) == evaluation


def test_nothing_of_the_tested_signer_is_learned_from(jobs):
    evaluate(museum(), BOW, jobs, None)
    folds = jobs.arguments_of(fit_jobs.fit_and_score)
    assert len(folds) == 8
    for data, _, _, tests in folds:
        [tested] = {example.signer for takes in tests.values() for example in takes}
        assert tested not in {example.signer for example in data.examples}


@pytest.mark.parametrize("split", ["signer", "random"])
def test_the_folds_hold_every_take_once_and_stay_few(split):
    examples = museum([f"signer {n}" for n in range(35)]).examples
    folds = held_out_takes(examples, split, 0)
    assert len(folds) <= MAX_SIGNER_FOLDS
    assert sorted(name for fold in folds for name in fold) == sorted(e.take for e in examples)


def test_the_random_split_works_with_one_signer_who_signed_twice(jobs):
    data = museum(vase=VASE)
    data = replace(data, examples=[replace(e, signer="anna") for e in data.examples])
    assert "another signer" in str(evaluate(data, BOW, jobs, None).problems["vase"])
    assert evaluate(data, BOW, jobs, None, "random").top1 > 0.9


def test_an_exhibit_that_cannot_be_measured_says_why_and_the_others_go_on(jobs):
    data = with_takes(museum(), take("WHY BREAK", "anna"), take("WHO WEAR", "anna"))
    data = replace(data, exhibits={**data.exhibits, "ring": ("WHY BREAK", "WHO WEAR"), "new": ()})
    evaluation = evaluate(data, BOW, jobs, None)
    assert set(evaluation.per_exhibit) == {"vase", "coin"}
    assert "another signer" in str(evaluation.problems["ring"])
    assert "Record at least 2" in str(evaluation.problems["new"])


def test_a_take_with_no_signing_is_a_miss_and_is_not_learned_from(jobs):
    still = take("WHO MAKE", "eleni", glosses=())
    evaluation = evaluate(with_takes(museum(), still), BOW, jobs, None)
    assert [outcome.take for outcome in evaluation.without_signing()] == [still.take]
    assert counts(evaluation.per_signer)["eleni"] == (1, 0, 0)
    assert all(still not in data.examples for data, *_ in jobs.arguments_of(fit_jobs.fit_and_score))


def test_test_only_signers_are_reported_apart(jobs):
    visitors = [take(question, "visitor") for question in VASE]
    evaluation = evaluate(museum(vase=VASE), BOW, jobs, None, test_only=visitors)
    assert "visitor" not in evaluation.per_signer
    assert counts(evaluation.of_test_only().per_signer) == {"visitor": (4, 4, 4)}


def test_a_take_of_another_question_looks_mislabelled(jobs):
    wrong = take("WHO MAKE", "eleni", glosses=("HOW", "OLD"))
    data = with_takes(museum([*"abcdef"], vase=VASE), wrong)
    evaluation = evaluate(data, identity("aligned"), jobs, None)
    assert [(o.take, o.ranked[0]) for o in evaluation.mislabelled()] == [(wrong.take, "HOW OLD")]
    assert set(evaluation.confused_pairs()[0].questions) == {"WHO MAKE", "HOW OLD"}
    assert evaluation.confusion()["WHO MAKE", "HOW OLD"] == 1
    assert evaluation.worst_signer_top1 == evaluation.per_signer["eleni"].top1


def test_the_interval_is_wilsons():
    assert Accuracy(100, 90, 90).interval == pytest.approx((0.8256, 0.9448), abs=1e-4)
    assert Accuracy(0, 0, 0).interval == pytest.approx((0, 1))


def test_the_curve_ends_at_the_evaluation_and_reuses_its_folds(jobs, tmp_path):
    evaluation = evaluate(museum(), BOW, jobs, tmp_path)
    jobs.sent.clear()
    curve = signer_curve(museum(), BOW, jobs, tmp_path)
    assert [point.signers for point in curve.points] == [1, 2, 3]
    ranks = replace(evaluation.pooled, right_outright=None, wrong_outright=None)
    assert curve.points[-1].accuracy == ranks
    sizes = {
        len({e.signer for e in d.examples}) for d, *_ in jobs.arguments_of(fit_jobs.fit_and_score)
    }
    assert sizes == {1, 2}
    assert Curve.from_json(curve.to_json()) == curve


def test_the_curve_asks_for_a_second_signer(jobs):
    with pytest.raises(UserError, match="another signer"):
        signer_curve(museum(["anna"]), BOW, jobs, None)


def test_advice_puts_unrecorded_then_thin_then_missed_questions_first():
    data = with_takes(museum([*"abcde"], vase=VASE), take("WHY BREAK", "a"))
    data = replace(data, exhibits={"vase": (*VASE, "WHY BREAK", "WHO WEAR")})
    outcomes = tuple(
        Outcome(e.take, "vase", e.signer, e.question, (e.question.replace("HOW OLD", "WHO MAKE"),))
        for e in data.examples[:-1]
    )
    advice = what_to_record(data, Evaluation(BOW, "signer", 0, outcomes))
    assert [item.question for item in advice] == ["WHO WEAR", "WHY BREAK", "HOW OLD"]
    assert "5 of 5" in str(advice[2].reason)


def test_the_calling_process_loads_no_plugin_and_no_heavy_library():
    script = """
import sys
from sgstudio.jobs import Jobs
from sgstudio.training import advice, curve, evaluation, fitting
from sgstudio.plugin_host.choice import Identity
from tests.recognisers.puppets import museum
with Jobs(workers=1) as jobs:
    bow = Identity("bow", 1, {"handshapes": 8, "distance": "l1"})
    assert fitting.train(museum(), bow, jobs, None).model.calibrations
    assert evaluation.evaluate(museum(), bow, jobs, None).outcomes
assert not {"torch", "sklearn", "scipy", "cv2", "sgstudio_bow"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])
