from dataclasses import replace

import pytest

from sgstudio.inference.answering import Answerer
from sgstudio.inference.retrieval import closest
from sgstudio.jobs import Jobs
from sgstudio.messages import Message
from sgstudio.plugin_api import GlossSpan, TrainingSet
from sgstudio.training.experiment import Experiment
from sgstudio.training.fit_jobs import fit_model
from tests.recognisers.puppets import SIGN_SECONDS, identity, museum, signed, take

VASE = ("WHO MAKE", "HOW OLD", "WHO USE", "HOW USE WHERE", "WHERE FIND", "FIND OLD MAKE")
NEW = ("HOW MAKE", "WHO FIND", "WHY BREAK")


def glossed(data):
    questions = [question for ids in data.exhibits.values() for question in ids]
    return replace(data, glosses={question: tuple(question.split()) for question in questions})


DATA = glossed(replace(museum(vase=VASE), exhibits={"vase": VASE + NEW, "coin": NEW}))


@pytest.fixture(scope="module")
def taught():
    def taught(data):
        return Answerer(Experiment(data, identity("aligned"), jobs, None, 0).fit(Message("")))

    with Jobs(workers=1) as jobs:
        yield taught


@pytest.fixture(scope="module")
def answerer(taught):
    return taught(DATA)


@pytest.mark.parametrize("exhibit", ["vase", "coin"])
@pytest.mark.parametrize("glosses", [("HOW", "MAKE"), ("MAKE", "HOW")], ids=" ".join)
def test_a_question_that_nobody_recorded_is_recognised_by_its_signs(answerer, exhibit, glosses):
    verdict = answerer.answer(signed(glosses, "visitor"), exhibit)
    assert verdict.candidates[0].question == "HOW MAKE"
    assert set(list(verdict.glosses)[:2]) == {"HOW", "MAKE"}
    assert all(0 <= chance <= 1 for chance in verdict.glosses.values())


def test_a_question_with_a_sign_that_nobody_recorded_is_not_ranked(answerer):
    assert answerer.model.exhibits == {"vase": VASE + NEW[:2], "coin": NEW[:2]}
    assert DATA.covered() == set(NEW[:2])


def test_a_gloss_is_found_in_a_long_signed_answer(answerer):
    found = answerer.glosses(signed(("WHO", "MAKE") * 25 + ("OLD",) + ("USE",) * 40, "visitor"))
    assert set(list(found)[:4]) == {"WHO", "MAKE", "OLD", "USE"}


def test_times_are_proposed_in_the_order_signed(answerer):
    track = signed(("USE", "HOW", "WHERE"), "visitor", rest=1)
    spans = answerer.propose_times(track, ["HOW", "USE", "WHERE"])
    assert [span.gloss for span in spans] == ["USE", "HOW", "WHERE"]
    edges = [1 + number * SIGN_SECONDS for number in range(4)]
    assert [span.start for span in spans] == pytest.approx(edges[:-1], abs=0.2)
    assert [span.end for span in spans] == pytest.approx(edges[1:], abs=0.2)


def test_no_times_are_proposed_without_signing_or_a_gloss_model(answerer):
    assert answerer.propose_times(signed((), rest=1), ["WHO"]) == []
    bow = Answerer(fit_model(DATA, identity("bow", handshapes=8), 0))
    assert bow.propose_times(signed(("WHO",)), ["WHO"]) == []
    assert bow.answer(signed(("WHO",)), "vase").glosses == {}


def test_marked_times_teach_where_glosses_that_always_come_together_divide(taught):
    spans = GlossSpan("SHORT", 0.3, 0.9), GlossSpan("LONG", 0.9, 2.7)
    takes = [replace(take("A B C D", signer), glosses=spans) for signer in "abc"]
    data = TrainingSet({"vase": ("A B C D", "E")}, [*takes, take("E", "a")])
    short, _ = taught(data).propose_times(signed(tuple("ABCD"), "visitor"), ["SHORT", "LONG"])
    assert short.end == pytest.approx(0.9, abs=0.2)


def test_content_is_found_by_its_rarer_glosses_in_any_order():
    answers = {
        "potter": ("POTTER", "MAKE", "VASE"),
        "age": {"VASE": 0.9, "OLD": 0.8, "MAKE": 0.05},
        "tomb": ("VASE", "FIND", "TOMB"),
        "unglossed": (),
    }
    found = closest({"OLD": 0.9, "HOW": 0.8, "VASE": 0.2}, answers)
    assert [key for key, _ in found] == ["age"]
    assert closest(["VASE", "MAKE", "POTTER"], answers)[0] == ("potter", pytest.approx(1))
    assert closest({}, answers) == []


def test_a_gloss_that_it_has_not_learned_gets_the_time_that_is_left(answerer):
    track = signed(("WHO", "BREAK", "OLD"), "visitor", rest=1)
    span = answerer.propose_times(track, ["WHO", "BREAK", "OLD"])[1]
    assert (span.gloss, span.start < 1.9 < span.end) == ("BREAK", True)
