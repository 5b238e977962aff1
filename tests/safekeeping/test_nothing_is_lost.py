import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and namespaces")


def suffer(hardship, real_data, scratch, trials, prefix=()):
    program = [sys.executable, "-m", "tests.safekeeping.hardship", hardship]
    arguments = [real_data / "awkward" / "clean.mp4", scratch, str(trials)]
    done = subprocess.run(
        [*prefix, *program, *arguments],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_two_hundred_kills_lose_no_saved_take_and_spoil_no_bundle(real_data, tmp_path):
    assert sum(suffer("kill", real_data, tmp_path, 40).values()) == 200


def test_a_full_disk_is_named_and_loses_nothing(real_data, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = 'mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk]
    assert all(suffer("fill", real_data, tmp_path, 10, prefix).values())
