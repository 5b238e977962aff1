import pytest

from sgstudio.actions.sign_languages import add_sign_language
from sgstudio.corpus import Project
from tests.approval.museum import GREEK, INTERNATIONAL, film, write
from tests.projects import add_exhibit
from tests.teamwork.laptops import signer, theirs  # noqa: F401


@pytest.fixture
def ours(tmp_path):
    """The answer to WHO is translated, and signed in two sign languages."""
    settings = {"language": "en", "other_languages": ("el",), "sign_language": "National"}
    with Project.create(tmp_path / "ours", **settings) as project:
        add_exhibit(project)
        other = add_sign_language(project, INTERNATIONAL).id
        signer(project, "Anna")
        project.signers.update(signer(project, "Ben"), sign_language=other)
        write(project, GREEK, "el")
        film(project, "Anna", "anna-1")
        film(project, "Ben", "ben-1")
        project.history.clear()
        yield project
