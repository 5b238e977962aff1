"""The takes that may be learned from, tracked and collected for training."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sgstudio.actions.tracking import DEFAULT_TRACKING, Tracked, identify, track_takes
from sgstudio.corpus import Project, gallery, runs, sign_languages, takes, tracks
from sgstudio.corpus.consent_log import consents
from sgstudio.corpus.records import InboxItem, Take
from sgstudio.jobs import JobFile, Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Example, GlossSpan, TrainingSet
from sgstudio.plugin_host.choice import Choice


@dataclass(frozen=True)
class Stock:
    """What there is to learn from in one sign language. It is small, whatever the museum's size."""

    sign_language: str
    tracker: Choice
    tracked: Tracked
    made_from: dict[str, str]
    untracked: tuple[str, ...]
    """The takes that are left out because no track could be made of them."""
    unrecorded: dict[str, tuple[str, ...]]
    """For each exhibit that has takes to learn from, its questions that have none."""
    apart: frozenset[str]
    """The test-only signers."""
    without_consent: tuple[str, ...]
    """The names of signers whose takes were left out."""
    gallery: list[Example]
    """Shared movements that no curator has accepted, which only test."""


@dataclass(frozen=True)
class Dataset:
    """All that may be learned from in one sign language, as it stood at one moment."""

    stock: Stock
    data: TrainingSet
    test_only: list[Example]


def take_stock(
    project: Project, jobs: Jobs, tracker: Choice = DEFAULT_TRACKING, sign_language: str = ""
) -> Stock:
    """Enough to tell whether a stored run still holds. Only takes with a problem are looked at."""
    tracked = track_takes(project, jobs, takes.with_problems(project, sign_language), tracker)
    made_from = runs.fingerprints(project, sign_language)
    return _stock(project, sign_language, tracker, tracked, made_from)


def gather(
    project: Project, jobs: Jobs, tracker: Choice = DEFAULT_TRACKING, sign_language: str = ""
) -> Dataset:
    """Track what needs it, and collect the takes of signers who agreed to training."""
    exhibits: dict[str, tuple[str, ...]] = {}
    made_from: dict[str, str] = {}
    usable: dict[str, Take] = {}
    teachers = takes.teachers(project, sign_language)
    for exhibit in project.exhibits.find():
        with project.database.snapshot():
            # In order of creation, so that reordering a list changes no model.
            exhibits[exhibit.id] = takes.questions_of(project, exhibit.id)
            made_from[exhibit.id] = runs.fingerprint(project, exhibit.id, teachers)
            found = takes.for_learning(project, exhibit.id, teachers)
            usable.update((take.id, take) for take in found)
    identity, made, due = identify(jobs, "tracker", tracker), {}, []
    for take in jobs.each(Message("Getting ready"), list(usable.values())):
        made[take.id] = _example(take, path := tracks.track_path(project, take, identity))
        if take.problem or not path.exists():
            due.append(take)
    tracked = track_takes(project, jobs, due, tracker)
    stock = _stock(project, sign_language, tracker, tracked, made_from)
    # A take with no signing stays, and counts as a miss.
    for key in stock.untracked:
        del made[key]
    examples = made.values()
    glosses = sign_languages.glosses(project, sign_language)
    return Dataset(
        stock,
        TrainingSet(exhibits, [e for e in examples if e.signer not in stock.apart], glosses),
        [example for example in examples if example.signer in stock.apart],
    )


def _stock(
    project: Project,
    sign_language: str,
    tracker: Choice,
    tracked: Tracked,
    made_from: dict[str, str],
) -> Stock:
    signers = project.signers.find(sign_language=sign_language)
    agreed = consents(project).allowing("train")
    untracked = sorted(
        take.id
        for take, _ in tracked.problems
        if not tracks.track_path(project, take, tracked.tracker).exists()
    )
    return Stock(
        sign_language,
        tracker,
        tracked,
        made_from,
        tuple(untracked),
        takes.unrecorded(project, sign_language, untracked),
        frozenset(signer.id for signer in signers if signer.test_only),
        tuple(s.name for s in signers if s.id not in agreed and project.takes.count(signer=s.id)),
        [_movement(project, item) for item in gallery.tests(project, sign_language)],
    )


def _movement(project: Project, item: InboxItem) -> Example:
    load = partial(tracks.read_track, JobFile(str(project.path(item.file))))
    return Example(item.id, item.subject or "", item.signer or "", load, item.sha256)


def _example(take: Take, path: Path) -> Example:
    return Example(
        take.id,
        take.question,
        take.signer,
        partial(tracks.read_track, JobFile(str(path)), take.trim_start, take.trim_end),
        f"{take.sha256} {path.name} {take.trim_start} {take.trim_end}",
        _spans(take),
        takes.is_testable(take),
    )


def _spans(take: Take) -> tuple[GlossSpan, ...]:
    """A model's own times would only teach it what it already believes."""
    return tuple(
        GlossSpan(m.gloss) if m.model_labelled else GlossSpan(m.gloss, m.start, m.end)
        for m in (take.glosses if take.is_annotated else ())
    )


def unrecorded(project: Project, stock: Stock) -> list[tuple[str, Message]]:
    """For each exhibit with takes, its questions that have none, and what to do about it."""
    found = []
    for exhibit, questions in stock.unrecorded.items():
        if lacking := [project.questions.get(key) for key in questions]:
            message = Message(
                "No takes yet of {questions}. Record them: a question with no takes is recognised "
                "only if it has glosses that other takes teach.",
                questions=", ".join(f"“{question.text.main}”" for question in lacking),
            )
            found.append((exhibit, message))
    return found


def dataset_of(
    project: Project, jobs: Jobs, tracker: Choice = DEFAULT_TRACKING, sign_language: str = ""
) -> Dataset:
    """Like `gather`, for work that needs at least one take."""
    return datasets_of(project, jobs, tracker, sign_language)[0]


def datasets_of(
    project: Project, jobs: Jobs, tracker: Choice = DEFAULT_TRACKING, only: str | None = None
) -> list[Dataset]:
    """One for each sign language that has takes to learn from, of which there must be one."""
    wanted = sign_languages.names(project) if only is None else [only]
    gathered = [gather(project, jobs, tracker, sign_language) for sign_language in wanted]
    if found := [dataset for dataset in gathered if dataset.data.examples]:
        return found
    if any(dataset.stock.without_consent for dataset in gathered):
        raise UserError(
            "No signer with takes has consent to training on record. Record it on the Signers "
            "page.",
            cli_hint="Or import the takes again with --consent train.",
        )
    if only is not None and (name := sign_languages.label(project, only)):
        raise UserError(
            "There are no takes in {language} to learn from yet. Record or import some first.",
            language=name,
        )
    raise UserError("There are no takes to learn from yet. Record or import some first.")
