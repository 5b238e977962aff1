"""From a training set to the arrays: an exhibit's encoder and takes, or the gloss model."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sgstudio.features.motion import Motion
from sgstudio.plugin_api import Arrays, Example, ReportProgress, TrainingSet, to_array
from sgstudio_aligned.alignment import MAX_STEPS
from sgstudio_aligned.encoder import as_taught, encode_linearly, halved
from sgstudio_aligned.encoder_training import fit_encoder, fit_linear
from sgstudio_aligned.exhibit import signing_of, stored_steps
from sgstudio_aligned.fidgets import fidgets
from sgstudio_aligned.glosses import GLOSS_PART, Glossed, learn_glosses, with_presence
from sgstudio_aligned.pairs import Signed
from sgstudio_aligned.splicing import Signs
from sgstudio_aligned.step_features import inputs_of

# These bound the time of an answer and the memory of a fit, whatever the corpus's size.
MAX_TAKES_PER_QUESTION = 24
MAX_LINEAR_TAKES = 2000
# A question with glosses and fewer takes than this is topped up with spliced ones.
WANTED_TAKES = 8
EXHIBIT_PART = "exhibit"


def fit(data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
    """Takes of questions that are not the exhibit's are there for their signs."""
    [(exhibit, questions)] = data.exhibits.items()
    groups = _by_question(data.examples)
    examples = [example for group in groups.values() for example in group]
    recorded = [*map(_signed, examples)]
    linear = fit_linear(_sample(recorded, seed), seed)

    lacking = {key: WANTED_TAKES - len(groups.get(key, ())) for key in questions}
    signs = Signs({})
    if any(count > 0 and data.glosses.get(key) for key, count in lacking.items()):
        signs = Signs(_glossed(data, examples, recorded, linear))
    rng, takes = np.random.default_rng(seed), []
    for question, count in lacking.items():
        spliced = signs.spliced(data.glosses.get(question, ()), max(count, 0), rng)
        takes += [take for take in recorded if take.question == question]
        takes += [Signed(question, n, m.thinned(MAX_STEPS)) for n, m in enumerate(spliced)]
    if not takes:
        return {"parts": to_array({})}

    takes = [replace(take, motion=as_taught(take.motion, linear)) for take in takes]
    learned = fit_encoder(takes, linear, seed, progress)
    motions = [take.motion for take in takes]
    learned |= stored_steps([*motions, *fidgets(motions, rng)], learned)
    learned["questions"] = to_array([take.question for take in takes])
    return _named(EXHIBIT_PART, learned) | {"parts": to_array({exhibit: [EXHIBIT_PART]})}


def fit_glosses(data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
    recorded = [*map(_signed, data.examples)]
    progress(0.3)
    linear = fit_linear(_sample(recorded, seed), seed, twice=True)
    progress(0.6)
    glossed = [*_glossed(data, data.examples, recorded, linear)]
    lexicon = with_presence(learn_glosses(glossed)[0], glossed)
    return _named(GLOSS_PART, linear) | lexicon.to_arrays()


def _named(part: str, arrays: Arrays) -> Arrays:
    return {f"{part}/{name}": halved(array) for name, array in arrays.items()}


def _sample(takes: Sequence[Signed], seed: int) -> list[Signed]:
    """Whole questions, as many as a linear map can learn from."""
    counts = Counter(take.question for take in takes)
    order = np.random.default_rng(seed).permutation(len(counts))
    questions, sizes = [*counts], np.array([*counts.values()])[order]
    chosen = {questions[n] for n in order[np.cumsum(sizes) - sizes < MAX_LINEAR_TAKES]}
    return [take for take in takes if take.question in chosen]


def _glossed(
    data: TrainingSet, examples: Sequence[Example], takes: Sequence[Signed], linear: Arrays
) -> dict[Glossed, Motion]:
    return {
        Glossed(
            encode_linearly(inputs_of(take.motion), linear),
            take.motion.times,
            spans,
            ordered=bool(example.glosses),
        ): take.motion
        for example, take in zip(examples, takes, strict=True)
        if (spans := data.glosses_of(example))
    }


def _signed(example: Example) -> Signed:
    motion = signing_of(example.load_track()).thinned(MAX_STEPS).right_handed()
    return Signed(example.question, example.signer, motion)


def _by_question(examples: Sequence[Example]) -> dict[str, list[Example]]:
    """Each question's takes. Where there are too many, every signer's first comes first."""
    earlier: Counter[tuple[str, str]] = Counter()
    ranked = defaultdict(list)
    for example in examples:
        ranked[example.question].append((earlier[example.question, example.signer], example))
        earlier[example.question, example.signer] += 1
    return {
        question: [
            example
            for _, example in sorted(takes, key=lambda pair: pair[0])[:MAX_TAKES_PER_QUESTION]
        ]
        for question, takes in ranked.items()
    }
