"""The jobs that load tracks and plugins. They run in workers, and return bytes for the cache."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import safetensors.numpy

from sgstudio.features.activity import has_signing
from sgstudio.inference.answering import Answerer
from sgstudio.inference.calibration import Scores
from sgstudio.inference.model import Model, Part
from sgstudio.jobs import report_progress
from sgstudio.plugin_api import (
    Arrays,
    Example,
    GlossModel,
    SharedGlossModel,
    TrainingSet,
    from_array,
    to_array,
)
from sgstudio.plugin_host import registry
from sgstudio.plugin_host.choice import Identity

# Roughly how a fold's time divides between fitting and scoring.
FIT_SHARE = 0.8


class Abilities(NamedTuple):
    together: bool
    """It learns all exhibits in one fit."""
    one_scale: bool
    other_exhibits_signs: bool
    """It can rank a question whose signs only other exhibits' takes teach."""
    glosses_apart: bool
    """Its gloss model is a fit of its own."""


def abilities(recogniser: Identity) -> bytes:
    plugin = registry.plugin_class("recogniser", recogniser.name)
    together, apart = plugin.learns_exhibits_together, issubclass(plugin, SharedGlossModel)
    signs = apart or (together and issubclass(plugin, GlossModel))
    return bytes(Abilities(together, together or plugin.scores_on_one_scale, signs, apart))


def find_signing(examples: Sequence[Example]) -> bytes:
    """One byte for each example: whether anybody signs in it."""
    return bytes(has_signing(example.load_track()) for example in examples)


def fit_model(data: TrainingSet, recogniser: Identity, seed: int, share: float = 1.0) -> Model:
    """One call of the plugin's `fit`, uncalibrated."""
    plugin = registry.create_recogniser(recogniser.choice)
    arrays = plugin.fit(data, seed, lambda done: report_progress(done * share))
    plugin.load(arrays)
    # Only the plugin knows which questions it can rank: with glosses, unrecorded ones too.
    probe = data.examples[0].load_track()
    exhibits = {}
    for exhibit, questions in data.exhibits.items():
        scored = plugin.score(probe, exhibit)
        if known := tuple(question for question in questions if question in scored):
            exhibits[exhibit] = known
    return Model(recogniser, [Part(exhibits, arrays)])


def fit(data: TrainingSet, recogniser: Identity, seed: int) -> bytes:
    return fit_model(data, recogniser, seed).to_bytes()


def fit_glosses(data: TrainingSet, recogniser: Identity, seed: int) -> bytes:
    """A model whose one part serves no exhibit."""
    plugin = registry.create_recogniser(recogniser.choice)
    assert isinstance(plugin, SharedGlossModel)
    return Model(recogniser, [Part({}, plugin.fit_glosses(data, seed, report_progress))]).to_bytes()


def with_glosses(model: Model, fitted: bytes) -> Model:
    """Each part gets the result of `fit_glosses`, and so answers with no other part."""
    [glosses] = Model.from_bytes(fitted).parts
    return replace(model, parts=[Part(p.exhibits, p.arrays | glosses.arrays) for p in model.parts])


def fit_and_score(
    data: TrainingSet, recogniser: Identity, seed: int, tests: Mapping[str, Sequence[Example]]
) -> bytes:
    """Score each exhibit's test takes with a model of `data`. `read_scores` reads the result."""
    answerer = Answerer(fit_model(data, recogniser, seed, FIT_SHARE))
    known = answerer.model.exhibits
    tested = {exhibit: known[exhibit] for exhibit in tests if exhibit in known}
    arrays: Arrays = {"questions": to_array(tested)}
    for number, exhibit in enumerate(tested):
        rows = [answerer.scores(example.load_track(), exhibit) for example in tests[exhibit]]
        arrays[str(number)] = np.array(rows)
        report_progress(FIT_SHARE + (1 - FIT_SHARE) * (number + 1) / len(tested))
    return safetensors.numpy.save(arrays)


def read_scores(content: bytes) -> dict[str, tuple[tuple[str, ...], Scores]]:
    """For each exhibit: the questions that were ranked, and (takes, questions) scores."""
    arrays = safetensors.numpy.load(content)
    return {
        exhibit: (tuple(questions), arrays[str(number)])
        for number, (exhibit, questions) in enumerate(from_array(arrays["questions"]).items())
    }
