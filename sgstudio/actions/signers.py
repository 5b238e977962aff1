"""Adding and changing signers."""

from pathlib import Path

from sgstudio.actions.relabelling import require_movable
from sgstudio.corpus import Project, consent_log, media, namesakes, sign_languages, withdrawn
from sgstudio.corpus.records import Signer
from sgstudio.corpus.signers import named
from sgstudio.messages import UserError
from sgstudio.text import tidy


class NameWithdrawn(UserError):
    """Ask whether this is someone else or they have agreed anew, and if so add them `anew`."""


def require_not_withdrawn(project: Project, name: str) -> None:
    if withdrawn.had_name(project, name) and not named(project, name):
        raise NameWithdrawn(
            "A signer named “{name}” has withdrawn. Go on only if this is someone else, or if they "
            "have agreed anew.",
            name=tidy(name),
        )


def add_signer(
    project: Project, name: str, anew: bool = False, sign_language: str = "", language: str = ""
) -> Signer:
    """One of that name in the bin comes back, with what they said but without their recordings."""
    if (known := named(project, name)) and known.binned_at:
        return project.signers.update(known.id, binned_at=None, emptied=False)
    if not anew:
        require_not_withdrawn(project, name)
    with project.edit():
        new = Signer(name=_free_name(project, name), sign_language=sign_language, language=language)
        signer = project.signers.add(new)
        namesakes.note_distinct(project, signer)
    return signer


def signer_named(project: Project, name: str, sign_language: str = "") -> Signer:
    """They are added if need be, and only then get that sign language."""
    known = named(project, name)
    if known and not known.binned_at:
        return known
    return add_signer(project, name, sign_language=sign_language)


def rename_signer(project: Project, signer: str, name: str) -> Signer:
    with project.edit():
        name = _free_name(project, name, signer)
        renamed = project.signers.update(signer, name=name, namesake=None)
        namesakes.note_distinct(project, renamed)
    return renamed


def set_test_only(project: Project, signer: str, test_only: bool) -> None:
    project.signers.update(signer, test_only=test_only)


def set_sign_language(project: Project, signer: str, sign_language: str) -> None:
    """All their takes go with them. Their videos for visitors stay as they are filed."""
    project.signers.update(signer, sign_language=sign_language)


def set_language(project: Project, signer: str, language: str) -> None:
    """The written one in which they are prompted: one of the project's, or empty for the main."""
    settings = project.settings
    codes = ["", settings.language, *settings.other_languages, project.signers.get(signer).language]
    code = next((code for code in codes if code.casefold() == tidy(language).casefold()), None)
    if code is None:
        raise UserError(
            "The project has no written language with the code “{code}”. Add it in the settings.",
            code=language,
        )
    project.signers.update(signer, language="" if code == settings.language else code)


def set_languages(
    project: Project, name: str, sign_language: str | None, language: str | None
) -> None:
    """By name, adding a signer who is new. None leaves one as it is."""
    with project.edit():
        signer = signer_named(project, name).id
        if sign_language:
            set_sign_language(project, signer, sign_languages.find(project, sign_language))
        if language:
            set_language(project, signer, language)


def _free_name(project: Project, name: str, owner: str | None = None) -> str:
    if not tidy(name):
        raise UserError("A signer needs a name or a code.")
    holder = named(project, name)
    if holder and holder.id != owner:
        raise UserError("There is already a signer named “{name}”.", name=holder.name)
    return tidy(name)


def join_signers(project: Project, duplicate: str, kept: str) -> None:
    """Two rows are one person. Where their answers differ, the stricter holds. There is no undo."""
    if duplicate == kept:
        raise UserError("Choose another signer.")
    require_movable(project, duplicate, kept)
    signs = {project.signers.get(key).sign_language for key in (duplicate, kept)}
    if len(signs) > 1 and project.takes.count(signer=duplicate):
        raise UserError(
            "These two have different sign languages, and joining them would mix their takes. If "
            "that is a mistake, give them the same one first."
        )
    with project.edit(undoable=False):
        consent_log.note_same(project, [(duplicate, kept)])
        for table in (project.takes, project.videos, project.inbox):
            for recording in table.where("signer = ?", duplicate):
                table.update(recording.id, signer=kept)
        form = project.signers.get(kept).consent_form or project.signers.get(duplicate).consent_form
        project.signers.update(kept, consent_form=form, namesake=None)
        project.journal.note_erased("signers", duplicate)
        project.signers.erase(duplicate)
    project.history.clear()
    project.database.announce(frozenset({"signers", "consents"}))


def attach_form(project: Project, signer: str, form: Path) -> Signer:
    # In a folder of the signer's own, so that a withdrawal finds replaced forms too.
    file = media.copy_in(project, form, f"{media.FORMS}/{signer}")
    return project.signers.update(signer, consent_form=file)
