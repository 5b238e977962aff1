"""Which takes are held out together."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from sgstudio.plugin_api import Example

Split = Literal["signer", "random"]

# With more signers than this, several are left out at once, so that cost grows only with takes.
MAX_SIGNER_FOLDS = 10
# The paper tests on a fifth.
RANDOM_FOLDS = 5


def signers_of(examples: Sequence[Example]) -> list[str]:
    return list(dict.fromkeys(example.signer for example in examples))


def signer_counts(examples: Sequence[Example]) -> Counter[str]:
    """How many signers have recorded each question."""
    return Counter(question for question, _ in {(e.question, e.signer) for e in examples})


def held_out_signers(examples: Sequence[Example]) -> list[set[str]]:
    signers = signers_of(examples)
    return [set(signers[n::MAX_SIGNER_FOLDS]) for n in range(min(len(signers), MAX_SIGNER_FOLDS))]


def held_out_takes(examples: Sequence[Example], split: Split, seed: int) -> list[set[str]]:
    """The takes that each fold tests. Every take is in one fold."""
    if split == "signer":
        groups = held_out_signers(examples)
        folds = [{e.take for e in examples if e.signer in group} for group in groups]
    else:
        # Dealt out question by question, so that each fold leaves some of each to learn from.
        order = {question: i for i, question in enumerate(e.question for e in examples)}
        dealt = random.Random(seed).sample(list(examples), len(examples))
        dealt.sort(key=lambda example: order[example.question])
        folds = [{e.take for e in dealt[first::RANDOM_FOLDS]} for first in range(RANDOM_FOLDS)]
    return [fold for fold in folds if fold]
