"""Real clips, stored again as a phone would: HEVC, with a keyframe every 60 frames.

They are edits, not a phone's own files. Each is enlarged, frames that it lacks are blends of their
neighbours, and fresh noise gives the encoder a sensor's detail to spend its bits on.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import av
from av.filter import Graph

KEYFRAME_EVERY = 60


@dataclass(frozen=True)
class Phone:
    kilobits: int
    b_frames: int
    """Between two P-frames. With none, every frame is built on the last and must be decoded."""

    size: tuple[int, int] = 1920, 1080
    rate: int = 60

    def film(self, source: Path, folder: Path) -> Path:
        target = folder / f"{source.stem}-{self.kilobits}-{self.b_frames}.mov"
        if not target.exists():
            folder.mkdir(parents=True, exist_ok=True)
            self._encode(source, unfinished := target.with_suffix(".part"))
            unfinished.rename(target)
        return target

    def _encode(self, source: Path, target: Path) -> None:
        settings = (
            f"keyint={KEYFRAME_EVERY}:scenecut=0:open-gop=0:bframes={self.b_frames}:b-adapt=0:"
            f"vbv-maxrate={self.kilobits}:vbv-bufsize={self.kilobits // 2}:vbv-init=0.3:crf=10:"
            "sao=1:pools=1:frame-threads=1:log-level=error"
        )
        with av.open(source) as clip, av.open(target, "w", "mov") as file:
            options = {"preset": "superfast", "x265-params": settings}
            stream = file.add_stream("libx265", self.rate, options)
            stream.width, stream.height = self.size
            for number, frame in enumerate(self._seen(clip)):
                frame.pts, frame.time_base, frame.pict_type = number, Fraction(1, self.rate), 0
                file.mux(stream.encode(frame))
            file.mux(stream.encode())

    def _seen(self, clip: av.container.InputContainer) -> Iterator[av.VideoFrame]:
        graph = Graph()
        graph.link_nodes(
            graph.add_buffer(template=clip.streams.video[0]),
            graph.add("framerate", f"fps={self.rate}:scene=100"),
            graph.add("scale", "{}:{}".format(*self.size)),
            graph.add("noise", "alls=3:allf=t"),
            graph.add("format", "yuv420p"),
            graph.add("buffersink"),
        ).configure()
        for frame in [*clip.decode(video=0), None]:
            graph.vpush(frame)
            with suppress(av.BlockingIOError, av.EOFError):
                while True:
                    yield graph.vpull()


PHONES = {"with B-frames": Phone(12_000, 3), "without B-frames": Phone(16_000, 0)}
