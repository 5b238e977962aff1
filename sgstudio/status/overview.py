"""Where each exhibit stands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import msgspec

from sgstudio.corpus import Project, inbox, runs, takes
from sgstudio.corpus.records import Exhibit, Run
from sgstudio.messages import Message
from sgstudio.status import content, gloss_coverage
from sgstudio.status.conflicts import conflicts
from sgstudio.training.accuracy import Headline


@dataclass(frozen=True)
class About:
    """What a finding concerns. Its ids are empty where they do not apply."""

    question: str = ""
    text: str = ""
    """The question's."""
    signer: str = ""
    take: str = ""


@dataclass(frozen=True)
class Overview:
    exhibit: Exhibit
    recogniser: str
    questions: int
    answers_missing: int
    drafts: int
    videos_missing: int
    videos_outdated: int
    unrecorded: list[About]
    """The questions with no take that may be learned from, and not covered by their glosses."""
    by_glosses: list[About]
    """The others with no such take."""
    unusable: list[About]
    """Each kept take in which tracking found a problem."""
    signers: int
    """Signers with a take that may be learned from."""
    signers_unasked: list[About]
    """Signers with takes, whose answer about training is not on record."""
    takes: int
    unreviewed: int
    """Its items in the inbox."""
    fingerprint: str
    copied: int
    """Takes that teach but are no test, since their signer had been shown a video."""
    top1: float | None
    headline: Headline | None
    is_outdated: bool
    """Whether the takes or questions have changed since those two were measured."""
    problems: list[Message]
    """What training last found wrong, if that still holds."""
    conflicts: int = 0
    """In its own fields, and in its questions, answers, videos and takes."""
    left: Counter[content.Kind] = field(default_factory=Counter)
    """What is left in its texts, translations and videos, in every language."""
    sign_language: str = ""
    """That of all that is said here of takes, signers and recognition."""


def overviews(
    project: Project,
    exhibits: list[Exhibit] | None = None,
    sign_language: str = "",
    items: Sequence[content.Item] | None = None,
    reader: content.Reader | None = None,
) -> list[Overview]:
    """Of some exhibits, or of all. Give their content's `items` and `reader` if there are any."""
    reader = reader or content.Reader(project, many=True)
    settings, teachers = project.settings, takes.teachers(project, sign_language)
    # Questions' glosses name the main sign language's signs.
    covered = set() if sign_language else gloss_coverage.covered(project)

    @cache
    def results(recogniser: str) -> tuple[Run | None, Run | None]:
        choice = settings.choice(recogniser)
        evaluation = runs.latest(project, "evaluation", choice, "signer", sign_language)
        return evaluation, runs.latest(project, "model", choice, sign_language=sign_language)

    found, disputed = [], Counter(key for each in conflicts(project) for key in each.exhibits)
    exhibits = exhibits or project.exhibits.find()
    left: dict[str, Counter[content.Kind]] = defaultdict(Counter)
    for item in reader.survey(exhibits).items if items is None else items:
        left[item.exhibit][item.kind] += 1
    for exhibit in exhibits:
        name = exhibit.recogniser or settings.recogniser
        overview = _overview(
            project, reader, exhibit, sign_language, teachers, covered, name, *results(name)
        )
        found.append(replace(overview, conflicts=disputed[exhibit.id], left=left[exhibit.id]))
    return found


def headline_of(evaluation: Run, exhibit: str) -> Headline | None:
    stored = evaluation.headlines.get(exhibit)
    return msgspec.convert(stored, Headline) if stored else None


def _overview(
    project: Project,
    reader: content.Reader,
    exhibit: Exhibit,
    sign_language: str,
    consenting: str,
    covered: set[str],
    recogniser: str,
    evaluation: Run | None,
    model: Run | None,
) -> Overview:
    key, entries = exhibit.id, reader.entries(exhibit.id)
    texts = {entry.question.id: entry.question.text.main for entry in entries}
    rows = project.database.query(
        f"""SELECT question, signer, problem IS NULL, {takes.LEARNABLE}, copied, origin, id
        FROM takes WHERE {takes.KEPT} AND {takes.OF_EXHIBIT} AND {takes.IN_LANGUAGE}""",
        [consenting, key, sign_language],
    )
    kept = [row[:4] for row in rows]
    # One movement of a visitor does not make them a signer of the exhibit.
    teachers = {
        signer
        for _, signer, _, learnable, _, origin, _ in rows
        if learnable and origin != "gallery"
    }
    recorded = {question for question, _, _, learnable in kept if learnable}
    said, recorders = reader.approvals.consents, {signer for _, signer, good, _ in kept if good}
    fingerprint = runs.fingerprint(project, key, consenting)
    current = [run for run in (evaluation, model) if run and run.made_from.get(key) == fingerprint]
    top1 = evaluation.top1.get(key) if evaluation else None
    headline = headline_of(evaluation, key) if evaluation else None
    problems = dict.fromkeys(run.problems[key] for run in current if key in run.problems)
    return Overview(
        exhibit=exhibit,
        recogniser=recogniser,
        questions=len(entries),
        answers_missing=sum(not entry.is_answered for entry in entries),
        drafts=sum(entry.answer.draft for entry in entries),
        videos_missing=sum(entry.is_answered and entry.video is None for entry in entries),
        videos_outdated=sum(entry.video_is_outdated for entry in entries),
        unrecorded=[
            About(q, text) for q, text in texts.items() if q not in recorded and q not in covered
        ],
        by_glosses=[About(q, text) for q, text in texts.items() if q in covered],
        unusable=[
            About(q, texts.get(q, "?"), who, take) for q, who, good, *_, take in rows if not good
        ],
        signers=len(teachers),
        signers_unasked=[
            About(signer=who)
            for who in sorted(recorders)
            if said.of(who, "train").state == "unasked"
        ],
        takes=sum(good for _, _, good, _ in kept),
        unreviewed=inbox.count(project, key),
        fingerprint=fingerprint,
        copied=sum(bool(good and copied) for _, _, good, _, copied, *_ in rows),
        top1=top1,
        headline=headline,
        is_outdated=(top1 is not None or headline is not None) and evaluation not in current,
        problems=list(map(Message.from_json, problems)),
        sign_language=sign_language,
    )
