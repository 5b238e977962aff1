"""Which takes teach a sign. They are few, so that most new takes change none of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sgstudio.plugin_api import Example, TrainingSet
from sgstudio.training.folds import signer_counts
from sgstudio.training.limits import MIN_SIGNERS

LENT_TAKES = 16
GLOSS_MODEL_TAKES = 30


class GlossTakes:
    def __init__(self, data: TrainingSet) -> None:
        self._data = data
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, example in enumerate(data.examples):
            glosses = (span.gloss for span in example.glosses)
            for gloss in dict.fromkeys([*glosses] or data.glosses.get(example.question, ())):
                self._places[gloss].append(place)

    def lent_to(self, questions: Sequence[str], own: Sequence[Example]) -> list[Example]:
        """Other exhibits' takes of the signs in those questions that have too few signers."""
        signers = signer_counts(own)
        thin = (question for question in questions if signers[question] < MIN_SIGNERS)
        wanted = {gloss for question in thin for gloss in self._data.glosses.get(question, ())}
        examples, asked = self._data.examples, set(questions)
        chosen: set[int] = set()
        for gloss in wanted:
            others = (p for p in self._places.get(gloss, ()) if examples[p].question not in asked)
            chosen.update(self._varied(others)[:LENT_TAKES])
        return [examples[place] for place in sorted(chosen)]

    def for_model(self) -> list[Example]:
        """Some takes of every gloss, and all whose times a person has marked."""
        examples = self._data.examples
        chosen = {p for p, e in enumerate(examples) if any(g.start is not None for g in e.glosses)}
        for places in self._places.values():
            chosen.update(self._varied(places)[:GLOSS_MODEL_TAKES])
        return [examples[place] for place in sorted(chosen)]

    def _varied(self, places: Iterable[int]) -> list[int]:
        """New signers and new questions first, as a sign's ends show where its neighbours vary."""
        signers: Counter[str] = Counter()
        questions: Counter[str] = Counter()
        repeats = {}
        for place in places:
            example = self._data.examples[place]
            repeats[place] = signers[example.signer] + questions[example.question]
            signers[example.signer] += 1
            questions[example.question] += 1
        return sorted(repeats, key=repeats.__getitem__)
