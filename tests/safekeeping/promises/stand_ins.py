"""Cheap stand-ins for what is not under test: video, tracking, learning, workers and HTTP.

A recording is a few bytes that say its number. They pass unchanged into its track, its copy for
the web and every model that learns from it, so any file can be asked whom it holds.
"""

import os
import re
import zipfile
from concurrent.futures import Future
from pathlib import Path

import numpy as np

from sgstudio.inference.calibration import Calibration
from sgstudio.jobs import Jobs
from sgstudio.plugin_api import Recogniser, Track
from sgstudio.plugin_api.track import POINT_COUNT
from sgstudio.plugin_host.choice import Identity
from sgstudio.server.gatekeeper import Gatekeeper
from sgstudio.server.served_bundle import ServedBundle
from sgstudio.storage import write_atomically


def recording(number):
    return b"<rec-%06d>" % number


def recordings_in(content):
    return {int(number) for number in re.findall(rb"<rec-(\d{6})>", content)}


def content_of(path):
    content = path.read_bytes()
    if content.startswith(b"PK"):
        with zipfile.ZipFile(path) as packed:
            return b"".join(map(packed.read, packed.namelist()))
    return content


def uses_in(bundle):
    with zipfile.ZipFile(bundle) as packed:
        return {
            use: recordings_in(b"".join(packed.read(n) for n in packed.namelist() if folder in n))
            for use, folder in (("train", "models/"), ("show", "media/"))
        }


def track_of(content):
    times = np.frombuffer(content, np.float32)
    points = np.zeros((len(times), POINT_COUNT, 3), np.float32)
    return Track(times, points, np.zeros(points.shape[:2], bool), (1, 1))


class Parrot(Recogniser):
    """Its model is the recordings that it was given."""

    name = title = "parrot"

    def fit(self, data, seed, progress):
        times = np.concatenate([example.load_track().times for example in data.examples])
        questions = " ".join(question for ids in data.exhibits.values() for question in ids)
        return {"times": times, "questions": np.frombuffer(questions.encode(), np.uint8)}

    def load(self, arrays):
        self._questions = arrays["questions"].tobytes().decode().split()

    def score(self, track, exhibit):
        return {question: float(place) for place, question in enumerate(self._questions)}


class InlineJobs(Jobs):
    def __init__(self):
        super().__init__()
        self._workers = _Inline()


class _Inline:
    def count(self):
        return 1

    def start(self, function, values, hear):
        done = Future()
        done.set_result(function(*values))
        return done

    def stop(self):
        pass


def _verify(catalogue, folder):
    """No file goes bad here, so only what the product itself could get wrong is looked at."""
    assert not catalogue.query("PRAGMA foreign_key_check")


def install(patch):
    for name, value in {
        "plugin_host.registry.plugin_class": lambda kind, name: Parrot,
        "plugin_host.registry.identify": lambda kind, choice: Identity(choice.name, 1, {}),
        "corpus.soundness._verify": _verify,
        "corpus.soundness.is_sound_beside": lambda catalogue, verified: False,
        "exchange.media_checks._length": lambda file, limit: 1.0,
        "actions.tracking._start_tracker": lambda tracker: None,
        "actions.tracking._track_one": lambda file, _: (track_of(file.read()).to_bytes(), None),
        "actions.web_copies._encode": lambda source, target, *_: write_atomically(
            target, b"web" + source.read_bytes()
        ),
        "training.fit_jobs.has_signing": lambda track: True,
        "training.calibration.fit_calibration": lambda rows: Calibration(1.0, 0.0, 0.0, 0.5),
        "sample.signing.self_test_track": lambda: track_of(b"self"),
        "tracking.pose_files.write_pose": lambda track, path: path.write_bytes(track.to_bytes()),
    }.items():
        patch.setattr(f"sgstudio.{name}", value)
    patch.setattr(os, "fsync", lambda file: None)


class Server:
    """The real gatekeeper, behind the methods of the staff's client."""

    def __init__(self, folder: Path):
        self._folder = folder
        self.file = folder / "live.sgbundle"
        self.received = []
        """What has been sent to it: "notice" or "bundle"."""
        self.gate = Gatekeeper(self.file, folder / "state")

    def restart(self):
        self.gate.close()
        self.gate = Gatekeeper(self.file, self._folder / "state")
        if self.file.exists():
            self.notice_file()

    def notice_file(self):
        self._swap(self.gate.admit_file())

    def status(self):
        return self.gate.status()

    def tell(self, project, notice):
        self.received.append("notice")
        self.gate.tell(project, notice)
        return self.status()

    def publish(self, bundle, on_progress, keep_previous, replace_project):
        self.received.append("bundle")
        return self._swap(self.gate.admit_upload(bundle, keep_previous, replace_project))

    def roll_back(self):
        return self._swap(self.gate.admit_previous())

    def _swap(self, candidate):
        if old := self.gate.commit(candidate):
            old.remove()
        return self.status()

    def served(self):
        """The recordings that visitors can watch, and those in the models that answer them."""
        if not (live := self.gate.live):
            return {"show": set(), "train": set()}
        served = ServedBundle(live, self.gate.memory, None)
        videos = [served.media(name).read_bytes() for name in live.media if served.offers(name)]
        with zipfile.ZipFile(live.file) as packed:
            used = filter(None, (exhibit.recognition for exhibit in served.manifest.exhibits))
            models = [packed.read(recognition.model) for recognition in used]
        return {"show": recordings_in(b"".join(videos)), "train": recordings_in(b"".join(models))}
