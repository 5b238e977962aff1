"""What a change to one exhibit costs the others, with the default recogniser."""

import shutil
from dataclasses import replace

import pytest

from sgstudio.inference.answering import Answerer
from sgstudio.messages import Message
from sgstudio.plugin_api import TrainingSet
from sgstudio.training import calibration, fit_jobs, gloss_takes
from sgstudio.training.evaluation import evaluate
from sgstudio.training.experiment import Experiment
from sgstudio.training.fitting import train
from sgstudio.training.gloss_takes import GlossTakes
from tests.recognisers.puppets import identity, museum, signed, take

ALIGNED = identity("aligned")
VASE = museum("abc", vase=("WHO MAKE", "HOW OLD", "WHERE FIND"))
# Other people, and some of the same signs.
COIN = museum("cde", coin=("WHO BUY", "HOW FIND"))


def joined(*parts, more=()):
    exhibits = {key: ids for part in parts for key, ids in part.exhibits.items()}
    glosses = {question: tuple(question.split()) for ids in exhibits.values() for question in ids}
    return TrainingSet(exhibits, [*(e for part in parts for e in part.examples), *more], glosses)


def exported(data, jobs, cache):
    return evaluate(data, ALIGNED, jobs, cache), train(data, ALIGNED, jobs, cache).model


def fitted(jobs):
    work = jobs.arguments_of(fit_jobs.fit) + jobs.arguments_of(fit_jobs.fit_and_score)
    return {exhibit for data, *_ in work for exhibit in data.exhibits}


@pytest.fixture(scope="module")
def first(_workers, tmp_path_factory):
    cache = tmp_path_factory.mktemp("fits")
    return cache, *exported(joined(VASE), _workers, cache)


@pytest.fixture
def cache(first, tmp_path):
    return shutil.copytree(first[0], tmp_path / "fits")


def test_a_new_exhibit_neither_refits_another_nor_moves_its_figures(first, cache, jobs):
    _, measured, model = first
    again, larger = exported(joined(COIN, VASE), jobs, cache)
    assert fitted(jobs) == {"coin"}
    # One for each of its three signers, and one for visitors.
    assert len(jobs.arguments_of(calibration._fit)) == 4
    assert again.only("vase") == measured
    assert larger.calibrations["vase"] == model.calibrations["vase"]
    track = signed(("HOW", "OLD"), "visitor")
    before, after = (Answerer(one).answer(track, "vase") for one in (model, larger))
    assert after.candidates == before.candidates
    assert after.glosses.keys() - before.glosses.keys() == {"BUY"}

    jobs.sent.clear()
    more = joined(COIN, VASE, more=[take("WHO BUY", "a")])
    assert exported(more, jobs, cache)[0].only("vase") == measured
    assert fitted(jobs) == {"coin"}
    assert len(jobs.arguments_of(fit_jobs.find_signing)) == 1


def test_kept_results_give_the_same_model_as_none(first, cache, jobs):
    data = joined(VASE, more=[take("HOW OLD", "d")])
    kept, fresh = (train(data, ALIGNED, jobs, folder).model for folder in (cache, None))
    assert kept.to_bytes() == fresh.to_bytes() != first[2].to_bytes()


RING = museum("ax", ring=("WHO FIND", "WHY OLD"))


def test_a_question_of_few_signers_borrows_its_signs_but_never_the_tested_signers(cache, jobs):
    experiment = Experiment(joined(VASE, RING), ALIGNED, jobs, cache, 0)
    vase, ring = experiment.training_sets
    assert vase.examples == VASE.examples
    assert ring.examples == RING.examples + VASE.examples
    folds = experiment.folds("signer", ["ring"])
    assert [({e.signer for e in f.tests}, {e.signer for e in f.data.examples}) for f in folds] == [
        ({"a"}, {"b", "c", "x"}),
        ({"x"}, {"a", "b", "c"}),
    ]


def test_a_signer_who_leaves_is_gone_from_the_exhibits_that_borrowed_from_them(cache, jobs):
    data = joined(VASE, RING)
    Experiment(data, ALIGNED, jobs, cache, 0).fit(Message(""))
    jobs.sent.clear()
    left = replace(data, examples=[e for e in data.examples if e.signer != "b"])
    Experiment(left, ALIGNED, jobs, cache, 0).fit(Message(""))
    assert fitted(jobs) == {"vase", "ring"}
    [(glossed, *_)] = jobs.arguments_of(fit_jobs.fit_glosses)
    assert {example.signer for example in glossed.examples} == {"a", "c", "x"}


def test_a_common_sign_is_taught_by_a_few_varied_takes_that_later_ones_leave_alone(monkeypatch):
    monkeypatch.setattr(gloss_takes, "GLOSS_MODEL_TAKES", 6)
    data = museum("abcdef", vase=tuple(f"WHO {number}" for number in range(6)))
    data = replace(data, glosses=dict.fromkeys(data.exhibits["vase"], ("WHO",)))
    chosen = GlossTakes(data).for_model()
    assert (len({e.signer for e in chosen}), len({e.question for e in chosen})) == (3, 3)
    more = replace(data, examples=[*data.examples, take("WHO 4", "g")])
    assert GlossTakes(more).for_model() == chosen
