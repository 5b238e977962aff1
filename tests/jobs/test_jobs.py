import os
import signal
import time

import pytest

from sgstudio.jobs import Cancelled, Jobs, report_progress
from sgstudio.messages import Message, UserError

STAGE = Message("Working")


def behave(how):
    if how == "crash":
        os._exit(3)
    if how == "raise":
        raise ValueError("no good")
    if how == "linger":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    while how in ("hang", "linger"):
        report_progress(0.5)
        time.sleep(0.05)
    return how


def test_a_crash_or_an_exception_costs_only_its_job():
    with Jobs(workers=1) as jobs:
        results = dict(jobs.map(STAGE, behave, [("crash",), ("fine",), ("raise",), ("fine",)]))
    assert [results[1], results[3]] == ["fine", "fine"]
    assert "crashed" in str(results[0])
    assert "no good" in str(results[2])


def test_progress_comes_from_inside_a_job_and_cancel_stops_one_that_hangs():
    heard = []

    def cancel_half_way(progress):
        if progress.share == 0.5:
            heard.append(progress)
            jobs.cancel()

    with Jobs(cancel_half_way, workers=1) as jobs, pytest.raises(Cancelled):
        jobs.call(STAGE, behave, "hang")
    assert heard[0].seconds_left > 0


def test_a_worker_that_is_still_starting_when_the_work_ends_prints_nothing(
    tmp_path, monkeypatch, capfd
):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), os.pathsep)
    with Jobs(workers=2) as jobs:
        # The crashed one's successor starts while the other is being stopped.
        _, result = next(jobs.map(STAGE, behave, [("linger",), ("crash",)]))
    assert "crashed" in str(result)
    assert "Traceback" not in capfd.readouterr().err


def test_a_scheduler_address_that_is_no_address_is_explained():
    with Jobs(scheduler="carrier-pigeon://x") as jobs, pytest.raises(UserError, match="No Dask"):
        jobs.portable.call(STAGE, behave, "fine")
