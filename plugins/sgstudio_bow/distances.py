"""The ways of comparing histograms that the paper tried."""

from collections.abc import Callable

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.plugin_api import Arrays

# The paper gives no number of topics for latent semantic analysis.
LSA_TOPICS = 40


def _cosine(known: Floats, asked: Floats) -> Floats:
    lengths = np.linalg.norm(known, axis=1) * np.linalg.norm(asked)
    return 1 - known @ asked / np.maximum(lengths, 1e-12)


DISTANCES: dict[str, Callable[[Floats, Floats], Floats]] = {
    "l1": lambda known, asked: np.abs(known - asked).sum(axis=1),
    "l2": lambda known, asked: np.linalg.norm(known - asked, axis=1),
    "linf": lambda known, asked: np.abs(known - asked).max(axis=1),
    "ks": lambda known, asked: np.abs(np.cumsum(known - asked, axis=1)).max(axis=1),
    "tfidf": _cosine,
    "lsa": _cosine,
}


def learn_space(distance: str, histograms: Floats) -> Arrays:
    """For tf-idf and LSA, the matrix that maps a histogram to where it is compared."""
    if distance not in ("tfidf", "lsa"):
        return {}
    space = np.diag(1 + np.log((1 + len(histograms)) / (1 + (histograms > 0).sum(axis=0))))
    if distance == "lsa":
        topics = np.linalg.svd(histograms @ space, full_matrices=False)[2]
        space = space @ topics[:LSA_TOPICS].T
    return {"space": space.astype(np.float32)}
