"""Fixtures that the server's and the publisher's tests share."""

import shutil

import pytest

from tests.server import museum
from tests.server.harness import TOKEN, Running


@pytest.fixture(scope="session")
def bundle(real_data, tmp_path_factory):
    return museum.exported(real_data, tmp_path_factory.getbasetemp() / "museum")


@pytest.fixture(scope="module")
def staffed(bundle, tmp_path_factory):
    """A server with a token, on a copy of the bundle that tests may replace."""
    folder = tmp_path_factory.mktemp("staffed")
    copy = shutil.copy(bundle, folder / "live.sgbundle")
    with Running(copy, folder, "--idle-seconds=150", token=TOKEN) as running:
        yield running
