"""A video's frames, upright and in square pixels, with the times at which they were taken."""

import errno
import itertools
import math
from collections.abc import Collection, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import BinaryIO, cast

import av
import numpy as np
from numpy.typing import NDArray

from sgstudio.video.containers import Limits, Source, damaged, opened, unsupported, video_stream
from sgstudio.video.timeline import packets, read_timeline
from sgstudio.video.upright import Size, Upright

__all__ = ["Frame", "Limits", "Source", "Video", "open_video", "read_frames"]

# Cameras drop the odd packet and players carry on. With more lost, signs would be missing.
MAX_SHARE_LOST = 0.1
ALWAYS_FORGIVEN = 2
MIN_STEP_SECONDS = 0.001
# Smoothing block edges is for the eye. Frames that no others are built on can go without. So can
# all, where a camera's bit rate leaves little to smooth and a keyframe soon ends the drift.
MIN_BITS_A_PIXEL_UNSMOOTHED = {"h264": 0.2, "hevc": 0.08}
MAX_FRAMES_UNSMOOTHED = 64


@dataclass(frozen=True)
class Frame:
    """A decoded frame. It is converted only when asked, so passing over one is cheap."""

    time: float
    """Seconds from the first frame."""

    _stored: av.VideoFrame
    _upright: Upright

    @property
    def size(self) -> Size:
        """Width and height, the same for all of a video's frames."""
        return self._upright.size

    def rgb(self) -> NDArray[np.uint8]:
        """(height, width, 3)"""
        return cast(NDArray[np.uint8], self.picture("rgb24").to_ndarray())

    def picture(self, pixel_format: str, size: Size | None = None) -> av.VideoFrame:
        try:
            return self._upright.convert(self._stored, pixel_format, size or self.size)
        except av.FFmpegError as error:
            raise (unsupported() if error.errno == errno.ENOTSUP else damaged()) from error


class Video:
    """A video that is whole and within its limits. Go through one `frames` at a time."""

    def __init__(self, file: BinaryIO, limits: Limits) -> None:
        self._file, self._limits = file, limits
        self._timeline = read_timeline(file, limits)
        self.seconds = self._timeline.seconds
        self.lost_at = list(self._timeline.lost_at)
        """The seconds at which packets are known to be lost. Decoding may find more."""

    @property
    def times(self) -> list[float]:
        """The frames' times, as far as they are known without decoding."""
        return sorted(
            {stamp for stamp in self._timeline.stamps if stamp is not None and stamp >= 0}
        )

    def frames(
        self, start: float = 0.0, unneeded: Collection[float] = (), rough: bool = False
    ) -> Generator[Frame, None, None]:
        """The frames from the one on show at `start`, in rising time.

        Those whose times are `unneeded` are left out, if no other frame is built on them.
        Naming any puts speed first, and the rest may come out slightly blockier. `rough` allows
        more of that, in video that is stored finely enough.
        """
        before: Frame | None = None
        first_packet = self._timeline.keyframe_before(start) if start else 0
        unsmoothed = "noref" if unneeded else "default"
        if rough and self._is_finely_stored():
            unsmoothed = "all"
        for frame in self._timed(first_packet, unneeded, unsmoothed):
            if frame.time < start:
                before = frame
                continue
            if before and frame.time > start + MIN_STEP_SECONDS:
                yield before
            before = None
            yield frame
        if before:
            yield before

    def _is_finely_stored(self) -> bool:
        timeline = self._timeline
        runs = np.diff([0, *timeline.keyframes, len(timeline.stamps)])
        least = MIN_BITS_A_PIXEL_UNSMOOTHED.get(timeline.codec, math.inf)
        return timeline.bits_a_pixel >= least and runs.max() <= MAX_FRAMES_UNSMOOTHED

    def _timed(
        self, first_packet: int, unneeded: Collection[float], unsmoothed: str
    ) -> Iterator[Frame]:
        timeline, upright = self._timeline, None
        last: float | None = None
        for count, (stored, aspect) in enumerate(self._decoded(first_packet, unneeded, unsmoothed)):
            packet = first_packet + count if timeline.in_decoding_order else stored.pts
            known = packet is not None and 0 <= packet < len(timeline.stamps)
            time = timeline.stamps[packet] if known else None  # type: ignore[index]
            if time is None:
                time = 0.0 if last is None else last + timeline.step
            last = max(time, 0.0 if last is None else last + MIN_STEP_SECONDS)
            upright = upright or Upright(stored, aspect)
            self._limits.check_size(stored.width, stored.height)
            self._limits.check_length(last)
            if stored.is_corrupt:
                self.lost_at.append(last)
            yield Frame(last, stored, upright)
        if upright is None:
            raise damaged()

    def _decoded(
        self, first_packet: int, unneeded: Collection[float], unsmoothed: str
    ) -> Iterator[tuple[av.VideoFrame, Fraction | None]]:
        timeline, lost = self._timeline, 0
        forgiven = max(ALWAYS_FORGIVEN, MAX_SHARE_LOST * (len(timeline.stamps) - first_packet))
        first_key = timeline.keyframes[0] if timeline.keyframes else 0
        with video_stream(self._file, self._limits, timeline.needs_probe) as (container, stream):
            decoder = stream.codec_context
            decoder.options = {**decoder.options, "skip_loop_filter": unsmoothed}
            numbered = zip(range(len(timeline.stamps)), packets(container, stream), strict=False)
            wanted = itertools.islice(numbered, first_packet, None)
            for index, packet in itertools.chain(wanted, [(-1, None)]):
                if packet is not None:
                    # The decoder hands this on to the frame, in whatever order that comes out.
                    packet.pts = index
                    skip = timeline.stamps[index] in unneeded and not timeline.in_decoding_order
                    decoder.skip_frame = "NONREF" if skip else "DEFAULT"
                try:
                    decoded = decoder.decode(packet)
                except av.FFmpegError as error:
                    decoded = []
                    if index >= first_key:
                        lost += 1
                        self.lost_at.append(timeline.stamps[index] or index * timeline.step)
                    if lost > forgiven:
                        raise damaged() from error
                for frame in decoded:
                    yield frame, stream.sample_aspect_ratio or decoder.sample_aspect_ratio


@contextmanager
def open_video(source: Source, limits: Limits | None = None) -> Iterator[Video]:
    with opened(source) as file:
        yield Video(file, limits or Limits())


def read_frames(source: Source, limits: Limits | None = None) -> Iterator[Frame]:
    with open_video(source, limits) as video:
        yield from video.frames()
