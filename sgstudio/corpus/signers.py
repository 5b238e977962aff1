"""Signers and their consent."""

from datetime import date
from pathlib import Path

from sgstudio.corpus import media
from sgstudio.corpus.project import Project
from sgstudio.corpus.records import Signer
from sgstudio.messages import UserError
from sgstudio.text import match_key, tidy


def named(project: Project, name: str) -> Signer | None:
    key = match_key(name)
    return next((s for s in project.signers.find() if match_key(s.name) == key), None)


def find_signer(project: Project, name: str) -> Signer:
    signer = named(project, name)
    if signer is None:
        raise UserError("No signer is named “{name}”.", name=name)
    return signer


def add_signer(project: Project, name: str) -> Signer:
    return project.signers.add(Signer(name=_free_name(project, name)))


def rename(project: Project, signer: str, name: str) -> Signer:
    return project.signers.update(signer, name=_free_name(project, name, signer))


def _free_name(project: Project, name: str, owner: str | None = None) -> str:
    if not tidy(name):
        raise UserError("A signer needs a name or a code.")
    holder = named(project, name)
    if holder and holder.id != owner:
        raise UserError("There is already a signer named “{name}”.", name=holder.name)
    return tidy(name)


def record_consent(
    project: Project,
    signer: str,
    *,
    train: bool | None,
    show: bool | None,
    show_until: date | None = None,
    given_on: date | None = None,
) -> Signer:
    """Replace a signer's consent record. None means that they have not been asked."""
    return project.signers.update(
        signer,
        may_train=train,
        may_show=show,
        show_until=show_until.isoformat() if show and show_until else None,
        consent_date=(given_on or date.today()).isoformat(),
    )


def note_consent_on_file(project: Project, signer: Signer, train: bool, show: bool) -> Signer:
    """Fill in consent that an import says is on file. A recorded refusal stands."""
    given = {
        field: True
        for field, stated in (("may_train", train), ("may_show", show))
        if stated and getattr(signer, field) is None
    }
    if not given:
        return signer
    return project.signers.update(signer.id, consent_date=date.today().isoformat(), **given)


def attach_form(project: Project, signer: str, form: Path) -> Signer:
    # In a folder of the signer's own, so that a withdrawal finds replaced forms too.
    file = media.copy_in(project, form, f"{media.FORMS}/{signer}")
    return project.signers.update(signer, consent_form=file)


def take_counts(project: Project) -> dict[str, int]:
    """How many takes each signer has, rejected ones aside."""
    return dict(
        project.database.query(
            "SELECT signer, count(*) FROM takes WHERE binned_at IS NULL AND NOT rejected GROUP BY 1"
        )
    )
