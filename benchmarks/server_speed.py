"""The wait for an answer, and the CPU time it costs, beside the paper's way. Linux only.

    python -m benchmarks.server_speed BUNDLE --exhibit CODE CLIP...

Each clip goes each way in turn, on loopback. It needs .venv-mediapipe: see .ci/mediapipe-env.
"""

import argparse
import statistics
import struct
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed

from sgstudio.plugin_api import Example, Track, TrainingSet
from sgstudio.plugin_host import registry
from sgstudio.plugin_host.choice import Choice
from tests.processes import cpu_seconds
from tests.server import harness

PAPER_PYTHON = Path(__file__).parents[1] / ".venv-mediapipe" / "bin" / "python"
PAPER_QUESTIONS = 37


class PapersWay:
    def __init__(self) -> None:
        script = Path(__file__).with_name("server_paper.py")
        self.process = subprocess.Popen(
            [PAPER_PYTHON, script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        address = f"http://127.0.0.1:{int(self.process.stdout.readline())}"
        self._http = httpx.Client(base_url=address, timeout=600, trust_env=False)
        self._cnn, self._cnn_seconds = None, 0.0

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.process.pid) + self._cnn_seconds

    def wait(self, clip: Path) -> float:
        began = time.perf_counter()
        track = Track.from_bytes(self._http.post("/", content=clip.read_bytes()).content)
        self._cnn = self._cnn or _network(track)
        before = time.thread_time()
        self._cnn.score(track, "exhibit")
        self._cnn_seconds += time.thread_time() - before
        return time.perf_counter() - began


def _network(track: Track):
    """The paper's CNN at its real size. Its weights do not bear on its speed."""
    questions = tuple(map(str, range(PAPER_QUESTIONS)))
    data = TrainingSet(
        {"exhibit": questions}, [Example(q, q, "", lambda: track) for q in questions]
    )
    cnn = registry.create_recogniser(Choice("cnn", {"epochs": 1}))
    cnn.load(cnn.fit(data, 0, lambda _: None))
    return cnn


def live_wait(server: harness.Running, code: str, frames: list[bytes]) -> float:
    """Frames go at the camera's pace. The wait runs from the last one that the server took."""
    sent = {}

    def send() -> None:
        began = time.perf_counter()
        with suppress(ConnectionClosed):
            for frame in frames:
                [due] = struct.unpack_from(">d", frame)
                time.sleep(max(0, began + due - time.perf_counter()))
                sent[due] = began + due
                socket.send(frame)
            socket.send(harness.END)

    with server.socket(code) as socket, ThreadPoolExecutor(1) as sender:
        sender.submit(send)
        while (message := harness.hear(socket))["type"] != "result":
            last = message.get("time")
        waited = time.perf_counter() - sent[last]
    _require_answer(message)
    return waited


def upload_wait(server: harness.Running, code: str, clip: Path) -> float:
    began = time.perf_counter()
    _require_answer(server.ask(clip, code).json())
    return time.perf_counter() - began


def cpu_by_part(server: harness.Running) -> Counter:
    trackers, front = sum(map(cpu_seconds, server.trackers())), cpu_seconds(server.process.pid)
    rest = server.cpu_seconds() - trackers - front
    return Counter({"tracking": trackers, "the socket and queue": front, "recognising": rest})


def _require_answer(result: dict) -> None:
    if not result["candidates"]:
        raise SystemExit(f"A clip was not recognised, so its time is not fair: {result['message']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--exhibit", required=True)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("clips", type=Path, nargs="+", help="videos at 30 frames a second")
    options = parser.parse_args()
    code, frames = options.exhibit, {clip: harness.frames_of(clip) for clip in options.clips}
    waits, cpu = defaultdict(list), defaultdict(float)
    live_parts: Counter = Counter()
    paper = PapersWay()
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            harness.Running(options.bundle.resolve(), Path(folder)) as ours,
        ):
            ways = {
                "paper": (paper, paper.wait),
                "ask": (ours, lambda clip: upload_wait(ours, code, clip)),
                "live": (ours, lambda clip: live_wait(ours, code, frames[clip])),
            }
            for name, (_, wait) in ways.items():
                print(f"Warming up {name}: {wait(options.clips[0]):.2f} s")
            for clip in options.clips * options.rounds:
                for name, (server, wait) in ways.items():
                    before, parts = server.cpu_seconds(), cpu_by_part(ours)
                    waits[name].append(wait(clip))
                    cpu[name] += server.cpu_seconds() - before
                    if name == "live":
                        live_parts += cpu_by_part(ours) - parts
            print(f"Our server's processes, with one worker: {ours.megabytes():.0f} MB resident")
    finally:
        paper.process.kill()
    print("way    median wait  longest  times shorter  questions a CPU second  times more")
    for name, times in waits.items():
        median = statistics.median(times)
        print(
            f"{name:6} {median:9.3f} s {max(times):6.3f} s "
            f"{statistics.median(waits['paper']) / median:14.1f} "
            f"{len(times) / cpu[name]:23.2f} {cpu['paper'] / cpu[name]:11.1f}"
        )
    for part, seconds in live_parts.items():
        print(f"Of a live question, {part} takes {1000 * seconds / len(waits['live']):.0f} ms")


if __name__ == "__main__":
    main()
