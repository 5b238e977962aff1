"""What a gloss model does for a project: times for takes, and glosses for signed answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sgstudio.actions import training
from sgstudio.actions.dataset import dataset_of
from sgstudio.actions.model_worker import answerer_of
from sgstudio.actions.tracking import track_takes
from sgstudio.corpus import Project, marks, runs, sign_languages, tracks
from sgstudio.corpus.consent_log import consents
from sgstudio.corpus.records import GlossMark, Run, SignedVideo, Take
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import GlossSpan
from sgstudio.plugin_host.choice import DEFAULT_RECOGNISER, Identity
from sgstudio.sample.signing import self_test_track
from sgstudio.status.evaluations import problems_of
from sgstudio.storage import write_atomically

# A less likely gloss hardly moves a comparison, and a dictionary has hundreds of them.
LEAST_KEPT = 0.05


@dataclass(frozen=True)
class Proposed:
    takes: int
    failed: int
    """Takes that show no signing, or whose glosses the model could not place."""


def awaiting_times(project: Project, takes: Sequence[Take]) -> list[Take]:
    """Those with a gloss that no person has given times, in the main sign language.

    The questions' glosses, and the model that knows them, are of no other.
    """
    signs = sign_languages.of_signers(project)
    in_main = (take for take in takes if signs[take.signer] == sign_languages.MAIN)
    return [take for take in in_main if any(map(marks.is_open, marks.of_take(project, take)))]


def propose_times(project: Project, jobs: Jobs, takes: Sequence[Take]) -> Proposed:
    """Add model-labelled times as one step of undo. It trains only if no stored model will do."""
    takes = awaiting_times(project, takes)
    if not takes:
        raise UserError("No gloss here lacks its times. Give the questions glosses first.")
    tracked = track_takes(project, jobs, takes)
    unusable = {take.id for take, _ in tracked.problems}
    usable = [take for take in takes if take.id not in unusable]
    found: dict[str, list[GlossSpan]] = {}
    choice = project.settings.choice(DEFAULT_RECOGNISER)
    stored = runs.latest(project, "model", project.settings.choice())
    stored = stored or runs.latest(project, "model", choice)
    agreed = consents(project).allowing("train")
    if stored and set(stored.signers) <= set(agreed):
        found = _times(project, jobs, stored, tracked.tracker, usable, only_known=True)
    if rest := [take for take in usable if take.id not in found]:
        run = training.train(project, jobs, dataset_of(project, jobs), choice)
        if not run.exhibits and (problems := problems_of(run)):
            raise UserError(next(iter(problems.values())))
        found |= _times(project, jobs, run, tracked.tracker, rest, only_known=False)
    with project.edit():
        for key, spans in found.items():
            take = project.takes.get(key)
            proposed = [
                marks.timed(GlossMark(s.gloss, model_labelled=True), s.start, s.end, take.seconds)
                for s in spans
                if s.start is not None and s.end is not None
            ]
            filled = marks.with_proposals(marks.of_take(project, take), proposed)
            project.takes.update(key, glosses=filled)
    return Proposed(len(found), len(takes) - len(found))


def _times(
    project: Project, jobs: Jobs, run: Run, tracker: Identity, takes: list[Take], only_known: bool
) -> dict[str, list[GlossSpan]]:
    work = [
        (
            project.path(run.file),
            (tracks.track_path(project, take, tracker), take.trim_start, take.trim_end),
            [mark.gloss for mark in marks.of_take(project, take)],
            only_known,
        )
        for take in takes
    ]
    results = jobs.map(Message("Proposing times"), _propose, work)
    return {takes[index].id: spans for index, spans in results if spans and isinstance(spans, list)}


def _propose(
    model: Path, part: tuple[Path, float, float | None], glosses: list[str], only_known: bool
) -> list[GlossSpan]:
    answerer, track = answerer_of(model), tracks.read_track(*part)
    if only_known and not set(glosses) <= answerer.glosses(track).keys():
        return []
    return answerer.propose_times(track, glosses)


def predict_glosses(
    project: Project, jobs: Jobs, asked: Sequence[tuple[Path, SignedVideo]], tracker: Identity
) -> Iterator[tuple[int, dict[str, float] | UserError]]:
    """Each video's likely glosses, by the model's file beside it. Empty if that knows none."""
    work = [
        (model, v, project.path(v.file), tracker, tracks.track_path(project, v, tracker))
        for model, v in asked
    ]
    weights = [video.seconds for _, video in asked]
    return jobs.map(Message("Finding the signed answers' glosses"), _predict, work, weights)


@lru_cache(1)
def _knows_glosses(model: Path) -> bool:
    return bool(answerer_of(model).glosses(self_test_track()))


def _predict(
    model: Path, video: SignedVideo, source: Path, tracker: Identity, cached: Path
) -> dict[str, float]:
    if not _knows_glosses(model):
        return {}
    if not cached.exists():
        from sgstudio.tracking.files import track_file

        write_atomically(cached, track_file(source, tracker.choice).to_bytes())
    found = answerer_of(model).glosses(tracks.read_track(cached, video.trim_start, video.trim_end))
    return {gloss: round(chance, 3) for gloss, chance in found.items() if chance >= LEAST_KEPT}
