"""Cutting a long recording into takes, one for each annotation on its sentence tier."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from sgstudio.actions.importing import take_import
from sgstudio.corpus import Project, media, signers
from sgstudio.corpus.records import Take
from sgstudio.exchange import elan_tiers
from sgstudio.exchange.elan_media import Source
from sgstudio.exchange.elan_reading import Annotation
from sgstudio.exchange.report import Report
from sgstudio.exchange.take_listing import Listed, Listing
from sgstudio.jobs import Jobs, report_progress
from sgstudio.messages import Message, UserError, unwrap
from sgstudio.storage import scratch_folder

# Each job reads the recording's index once. More jobs would spread better, and read it oftener.
CUTS_PER_JOB = 12
# A take is kept for good and tracked, so it loses less than a copy for the web does.
QUALITY = {"preset": "veryfast", "crf": "19"}
LARGEST_SIDES = 1920, 1080


@dataclass(frozen=True)
class Cut:
    listed: Listed
    """Its file is the long recording."""

    source: Source
    sentence: Annotation
    signs: Sequence[elan_tiers.Sign]
    origin: Message
    """Says which video and tiers are read for whom."""

    participant: str
    kept: Take | None = None
    """The take that was cut for it before, if that stays."""

    refiled: bool = False
    """The kept take gets this sentence's question and signer."""

    replaces: Sequence[Take] = ()
    shown: Mapping[str, str] = field(default_factory=dict)
    """For each of those that was cut from another person's video, that person's name."""

    @property
    def text(self) -> str:
        return " ".join(self.sentence.value.split())

    @property
    def span(self) -> tuple[float, float]:
        origin = self.source.origin
        return max(0.0, self.sentence.start + origin), self.sentence.end + origin

    def as_planned(self) -> Listed:
        """As it would be listed once cut."""
        start, end = self.span
        return replace(self.listed, fields=self.fields(start) | {"seconds": end - start})

    def fields(self, start: float) -> dict[str, object]:
        return {"cut_from": self.source.sha256, "cut_at": start, "cut_text": self.text}


def take_of(project: Project, cut: Cut) -> Take | None:
    """The take that it keeps, or the one that has been cut for it."""
    if cut.kept or not (signer := signers.named(project, cut.listed.signer)):
        return cut.kept
    middle, old = sum(cut.span) / 2, {take.id for take in cut.replaces}
    found = project.takes.where(
        "binned_at IS NULL AND cut_from = ? AND signer = ? "
        "AND cut_at <= ? AND ? < cut_at + seconds",
        *(cut.source.sha256, signer.id, middle, middle),
    )
    return next((take for take in found if take.id not in old), None)


def add_takes(
    project: Project, jobs: Jobs, cuts: Sequence[Cut], may_train: bool, may_show: bool
) -> Report:
    """Only the sentences enter the project; the rest of the recording stays where it is."""
    by_file = defaultdict(list)
    for number, cut in enumerate(cuts):
        by_file[cut.source.file].append(number)
    batches = [
        numbers[first : first + CUTS_PER_JOB]
        for numbers in by_file.values()
        for first in range(0, len(numbers), CUTS_PER_JOB)
    ]
    project.path(media.CACHE).mkdir(exist_ok=True)
    with scratch_folder(project.path(media.CACHE)) as scratch:
        files = [scratch / f"{number + 1}.mp4" for number in range(len(cuts))]
        work = [
            (cuts[batch[0]].source.file, [(*cuts[n].span, files[n]) for n in batch])
            for batch in batches
        ]
        results = dict(jobs.map(Message("Cutting the recording"), _cut, work))
        made, failed = [], Report()
        for index, batch in enumerate(batches):
            for place, number in enumerate(batch):
                cut = cuts[number]
                with failed.row(cut.listed.place):
                    start = unwrap(unwrap(results[index])[place])
                    made.append(replace(cut.listed, file=files[number], fields=cut.fields(start)))
        return take_import.apply(project, jobs, Listing(made, failed.lines), may_train, may_show)


def _cut(source: Path, parts: list[tuple[float, float, Path]]) -> list[float | UserError]:
    """Runs in a worker. Returns the time of each part's first frame, or why there is none."""
    from sgstudio.video.containers import lost_data
    from sgstudio.video.decoding import open_video
    from sgstudio.video.encoding import VideoWriter
    from sgstudio.video.upright import fitted

    starts: list[float | UserError] = []
    with open_video(source) as video:
        for start, end, target in parts:
            if end > video.seconds + elan_tiers.OVERRUN_SECONDS or start >= video.seconds:
                overrun = UserError(
                    "It runs past the end of the video, which lasts {seconds} s.",
                    seconds=f"{video.seconds:.1f}",
                )
                starts.append(overrun)
                continue
            with ExitStack() as stack:
                frames = stack.enter_context(closing(video.frames(start)))
                first = next(frames)
                size = fitted(first.size, *LARGEST_SIDES)
                writer = stack.enter_context(VideoWriter(target, size, QUALITY))
                writer.write(first.picture("yuv420p", writer.size), first.time)
                for frame in frames:
                    if frame.time >= end:
                        break
                    writer.write(frame.picture("yuv420p", writer.size), frame.time)
            is_whole = not any(first.time <= time < end for time in video.lost_at)
            starts.append(first.time if is_whole else lost_data())
            report_progress(len(starts) / len(parts))
    return starts
