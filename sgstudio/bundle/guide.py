"""Answering visitors from a bundle. This loads the recogniser's and the tracker's plugins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from safetensors import SafetensorError

from sgstudio import zips
from sgstudio.bundle.manifest import SELF_TEST, Exhibit, Question
from sgstudio.bundle.reading import Bundle
from sgstudio.features.framing import Cause
from sgstudio.inference import retrieval
from sgstudio.inference.answering import Answerer
from sgstudio.inference.model import Model
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Track

# As a share of the scores' range: room for another processor's rounding, not for another model.
SELF_TEST_TOLERANCE = 0.02
# A part of a question that passes for a whole one seldom reaches this.
FINAL_PROBABILITY = 0.9
GLOSS_SEEN = 0.5


@dataclass(frozen=True)
class Candidate:
    question: Question
    probability: float


@dataclass(frozen=True)
class Result:
    status: Literal["answered", "unsure", "no_signing", "error"]
    message: Message
    candidates: tuple[Candidate, ...] = ()
    """Every question that the exhibit's recogniser knows, best first."""

    glosses: Mapping[str, float] = field(default_factory=dict)
    closest: tuple[tuple[Question, float], ...] = ()
    """The questions whose signed answers are most like what was signed, with the similarity."""

    cause: Cause | None = None

    def as_json(self) -> dict[str, Any]:
        candidates = [
            {"question": c.question.id, "text": c.question.text.main, "probability": c.probability}
            for c in self.candidates
        ]
        fields = {"status": self.status, "message": str(self.message), "candidates": candidates}
        closest = [
            {"question": question.id, "text": question.text.main, "similarity": similarity}
            for question, similarity in self.closest
        ]
        if self.status == "no_signing":
            return {**fields, "cause": self.cause}
        by_gloss = {"glosses": dict(self.glosses), "closest": closest}
        return {**fields, **by_gloss} if self.glosses else fields


def _signed_answers(exhibit: Exhibit) -> dict[str, retrieval.Glosses]:
    return {
        question.id: glosses
        for question in exhibit.questions
        if (answer := question.answer) and answer.video and answer.video.may_be_shown()
        if (glosses := answer.glosses or answer.predicted_glosses)
    }


def _goes_on(signed: Sequence[str], other: Sequence[str]) -> bool:
    """In any order, and with the next sign too, since signers swap neighbours."""
    return len(other) > len(signed) and Counter(signed) <= Counter(other[: len(signed) + 1])


class Guide:
    """A bundle made ready to answer. An exhibit passes its self-test before its first answer."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self._by_model: dict[str, Answerer] = {}
        self._tested: dict[tuple[str, str], Answerer] = {}

    def self_test(self, model: str = "") -> None:
        """Load and test every recogniser now, or those of one file. A failure is a `UserError`."""
        for exhibit in self.bundle.manifest.exhibits:
            for sign_language, recognition in exhibit.recognitions().items():
                if model in ("", recognition.model):
                    self.answerer(exhibit, sign_language)

    def answer(self, track: Track, code: str, sign_language: str = "") -> Result:
        return self.answer_about(track, self.askable(code, sign_language), sign_language)

    def askable(self, code: str, sign_language: str = "") -> Exhibit:
        exhibit = self.bundle.exhibit(code)
        recognition = exhibit.recognition_in(sign_language)
        if recognition is None and exhibit.recognitions():
            raise UserError(
                "The exhibit “{code}” has no recogniser in this sign language yet. Record takes "
                "for it in this one too, and export again.",
                code=exhibit.code,
            )
        if recognition is None:
            raise UserError(
                "The exhibit “{code}” has no recogniser yet, so its questions can only be "
                "browsed. Record takes for it, and export again.",
                code=exhibit.code,
            )
        if not recognition.may_be_used():
            raise UserError(
                "The recogniser of “{code}” learned from a signer whose consent ended on {date}. "
                "Export again.",
                code=exhibit.code,
                date=recognition.until,
            )
        return exhibit

    def answer_about(self, track: Track, exhibit: Exhibit, sign_language: str = "") -> Result:
        """For a server, which knows more of consent than the bundle does."""
        verdict = self.answerer(exhibit, sign_language).answer(track, exhibit.id)
        questions = {question.id: question for question in exhibit.questions}
        candidates = [Candidate(questions[c.question], c.probability) for c in verdict.candidates]
        # Answers' glosses name the main sign language's signs.
        answers = {} if sign_language else _signed_answers(exhibit)
        found = retrieval.closest(verdict.glosses, answers)
        closest = tuple((questions[key], similarity) for key, similarity in found)
        return Result(
            verdict.status,
            verdict.message,
            tuple(candidates),
            verdict.glosses,
            closest,
            verdict.cause,
        )

    def is_final(
        self, result: Result, track: Track, exhibit: Exhibit, sign_language: str = ""
    ) -> bool:
        """Whether the result is sure, and no listed question goes on from what was signed."""
        if result.status != "answered" or result.candidates[0].probability < FINAL_PROBABILITY:
            return False
        # Glosses name the main sign language's signs.
        listed = [() if sign_language else question.glosses for question in exhibit.questions]
        signed = () if sign_language else result.candidates[0].question.glosses
        if signed and any(_goes_on(signed, other) for other in listed):
            return False
        seen = sum(chance >= GLOSS_SEEN for chance in result.glosses.values())
        if result.glosses and seen < len(result.glosses.keys() & signed):
            return False  # It is the likeliest question, but one of its signs is still to come.
        by_takes = self.answerer(exhibit, sign_language).may_go_on(track, exhibit.id)
        return all(listed) if by_takes is None else not by_takes

    def answerer(self, exhibit: Exhibit, sign_language: str = "") -> Answerer:
        if tested := self._tested.get((exhibit.id, sign_language)):
            return tested
        recognition = exhibit.recognition_in(sign_language)
        assert recognition
        file, expected = recognition.model, np.array(recognition.self_test)
        if file not in self._by_model:
            self._by_model[file] = Answerer(Model.from_bytes(self.bundle.read(file)))
        answerer = self._by_model[file]
        with self.bundle.refusing():
            if set(answerer.model.exhibits[exhibit.id]) - {q.id for q in exhibit.questions}:
                raise zips.Damaged("its model knows questions that it does not list")
            try:
                scores = answerer.scores(Track.from_bytes(self.bundle.read(SELF_TEST)), exhibit.id)
            except SafetensorError as error:
                raise zips.Damaged(error) from error
            passed = np.allclose(scores, expected, atol=SELF_TEST_TOLERANCE * np.ptp(expected))
        if not passed:
            raise UserError(
                "The bundle failed its self-test: here it answers differently than in the "
                "studio. Install the same version of SignGuide Studio and its plugins in both."
            )
        self._tested[exhibit.id, sign_language] = answerer
        return answerer


@cache
def opened(bundle: Path) -> Guide:
    """For a worker, which is asked about one bundle many times."""
    return Guide(Bundle(bundle))
