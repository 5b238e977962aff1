import shutil
import zipfile
from pathlib import Path

import pytest

import hatch_build
from sgstudio_resources import FOLDER

NETWORKS = FOLDER / "networks"


@pytest.fixture
def given(tmp_path, monkeypatch):
    (folder := tmp_path / "given").mkdir()
    monkeypatch.setenv(hatch_build.FOLDER_VARIABLE, str(folder))
    return folder


def test_the_networks_and_their_licence_come_from_a_given_wheel(given, tmp_path):
    with zipfile.ZipFile(given / hatch_build.WHEEL, "w") as wheel:
        for member in hatch_build.FILES:
            wheel.write(NETWORKS / Path(member).name, member)
    hatch_build.provide_networks(target := tmp_path / "networks")
    assert "Apache License" in (target / "LICENSE").read_text()
    assert len(list(target.glob("*.tflite"))) == 4


def test_a_changed_network_stops_the_build(given, tmp_path):
    shutil.copytree(NETWORKS, given, dirs_exist_ok=True)
    (given / "hand_recrop.tflite").write_bytes(b"something else")
    with pytest.raises(RuntimeError, match="hand_recrop"):
        hatch_build.provide_networks(tmp_path / "networks")
    assert not (tmp_path / "networks").exists()


def test_networks_are_fetched_again_only_when_damaged(given, tmp_path):
    target = shutil.copytree(NETWORKS, tmp_path / "networks")
    hatch_build.provide_networks(target)
    (target / "hand_recrop.tflite").write_bytes(b"half a fi")
    shutil.copytree(NETWORKS, given, dirs_exist_ok=True)
    hatch_build.provide_networks(target)
    assert (target / "hand_recrop.tflite").read_bytes() == (
        given / "hand_recrop.tflite"
    ).read_bytes()
