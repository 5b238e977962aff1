"""From a project to a bundle."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

from sgstudio.actions import outputs, training
from sgstudio.actions.bundle_content import Content, Note
from sgstudio.actions.copies import note_copy
from sgstudio.actions.dataset import Stock, gather, take_stock
from sgstudio.actions.gallery import gallery_key
from sgstudio.actions.model_pieces import Piece, Pieces, StalePieces
from sgstudio.actions.tracking import DEFAULT_TRACKING, identify
from sgstudio.actions.training import one_run
from sgstudio.bundle import converting, manifest
from sgstudio.bundle.notice import HASH_LETTERS
from sgstudio.bundle.reading import project_of
from sgstudio.bundle.restrictions import require_allowed
from sgstudio.bundle.writing import Contents, write_bundle
from sgstudio.consent import Consents
from sgstudio.corpus import Project, catalogue, sign_languages
from sgstudio.corpus.consent_log import consents
from sgstudio.corpus.records import BROWSE, Exhibit, Run, now
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_host.choice import Choice, Identity
from sgstudio.remote import origins
from sgstudio.status import changes
from sgstudio.status.evaluations import held_out_accuracy
from sgstudio.status.notice import notice
from sgstudio.status.overview import headline_of
from sgstudio.storage import atomic_path
from sgstudio.training.accuracy import Headline

AS_STORED = Choice("")
_Served = tuple[Choice, list[str]]
"""A recogniser, and the exhibits that are to have it."""


@dataclass(frozen=True)
class Exported:
    bundle: Path
    exhibits: tuple[manifest.Exhibit, ...]
    notes: tuple[Note, ...]
    stocks: tuple[Stock, ...]
    """One for each sign language."""
    headlines: dict[str, Headline]
    """Of the main sign language."""
    other_headlines: dict[str, dict[str, Headline]] = field(default_factory=dict)


@dataclass(frozen=True)
class _Learned:
    """One recogniser in one sign language."""

    measured: Run
    model: Run
    pieces: list[Piece]
    signers: tuple[str, ...]
    notes: list[Note]

    def headlines(self) -> dict[str, Headline]:
        served = (exhibit for piece in self.pieces for exhibit in piece.scores)
        return {key: found for key in served if (found := headline_of(self.measured, key))}


def export(
    project: Project,
    jobs: Jobs,
    target: Path,
    recogniser: Choice = AS_STORED,
    codes: Sequence[str] = (),
    tracker: Choice = DEFAULT_TRACKING,
    exporter: Choice | None = None,
    overwrite: bool = False,
) -> Exported:
    """Track, evaluate and train as needed, and write a bundle that has passed its self-test.

    The project's choices hold, unless a `recogniser` or exhibits' `codes` are given
    for this export. With an `exporter`, the file is what that plugin makes of the bundle.
    """
    suffix = manifest.SUFFIX
    if exporter:
        suffix = jobs.call(Message("Getting ready"), converting.suffix_of, exporter)

    def is_ours(file: Path) -> bool:
        if exporter:
            return outputs.was_written(project, file)
        return project_of(file) == project.settings.id

    outputs.require_replaceable(target, (suffix,), is_ours, overwrite)
    target = target.resolve()
    exhibits = catalogue.exported(project, codes)
    if not exhibits:
        raise UserError("There are no exhibits to export. Add or import some first.")

    served = _served(project, exhibits, recogniser)
    write = partial(_write, project, jobs, target, exhibits, served, tracker, exporter)
    try:
        return write()
    except StalePieces:
        return write()


def _write(
    project: Project,
    jobs: Jobs,
    target: Path,
    exhibits: Sequence[Exhibit],
    served: list[_Served],
    tracker: Choice,
    exporter: Choice | None,
) -> Exported:
    content, said = Content(project, exhibits), consents(project)
    stocks, learned = [], []
    with Pieces(project, jobs) as pieces:
        for language in sign_languages.names(project):
            stock = take_stock(project, jobs, tracker, language)
            stock, found = _learn(project, jobs, pieces, served, stock)
            stocks.append(stock)
            learned += found
        tracked_by, notes = stocks[0].tracked.tracker, content.notes
        headlines: dict[str, dict[str, Headline]] = {stock.sign_language: {} for stock in stocks}
        for item in learned:
            notes += item.notes
            headlines[item.model.sign_language] |= item.headlines()
            if item.model.sign_language == sign_languages.MAIN:
                content.predict_glosses(jobs, pieces, item.pieces, tracked_by)
        main = headlines.pop(sign_languages.MAIN)

        content.encode(jobs)
        described = _describe(project, content, tracked_by)
        described = _with_models(described, content.contents, pieces, learned, said)
        with outputs.output_path(project, target) as file:
            each = partial(jobs.each, Message("Writing and testing the bundle"))
            written = write_bundle(file, described, content.contents, each)
            pieces.test(file)
            if exporter:
                notes += [Note(None, note) for note in _convert(jobs, file, exporter)]
            # A signer may have said no while this was running.
            require_allowed(written, notice(project))
            pieces.keep()
            made_from = [stock.made_from for stock in stocks]
            summary = changes.summarise(content.digests(), written.exhibits, main, made_from)
            _note(
                project, "export" if exporter else "bundle", target, file, written, content, summary
            )
    return Exported(target, written.exhibits, tuple(notes), tuple(stocks), main, headlines)


def _served(project: Project, exhibits: Sequence[Exhibit], asked: Choice) -> list[_Served]:
    served, usual = defaultdict(list), one_run(project, asked)
    for exhibit in exhibits:
        if exhibit.recogniser != BROWSE:
            served[asked.name or exhibit.recogniser or usual.name].append(exhibit.id)
    return [
        (usual if name == usual.name else project.settings.choice(name), ids)
        for name, ids in served.items()
    ]


def _learn(
    project: Project, jobs: Jobs, pieces: Pieces, served: list[_Served], stock: Stock
) -> tuple[Stock, list[_Learned]]:
    """In one sign language. Its takes are gathered only if a run is out of date."""
    gathered = cache(lambda: gather(project, jobs, stock.tracker, stock.sign_language))
    learned = []
    for choice, ids in served if stock.unrecorded or not stock.sign_language else []:
        identity = identify(jobs, "recogniser", choice)
        if stored := training.stored_runs(project, stock, choice, identity):
            measured, model = stored
        else:
            stock = gathered().stock
            measured = training.evaluate(project, jobs, gathered(), choice)
            model = training.train(project, jobs, gathered(), choice)
        known = [key for key in ids if key in model.exhibits]
        teachers = tuple(signer for signer in model.signers if signer not in stock.apart)
        problems = training.problems(model, stock).items()
        notes = [Note(key, why, stock.sign_language) for key, why in problems if key in ids]
        learned.append(
            _Learned(measured, model, pieces.of(model, identity, known), teachers, notes)
        )
    return stock, learned


def _describe(project: Project, content: Content, tracker: Identity) -> manifest.Manifest:
    museum = project.settings
    return manifest.Manifest(
        project=museum.id,
        name=museum.name.main,
        name_translations=dict(museum.name.translations),
        logo=content.picture(museum.logo) if museum.logo else None,
        colour=museum.colour,
        created_at=now(),
        tracker=tracker,
        exhibits=tuple(map(content.exhibit, content.exhibits)),
        other_labels=tuple(
            manifest.Label(*row) for row in catalogue.other_labels(project, content.exhibits)
        ),
        sign_language=museum.sign_language,
        other_sign_languages={k: name for k, name in sign_languages.names(project).items() if k},
        language=museum.language,
        other_languages=museum.other_languages,
        synthetic=museum.synthetic,
        guide=content.guide(),
        other_guides=content.other_guides(),
        pictures=content.pictures,
        gallery_key=gallery_key(project),
        consent=notice(project),
    )


def _with_models(
    described: manifest.Manifest,
    contents: Contents,
    pieces: Pieces,
    learned: list[_Learned],
    said: Consents,
) -> manifest.Manifest:
    contents.add(pieces.track, manifest.SELF_TEST)
    found: dict[str, dict[str, manifest.Recognition]] = defaultdict(dict)
    for item in learned:
        ends = filter(None, (said.of(signer, "train").until for signer in item.signers))
        until = min(map(date.fromisoformat, ends), default=None)
        for piece in item.pieces:
            file = contents.add(pieces.path(piece), "models/{}.safetensors", piece.sha256)
            for exhibit, scores in piece.scores.items():
                accuracy = held_out_accuracy(item.measured, exhibit)
                found[exhibit][item.model.sign_language] = manifest.Recognition(
                    item.model.recogniser, file, scores, accuracy, item.signers, until
                )
    exhibits = tuple(exhibit.with_recognitions(found[exhibit.id]) for exhibit in described.exhibits)
    return replace(described, exhibits=exhibits)


def _note(
    project: Project,
    kind: Literal["bundle", "export"],
    target: Path,
    file: Path,
    written: manifest.Manifest,
    content: Content,
    summary: dict[str, Any],
) -> None:
    learned = sorted({signer for model in written.recognitions() for signer in model.signers})
    shown, sources = defaultdict(list), {}
    for video in written.videos():
        shown[video.signer].append(web := written.files[video.file][:HASH_LETTERS])
        sources[web] = content.sources[video.file][:HASH_LETTERS]
    copy = note_copy(
        project,
        kind,
        target,
        [*learned, *shown],
        file,
        learned=tuple(learned),
        shown=dict(shown),
        sources=sources,
        summary=summary,
        added_at=written.created_at,
    )
    origins.remember(copy.sha256, project.folder)


def _convert(jobs: Jobs, bundle: Path, exporter: Choice) -> list[Message]:
    """Replace a bundle with what an exporter makes of it, and give its notes."""
    with atomic_path(bundle) as converted:
        return jobs.call(Message("Exporting"), converting.convert, bundle, exporter, converted)
