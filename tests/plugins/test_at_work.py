import sys

import pytest

from sgstudio.actions import training
from sgstudio.actions.dataset import gather
from sgstudio.actions.tracking import identify
from sgstudio.corpus import Project
from sgstudio.jobs import Cancelled, Jobs
from sgstudio.messages import Message
from sgstudio.plugin_api import from_array
from sgstudio.plugin_host.choice import Choice
from sgstudio.sample.signing import GeneratedSigner
from sgstudio.status.evaluations import problems_of
from sgstudio.tracking.pose_files import write_pose
from sgstudio.training import fitting
from tests.plugins.outside import NEAREST, add_plugin, recogniser
from tests.projects import pose_file, sgstudio, sgstudio_json, write_csv
from tests.recognisers import puppets


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("raise self.Own('no luck')", "Own: no luck"),
        ("sys.exit(0)", "SystemExit"),
        ("os.abort()", "crashed"),
    ],
)
def test_a_recogniser_that_fails_in_fit_is_a_problem_and_is_never_imported_here(
    museum, line, reason
):
    methods = f"class Own(Exception): pass\ndef fit(self, *_): {line}"
    add_plugin("bad.py", recogniser("bad", methods))
    with Project.open(museum) as project, Jobs(workers=1) as jobs:
        run = training.train(project, jobs, gather(project, jobs), Choice("bad"))
        [problem] = problems_of(run).values()
        # It may have been a passing fault, so it is tried again.
        again = training.train(project, jobs, gather(project, jobs), Choice("bad"))
        assert project.runs.find() == [again] and again.id != run.id
    assert reason in str(problem)
    assert not [name for name in sys.modules if name.startswith("sgstudio_folder")]


def test_a_recogniser_that_hangs_in_fit_is_cancelled_and_the_project_goes_on(museum, tmp_path):
    began = tmp_path / "began"
    methods = f"def fit(self, *_): Path({str(began)!r}).touch(); time.sleep(3600)"
    add_plugin("slow.py", recogniser("slow", methods))
    add_plugin("good.py", recogniser("good"))
    with Project.open(museum) as project:
        with Jobs(lambda _: began.exists() and jobs.cancel(), 1) as jobs, pytest.raises(Cancelled):
            dataset = gather(project, jobs)
            training.train(project, jobs, dataset, Choice("slow"))
        with Jobs(workers=1) as jobs:
            assert training.train(project, jobs, dataset, Choice("good")).exhibits


def test_a_recogniser_that_crashes_on_one_question_costs_only_that_file(museum, tmp_path):
    methods = """
        def score(self, track, exhibit):
            print("noise")
            if track.times[-1] > 8:
                os.abort()
            return dict.fromkeys(self.questions, 0.0)
    """
    add_plugin("frail.py", recogniser("frail", methods))
    sgstudio("export", museum, tmp_path / "a.sgbundle", "--recogniser", "frail")
    short, long = pose_file(tmp_path / "short.pose", 0, "WHO"), tmp_path / "long.pose"
    write_pose(GeneratedSigner.numbered(0).sign(["WHO"] * 15), long)
    lines = sgstudio_json(
        "recognise", tmp_path / "a.sgbundle", "--exhibit", "E1", long, short, fails=True
    )
    assert [line["status"] for line in lines] == ["error", "unsure"]
    assert "crashed" in lines[0]["message"]


TOGETHER = """
    learns_exhibits_together = True

    def fit(self, data, seed, progress):
        return {key: to_array([ids, len(data.exhibits)]) for key, ids in data.exhibits.items()}

    def load(self, arrays):
        self.arrays = arrays

    def score(self, track, exhibit):
        return dict.fromkeys(*from_array(self.arrays[exhibit]))

    def narrowed(self, arrays, exhibits):
        return {key: arrays[key] for key in exhibits}
"""


def test_a_recogniser_may_learn_all_exhibits_at_once_and_be_packed_in_pieces():
    add_plugin("all.py", recogniser("all", TOGETHER))
    data = puppets.museum(**{f"exhibit {number}": puppets.VASE for number in range(12)})
    with Jobs(workers=1) as jobs:
        chosen = identify(jobs, "recogniser", Choice("all"))
        model = fitting.train(data, chosen, jobs, None).model
        pieces = jobs.call(Message(""), pieces_of, model)
    assert model.calibrations.keys() == data.exhibits.keys()
    [whole] = model.parts
    assert {from_array(array)[1] for array in whole.arrays.values()} == {12}
    assert [len(piece.parts[0].arrays) for piece in pieces] == [10, 2]


def pieces_of(model):
    return list(model.pieces())


def test_editing_a_plugin_outdates_its_stored_results(museum):
    add_plugin("mine.py", recogniser("mine"))
    assert sgstudio_json("evaluate", museum, "--recogniser", "mine")["top1"] == pytest.approx(1 / 3)
    add_plugin("mine.py", recogniser("mine", kind=NEAREST))
    assert sgstudio_json("evaluate", museum, "--recogniser", "mine")["top1"] > 0.8


def test_a_trackers_settings_reach_it_and_its_failure_spares_the_default(tmp_path, real_data):
    add_plugin("eye.py", TRACKER)
    video = real_data / "awkward" / "clean.mp4"
    sheet = write_csv(
        tmp_path / "takes.csv", [["file", "exhibit", "question", "signer"], [video, "E", "Q", "s"]]
    )
    project = tmp_path / "project"
    sgstudio("new", project)
    sgstudio("import", "takes", project, sheet, "--consent", "train")
    assert "crashed" in sgstudio("track", project, "--tracker", "eye", "--set", "crash=yes").stderr
    assert "No signing hands" in sgstudio("track", project, "--tracker", "eye").stderr
    tracked = sgstudio_json("track", project)
    assert (tracked["tracked"], tracked["problems"]) == (1, 0)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("handshapes=many", "cannot be “many”"),
        ("colour=red", "no setting named colour"),
        ("handshapes", "Write KEY=VALUE"),
        ("tracker.frames_a_second=fast", "cannot be “fast”"),
    ],
)
def test_a_wrong_setting_is_refused(museum, setting, reason):
    refused = sgstudio("train", museum, "--recogniser", "bow", "--set", setting, fails=True)
    assert reason in refused.stderr


TRACKER = """
import os
from dataclasses import dataclass

import numpy as np

from sgstudio.plugin_api import POINT_COUNT, Tracker, hookimpl


class Eye(Tracker):
    name, title = "eye", "Sees nobody"

    @dataclass
    class Settings:
        crash: bool = False

    def reset(self):
        pass

    def track(self, image, time):
        if self.settings.crash:
            os.abort()
        return np.zeros((POINT_COUNT, 3), np.float32), np.zeros(POINT_COUNT, bool)


@hookimpl
def sgstudio_trackers():
    return [Eye]
"""
