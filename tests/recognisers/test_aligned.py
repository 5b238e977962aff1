import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from sgstudio.features.motion import motion_of
from sgstudio.inference.answering import Answerer
from sgstudio.inference.model import Model
from sgstudio.plugin_api import LEFT_HAND, RIGHT_HAND
from sgstudio.training.fit_jobs import fit_model
from sgstudio_aligned.exhibit import RULES
from tests.recognisers.puppets import VASE, identity, museum, signed

QUESTIONS = (*VASE, "WHY BREAK", "WHOSE FACE", "WHAT BUY", "WHO MAKE OLD USE FIND BUY")
FORMATS = Path(__file__).parents[1] / "formats"
ALONE = museum(vase=QUESTIONS)


@cache
def answerer():
    return Answerer(fit_model(ALONE, identity("aligned"), 0))


def with_hand_at(track, hand, wrist, places, frames=slice(None)):
    """`places` are in shoulder widths from between the shoulders."""
    points = track.points.copy()
    left, right = points[0, 11:13, :2]
    shift = (left + right) / 2 + np.multiply(places, left[0] - right[0]) - points[frames, wrist, :2]
    points[frames, hand, :2] += shift[:, None]
    points[frames, wrist, :2] += shift
    return replace(track, points=points)


def scratch():
    track = signed(("WHY", "WHY", "WHY"), "visitor")
    frames = (track.times > 0.31) & (track.times < 2.09)
    sway = 0.04 * np.sin(20 * track.times[frames])[:, None]
    return with_hand_at(track, RIGHT_HAND, 16, np.array([-0.3, -0.7]) + sway, frames)


@pytest.mark.parametrize(
    ("track", "is_doubted"),
    [
        pytest.param(signed(("WHO", "MAKE"), "visitor"), False, id="a question"),
        pytest.param(signed(("WHO", "MAKE", "OLD"), "visitor"), True, id="half of a longer one"),
        pytest.param(scratch(), True, id="a scratch"),
    ],
)
def test_only_what_is_nearer_to_a_decoy_loses_score(track, is_doubted):
    scores = answerer().scores(track, "vase")
    [part] = answerer().model.parts
    rules = {"exhibit/rules": np.array(RULES._replace(decoy_weight=0))}
    undoubting = replace(answerer().model, parts=[replace(part, arrays=part.arrays | rules)])
    plain = Answerer(undoubting).scores(track, "vase")
    assert scores.argmax() == plain.argmax()
    assert (scores.max() < plain.max() - 0.3) == is_doubted


def test_hands_that_wait_at_the_waist_are_no_part_of_the_question():
    track = signed(("HOW", "OLD"), "visitor", rest=2)
    waiting = (track.times < 2) | (track.times > 3.19)
    track = with_hand_at(track, LEFT_HAND, 15, (0.1, 0.65))
    track = with_hand_at(track, RIGHT_HAND, 16, (-0.1, 0.65), waiting)
    motion = motion_of(track)
    assert len(motion) > 45
    assert motion.without_pauses().times[[0, -1]] == pytest.approx([2, 3.2], abs=0.25)
    assert answerer().answer(track, "vase").candidates[0].question == "HOW OLD"


def test_a_model_of_version_1_gives_the_scores_that_its_calibration_was_fitted_to():
    bundle = zipfile.Path(FORMATS / "bundle-1.sgbundle", "models/")
    [model] = (Model.from_bytes(file.read_bytes()) for file in bundle.iterdir())
    [served] = model.exhibits
    scores = Answerer(model).scores(signed(("HOW", "OLD"), "visitor"), served)
    assert scores == pytest.approx([0.2912, 0.2775, 0.303], abs=1e-3)


def test_a_model_of_version_2_does_too():
    """The sample learned from two synthetic signers, with a smaller network than usual."""
    stored = Answerer(Model.from_bytes((FORMATS / "aligned-2.safetensors").read_bytes()))
    known, unknown = (signed(glosses, "visitor") for glosses in [("HOW", "OLD"), ("WHY",)])
    assert stored.scores(known, "vase") == pytest.approx([0.0698, 3.3149, 0.3244], abs=1e-3)
    assert stored.scores(unknown, "vase") == pytest.approx([-0.4519, -0.4897, -0.4395], abs=1e-3)
    assert stored.glosses(known)["HOW"] == pytest.approx(0.7715, abs=1e-3)
