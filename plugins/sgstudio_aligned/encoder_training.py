"""Fitting an encoder, in stages that each line the takes up better for the next."""

from collections.abc import Sequence

import numpy as np
import scipy.linalg

from sgstudio.features.body import Floats
from sgstudio.features.rich import direction
from sgstudio.plugin_api import Arrays, ReportProgress
from sgstudio_aligned.encoder import encode_linearly, widened
from sgstudio_aligned.pairs import PairSampler, Signed
from sgstudio_aligned.step_features import in_context, inputs_of, step_features

LINEAR_DIMENSIONS = 32
LINEAR_SAMPLES = 2000
DISCRIMINANT_SAMPLES = 6000
# Added to the variation within a sign, as a share of its mean.
LINEAR_RIDGE = 0.1
# One more, constant, dimension of this relative size: steps that show little stay near each other.
LINEAR_FLOOR = 0.5


def fit_linear(takes: Sequence[Signed], seed: int, twice: bool = False) -> Arrays:
    """A linear map, from takes lined up by their plain features, and then perhaps by that map."""
    moments = PairSampler(takes, np.random.default_rng(seed))
    features = [step_features(take.motion) for take in takes]
    centre = np.mean([steps.mean(axis=0) for steps in features], axis=0)
    has_depth = np.array([any(take.motion.hands[..., 2].any() for take in takes)])

    def fitted(encoded: Sequence[Floats], most: int) -> Arrays:
        moments.line_up(encoded)
        axes, bias = _discriminant(moments.draw(min(most, 4 * len(moments))), LINEAR_FLOOR)
        return {"linear": axes, "linear_bias": bias, "has_depth": has_depth}

    first = fitted([direction(steps - centre) for steps in features], LINEAR_SAMPLES)
    if not twice:
        return first
    return fitted([encode_linearly(in_context(f), first) for f in features], DISCRIMINANT_SAMPLES)


def fit_encoder(
    takes: Sequence[Signed], linear: Arrays, seed: int, progress: ReportProgress
) -> Arrays:
    """A network, and a discriminant over its inputs and its hidden layer."""
    from sgstudio_aligned.network_training import fit_network

    moments = PairSampler(takes, np.random.default_rng(seed))
    moments.line_up([encode_linearly(inputs_of(take.motion), linear) for take in takes])
    weights = fit_network(moments, seed, progress) | {"has_depth": linear["has_depth"]}
    inputs = moments.draw(min(DISCRIMINANT_SAMPLES, 8 * len(moments)))
    axes, bias = _discriminant(widened(inputs, weights), 0)
    return weights | {"discriminant": axes, "discriminant_bias": bias}


def _discriminant(inputs: Floats, floor: float) -> tuple[Floats, Floats]:
    """From (2, pairs, inputs), the directions in which signs differ and signers do not."""
    centre = inputs.mean(axis=(0, 1))
    common, apart = inputs.mean(axis=0) - centre, (inputs[0] - inputs[1]) / 2
    between, within = (part.T @ part / len(part) for part in (common, apart))
    size = len(within)
    within[np.diag_indices(size)] += LINEAR_RIDGE * np.trace(within) / size + 1e-6
    best = (size - LINEAR_DIMENSIONS, size - 1)
    axes = scipy.linalg.eigh(between, within, subset_by_index=best)[1]
    floor *= np.sqrt((((inputs[0] - centre) @ axes) ** 2).sum(axis=1).mean())
    return np.pad(axes, ((0, 0), (0, 1))), np.append(-centre @ axes, floor).astype(np.float32)
