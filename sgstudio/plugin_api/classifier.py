"""Any scikit-learn classifier as a recogniser."""

from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sgstudio.plugin_api.recogniser import Arrays, Recogniser, ReportProgress, from_array, to_array
from sgstudio.plugin_api.track import Track
from sgstudio.plugin_api.training_set import TrainingSet

# Trees and neighbours give probabilities of exactly 0, whose logarithm is no score.
PROBABILITY_FLOOR = 1e-3


class ClassifierRecogniser(Recogniser):
    """A fitted classifier can only be saved by pickling, which no model may need.

    So the model holds each take's features and the seed, and `load` fits the classifier from them.
    """

    @abstractmethod
    def features(self, track: Track) -> NDArray[Any]:
        """One vector, of the same length for every track, such as `features.summary.summary`."""

    @abstractmethod
    def classifier(self) -> Any:
        """A new classifier or pipeline. Every `random_state` in it is set to the seed."""

    def fit(self, data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
        questions = list(dict.fromkeys(example.question for example in data.examples))
        rows = []
        for example in data.examples:
            rows.append(self._row(example.load_track()))
            progress(len(rows) / len(data.examples))
        return {
            "features": np.stack(rows),
            "labels": np.array([questions.index(e.question) for e in data.examples], np.int32),
            "questions": to_array(questions),
            "seed": to_array(seed),
        }

    def load(self, arrays: Arrays) -> None:
        from sklearn.dummy import DummyClassifier

        self._questions = from_array(arrays["questions"])
        # Holding a signer out can leave one question, which most classifiers refuse.
        model = self.classifier() if len(self._questions) > 1 else DummyClassifier()
        seeded = [name for name in model.get_params() if name.endswith("random_state")]
        model.set_params(**dict.fromkeys(seeded, from_array(arrays["seed"])))
        self._model = model.fit(arrays["features"], arrays["labels"])

    def score(self, track: Track, exhibit: str) -> dict[str, float]:
        model, row = self._model, self._row(track)[None]
        if hasattr(model, "predict_proba"):
            scores = np.log(model.predict_proba(row)[0] + PROBABILITY_FLOOR)
        elif hasattr(model, "decision_function"):
            [margins] = model.decision_function(row)
            scores = margins if np.ndim(margins) else np.array([-margins, margins])
        else:
            scores = np.arange(len(self._questions)) == model.predict(row)[0]
        return dict(zip(self._questions, map(float, scores), strict=True))

    def _row(self, track: Track) -> NDArray[np.float32]:
        return np.asarray(self.features(track), np.float32).ravel()
