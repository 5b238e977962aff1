import shutil

import pytest

from tests.plugins.outside import use_own_folders
from tests.projects import sgstudio, takes_sheet


@pytest.fixture(autouse=True)
def _own_folders(monkeypatch, tmp_path):
    use_own_folders(monkeypatch, tmp_path)


@pytest.fixture(scope="session")
def _museum(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    sgstudio("new", folder / "museum")
    sgstudio("import", "takes", folder / "museum", takes_sheet(folder), "--consent", "train")
    return folder / "museum"


@pytest.fixture
def museum(_museum, tmp_path):
    """A closed project with one exhibit, E1, and three synthetic signers."""
    return shutil.copytree(_museum, tmp_path / "museum")
