"""`sgstudio`, with one exhibit's model of `aligned` copied to all the others in place of training.

    python benchmarks/copied_model.py export PROJECT BUNDLE

The model has a real one's size and costs as much to load, so it serves to time what follows
training. Its answers and its accuracy mean nothing.
"""

from dataclasses import replace
from typing import Any

from sgstudio.cli import main
from sgstudio.inference.model import Part
from sgstudio.jobs import Jobs
from sgstudio.messages import Message
from sgstudio.plugin_api import TrainingSet, from_array, to_array
from sgstudio.plugin_host.choice import Identity
from sgstudio.training import evaluation, fitting
from sgstudio.training.experiment import Experiment, by_exhibit
from sgstudio.training.results import Evaluation, Outcome


def train(data: TrainingSet, recogniser: Identity, jobs: Jobs, *_: Any) -> fitting.Training:
    first, known = next(iter(data.exhibits.items()))
    own = TrainingSet({first: known}, by_exhibit(data.exhibits, data.examples)[first], data.glosses)
    model = Experiment(own, recogniser, jobs, None, 0).fit(Message("Training"))
    [learned] = (part.arrays for part in model.parts)
    [labels] = (name for name in learned if name.endswith("/questions"))
    parts = []
    for exhibit, questions in data.exhibits.items():
        asked = [questions[known.index(q) % len(questions)] for q in from_array(learned[labels])]
        served = {exhibit: from_array(learned["parts"])[first]}
        arrays = learned | {labels: to_array(asked), "parts": to_array(served)}
        parts.append(Part({exhibit: tuple(q for q in questions if q in asked)}, arrays))
    return fitting.Training(replace(model, parts=parts), {})


def evaluate(data: TrainingSet, recogniser: Identity, *_: Any) -> Evaluation:
    outcomes = [
        Outcome(e.take, exhibit, e.signer, e.question, data.exhibits[exhibit][:5], answered=False)
        for exhibit, examples in by_exhibit(data.exhibits, data.examples).items()
        for e in examples
    ]
    return Evaluation(recogniser, "signer", 0, outcomes, questions=data.exhibits)


if __name__ == "__main__":
    fitting.train, evaluation.evaluate = train, evaluate
    main()
