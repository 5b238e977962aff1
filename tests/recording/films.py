"""Long videos to play as the camera, joined from real clips with rest between them."""

from dataclasses import dataclass

from sgstudio.video.decoding import read_frames
from sgstudio.video.encoding import VideoWriter

REST_SECONDS = 2.0
STEP = 1 / 15


@dataclass(frozen=True)
class Span:
    """Where one clip lies in the joined video."""

    start: float
    end: float


def join(clips, target, rest=REST_SECONDS):
    """The signer keeps still between clips: half the rest as one ended, half as the next begins."""
    spans, time = [], 0.0
    size = next(read_frames(clips[0])).size
    with VideoWriter(target, size) as writer:

        def hold(frame):
            nonlocal time
            for _ in range(round(rest / 2 / STEP)):
                writer.write(frame.picture("yuv420p"), time)
                time += STEP

        for clip in clips:
            for index, frame in enumerate(read_frames(clip)):
                if index == 0:
                    hold(frame)
                    start = time
                writer.write(frame.picture("yuv420p"), start + frame.time)
            time = start + frame.time + STEP
            spans.append(Span(start, time))
            hold(frame)
        hold(frame)
    return spans
