"""Inviting signers to record on their own phones, and collecting what they send."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sgstudio.cli import common, serving
from sgstudio.cli.common import json_option, project_argument
from sgstudio.cli.signers import signer_argument

if TYPE_CHECKING:
    from sgstudio.corpus import Project


@click.command()
@project_argument
@signer_argument
@serving.server_options
@click.option("--exhibit", "codes", multiple=True, metavar="CODE", help="By default, all.")
@click.option("--presenter", is_flag=True, help="Ask for signed answers, and not for questions.")
@click.option("--test-only", is_flag=True, help="Test the guide with their takes, and never train.")
@common.sign_language_option("That of all their takes. A new signer otherwise has the main one.")
@click.option("--language", metavar="CODE", help="The written one in which the link opens.")
@click.option("--days", type=int, help="For how long they can record.  [default: 30]")
@click.option("--qr", type=Path, metavar="PNG", help="Also write the link as a QR code.")
@common.overwrite_option
@click.option("--revoke", is_flag=True, help="Close the signer's links instead.")
@json_option
def invite(
    folder: Path,
    name: str,
    server: str | None,
    token_file: Path | None,
    codes: tuple[str, ...],
    presenter: bool,
    test_only: bool,
    sign_language: str | None,
    language: str | None,
    days: int | None,
    qr: Path | None,
    overwrite: bool,
    revoke: bool,
    as_json: bool,
) -> None:
    """Print a link with which SIGNER records on their own phone. Run again, it renews the link."""
    from sgstudio.actions import inviting
    from sgstudio.actions.signers import set_languages, set_test_only
    from sgstudio.corpus.signers import find_signer

    has_languages = sign_language or language
    if revoke and (codes or presenter or test_only or has_languages or qr or days is not None):
        raise click.UsageError("--revoke closes all of the signer's links, and takes no terms.")
    with common.open_project(folder) as project, common.working() as jobs:
        connected = serving.connect_for(project, server, token_file)
        if revoke:
            count = inviting.revoke(project, connected, find_signer(project, name).id)
            common.print_json({"revoked": count}) if as_json else common.say(f"Revoked: {count}.")
            return
        if has_languages:
            set_languages(project, name, sign_language, language)
        days = inviting.USUAL_DAYS if days is None else days
        invited = inviting.invite(
            project, jobs, connected, name, codes, "answers" if presenter else "takes", days
        )
        invitation = invited.invitation
        if test_only:
            set_test_only(project, find_signer(project, name).id, True)
        signer, link = find_signer(project, name).name, inviting.link(project, invitation)
    for warning in invited.warnings:
        common.warn(warning)
    if as_json:
        terms = {"last_day": invitation.last_day, "to_record": invited.to_record}
        more = {"renewed": invited.is_renewed, "warnings": list(map(str, invited.warnings))}
        common.print_json({"link": link, "signer": signer, **terms, **more})
    else:
        common.warn(f"{signer} has {invited.to_record} to record, until {invitation.last_day}.")
        common.say(link)
    if qr:
        common.write_asking(partial(inviting.save_qr_code, link, qr), overwrite)


@click.command()
@project_argument
@json_option
def invitations(folder: Path, as_json: bool) -> None:
    """List the invitations, with their links."""
    from sgstudio.actions.inviting import link
    from sgstudio.corpus.consent_log import consents
    from sgstudio.corpus.invitations import of_signer, state

    with common.open_project(folder, read_only=True) as project:
        said = consents(project)
        rows = [
            {
                "signer": signer.name,
                "task": one.task,
                "state": state(one, said),
                "last_day": one.last_day,
                "link": link(project, one),
            }
            for signer in project.signers.where()
            for one in of_signer(project, signer.id)
        ]
    if as_json:
        common.print_json({"invitations": rows})
    else:
        heading = ["Signer", "Records", "State", "Last day", "Link"]
        common.print_table([heading, *(list(row.values()) for row in rows)])


@click.command()
@project_argument
@serving.server_options
@json_option
def collect(folder: Path, server: str | None, token_file: Path | None, as_json: bool) -> None:
    """Fetch all that the server keeps for the project into the inbox, and erase it there."""
    from sgstudio.actions import collecting, guessing
    from sgstudio.corpus import inbox

    with common.open_project(folder) as project, common.working() as jobs:
        done = collecting.collect(project, jobs, serving.connect_for(project, server, token_file))
        for line in [*done.problems, *dict.fromkeys(map(str, guessing.guess(project, jobs)))]:
            common.warn(line)
        waiting, leaving = inbox.count(project), _leaving(project)
    if as_json:
        more = {
            "elsewhere": done.elsewhere,
            "left_before": done.left_before,
            "overruled": done.overruled,
            "problems": list(map(str, done.problems)),
        }
        added = {kind: done.added[kind] for kind in ("take", "answer", "consent", "withdrawal")}
        common.print_json(
            {"added": added | done.added, "waiting": waiting, "to_erase": leaving, **more}
        )
    else:
        for line in done.lines():
            common.say(line)
        for name in leaving:
            common.say(f"{name} has withdrawn. Confirm the erasure with `sgstudio withdraw`.")
        if waiting:
            common.say(f"To review: {waiting}. Watch them in the studio, or see `sgstudio inbox`.")
    if done.problems:
        raise click.ClickException(f"Problems found: {len(done.problems)}. The rest was collected.")


def _leaving(project: "Project") -> list[str]:
    from sgstudio.corpus.invitations import awaiting_erasure

    return [signer.name for signer in awaiting_erasure(project).values()]


COMMANDS = [invite, invitations, collect]
