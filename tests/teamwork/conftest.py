import pytest

from sgstudio.corpus import Project, author
from tests.projects import add_exhibit
from tests.teamwork.laptops import record, signer, theirs  # noqa: F401


@pytest.fixture(autouse=True)
def _own_name(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    author.set_name("Olga")


@pytest.fixture
def ours(tmp_path, _own_name):
    with Project.create(tmp_path / "ours") as project:
        for answer in add_exhibit(project)[1]:
            record(project, answer)
        signer(project, "Anna Zq")
        signer(project, "Ben Xw")
        project.history.clear()
        yield project
