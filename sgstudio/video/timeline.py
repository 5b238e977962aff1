"""When each frame is shown, and whether the file is whole, from its packets alone.

Reading packets costs almost nothing beside decoding them, and does not rely on the header, which
browsers leave without a duration.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

import av
from av.container import InputContainer
from av.video.stream import VideoStream

from sgstudio.video.containers import Limits, cut_short, damaged, video_stream

FALLBACK_RATE = 25
# Frames are stored out of order, but never by this much: the file's clock was set back.
MAX_REORDER_SECONDS = 1.0
# Camcorder streams are joined end to end, each with its own clock.
_JOINABLE = {"mpegts", "mpeg"}
MAX_GAP_SECONDS = 5.0
JOIN_PACKETS = 2
# These store only the order of decoding.
_UNTIMED = {"avi", "asf"}
# These state their length, where others leave FFmpeg to guess it. An MP4 needs no such check:
# its index says where every frame lies.
_STATE_LENGTH = {"matroska", "flv", "mxf"}
MAX_MISSING_SECONDS = 0.5


@dataclass(frozen=True)
class Timeline:
    stamps: list[float | None]
    """For each video packet in stored order, seconds from the first frame, if it says."""

    keyframes: list[int]
    step: float
    """The usual seconds from one frame to the next."""

    seconds: float
    in_decoding_order: bool
    """True: the nth frame decoded has the nth stamp, whichever packet it came from."""

    needs_probe: bool
    """False: the header tells the decoder all that it needs, as an MP4's does."""

    lost_at: list[float]
    """The seconds of the packets that their container marks as incomplete."""

    codec: str
    bits_a_pixel: float
    """How finely the pictures are stored, on average."""

    def keyframe_before(self, time: float) -> int:
        earlier = (at for at in self.keyframes if (t := self.stamps[at]) is not None and t <= time)
        return max(earlier, default=0)


def packets(container: InputContainer, *streams: VideoStream) -> Iterator[av.Packet]:
    """The packets that hold data, up to the file's end or its first unreadable part."""
    try:
        yield from (packet for packet in container.demux(*streams) if packet.size)
    except IndexError:  # PyAV's flush trips over streams that first appeared mid-file.
        return
    except (av.FFmpegError, OSError, ValueError) as error:
        raise damaged() from error


class _Clock:
    """Turns a stream's timestamps into seconds that carry on where the file's clock jumps."""

    def __init__(self, kind: str, step: float) -> None:
        self._kind, self._step = kind, step
        self._shift = 0.0
        self._latest: float | None = None
        self.joins = 0

    def read(self, packet: av.Packet) -> float | None:
        ticks = packet.dts if self._kind in _UNTIMED else packet.pts
        if ticks is None or not packet.time_base:
            return None
        time = ticks * float(packet.time_base) + self._shift
        latest = time if self._latest is None else self._latest
        jumped = time < latest - MAX_REORDER_SECONDS or time > latest + MAX_GAP_SECONDS
        if jumped and self._kind in _JOINABLE:
            self.joins += 1
            self._shift += latest + self._step - time
            time = latest + self._step
        self._latest = max(latest, time)
        return time


def read_timeline(file: BinaryIO, limits: Limits) -> Timeline:
    file_size = file.seek(0, os.SEEK_END)
    with video_stream(file, limits, probe=False) as (container, stream):
        kind = container.format.name.split(",")[0]
        step = 1 / float(stream.guessed_rate or stream.average_rate or FALLBACK_RATE)
        if any(entry.pos + entry.size > file_size for entry in stream.index_entries):
            raise cut_short()
        clock = _Clock(kind, step)
        stamps: list[float | None] = []
        shown: list[float] = []
        keyframes: list[int] = []
        reached, bits = 0.0, 0
        codec = stream.codec_context.name
        pixels = stream.codec_context.width * stream.codec_context.height
        incomplete: list[int] = []
        joins: list[int] = []
        for packet in packets(container):
            ticks = packet.dts if packet.pts is None else packet.pts
            if ticks is not None and packet.time_base:
                reached = max(reached, (ticks + (packet.duration or 0)) * float(packet.time_base))
            if packet.stream_index != stream.index:
                continue
            if packet.is_keyframe:
                keyframes.append(len(stamps))
            bits += 8 * packet.size
            stamps.append(stamp := clock.read(packet))
            incomplete += [len(stamps) - 1] * packet.is_corrupt
            joins += [len(stamps) - 1] * (clock.joins - len(joins))
            if stamp is not None and not packet.is_discard:
                shown.append(stamp)
                limits.check_length(stamp - shown[0])
            limits.check_length(0, len(stamps))
        if _stated_seconds(kind, container, stream) > reached + step + MAX_MISSING_SECONDS:
            raise cut_short()
    if not stamps:
        raise cut_short()
    # What comes before the first keyframe cannot be decoded.
    first_key = stamps[keyframes[0]] if keyframes else None
    shown = [stamp for stamp in shown if first_key is None or stamp >= first_key]
    origin = min(shown, default=0.0)
    return Timeline(
        [None if stamp is None else stamp - origin for stamp in stamps],
        keyframes,
        step,
        max(shown) - origin + step if shown else len(stamps) * step,
        in_decoding_order=kind in _UNTIMED,
        needs_probe=kind != "mov",
        # Where two streams are joined, their packets' counters break off, though nothing is lost.
        lost_at=[
            at * step for at in incomplete if all(abs(at - join) > JOIN_PACKETS for join in joins)
        ],
        codec=codec,
        bits_a_pixel=bits / (pixels * len(stamps)) if pixels else 0.0,
    )


def _stated_seconds(kind: str, container: InputContainer, stream: VideoStream) -> float:
    if kind == "avi":
        return stream.frames * float(stream.time_base or 0)
    return (container.duration or 0) / av.time_base if kind in _STATE_LENGTH else 0.0
