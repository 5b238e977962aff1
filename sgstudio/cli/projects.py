"""Making a project, and seeing where it stands."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from sgstudio.cli import common, teamwork, training
from sgstudio.cli.common import json_option, project_argument

DEMO_BUNDLE = "sample.sgbundle"
DEMO_QUESTION = "sample-question.pose"

if TYPE_CHECKING:
    from sgstudio.status.overview import Overview


@click.command()
@project_argument
@click.option("--name", help="The museum's name. By default, the folder's.")
@click.option("--sign-language", help="Such as “Greek Sign Language”.")
@click.option("--language", help="The code of the main written language, such as el.")
def new(folder: Path, **settings: str | None) -> None:
    """Make an empty project."""
    from sgstudio.actions.projects import create_project

    with create_project(folder, **{key: value for key, value in settings.items() if value}):
        common.say(f"Made the project {folder}.")


@click.command()
@project_argument
@click.pass_context
def demo(context: click.Context, folder: Path) -> None:
    """Make the sample museum, evaluate it and export a bundle."""
    import shlex

    from sgstudio.actions import sample_museum
    from sgstudio.corpus import catalogue
    from sgstudio.sample.signing import GeneratedSigner
    from sgstudio.tracking.pose_files import write_pose

    with common.working() as jobs:
        sample_museum.make_sample(folder, jobs)
    bundle, asked = folder / DEMO_BUNDLE, folder / DEMO_QUESTION
    context.invoke(training.export, folder=folder, bundle=bundle)
    with common.open_project(folder, read_only=True) as project:
        exhibit = project.exhibits.find()[0]
        question = catalogue.entries(project, exhibit.id)[0].question
    write_pose(
        GeneratedSigner.numbered(sample_museum.SAMPLE_SIGNERS + 1).sign(question.glosses), asked
    )
    common.say(f"To ask “{question.text.main}” as a new synthetic signer:")
    words = ["sgstudio", "recognise", str(bundle), "--exhibit", exhibit.code, str(asked)]
    common.say(f"  {shlex.join(words)}")


@click.command()
@project_argument
@json_option
def status(folder: Path, as_json: bool) -> None:
    """Show what the project holds, and each exhibit's next step."""
    from sgstudio.corpus import inbox, sign_languages
    from sgstudio.corpus.consent_log import consents
    from sgstudio.status import content
    from sgstudio.status.conflicts import conflicts
    from sgstudio.status.next_steps import STUDIO_ONLY, is_studio_only
    from sgstudio.status.open_items import open_items
    from sgstudio.status.overview import overviews

    with common.open_project(folder, read_only=True) as project:
        names, settings = sign_languages.names(project), project.settings
        reader = content.Reader(project, many=True)
        left = reader.survey(project.exhibits.find()).items
        found, *others = (overviews(project, None, key, left, reader) for key in names)
        said = consents(project)
        counts = {
            "exhibits": len(found),
            "questions": sum(item.questions for item in found),
            "signers": project.signers.count(visitor=False),
            "takes": project.takes.count(),
        }
        consenting = sum(said.of(s.id, "train").allows for s in project.signers.find(visitor=False))
        items, waiting = open_items(project), inbox.count(project)
        disputed = len(conflicts(project))
    main, *other_names = names.values()
    if as_json:
        more = {"signers_with_consent": consenting, "synthetic": settings.synthetic}
        more["open_items"] = len(items)
        more["inbox"] = waiting
        more["conflicts"] = disputed
        rest = [
            {"sign_language": name, "overview": _rows(each)}
            for name, each in zip(other_names, others, strict=True)
        ]
        signed = {"sign_language": main, "overview": _rows(found), "other_sign_languages": rest}
        common.print_json({**counts, **more, **signed})
        return
    common.say(f"{settings.name.main}: " + ", ".join(f"{n} {name}" for name, n in counts.items()))
    common.say(f"Signers with consent to training: {consenting}")
    if waiting:
        common.say(f"In the inbox, to review: {waiting}")
    for name, each in zip(names.values(), (found, *others), strict=True):
        if others and each:
            common.say(f"{name}:")
        _print_overviews(each)
    if any(map(is_studio_only, found)):
        common.say(str(STUDIO_ONLY.message))
    if disputed:
        common.say(teamwork.advice(disputed))
    for item_left in items:
        common.say(f"To do: {item_left.message}")
    if settings.synthetic:
        common.say(common.SYNTHETIC)


def _rows(found: list["Overview"]) -> list[dict[str, object]]:
    from sgstudio.status.next_steps import next_step

    return [
        {
            "code": item.exhibit.code,
            "number": item.exhibit.number,
            "title": item.exhibit.title.main,
            "questions": item.questions,
            "signers": item.signers,
            "takes": item.takes,
            "top1": item.top1,
            "top1_outdated": item.is_outdated,
            "answered_rightly": item.headline and item.headline.accuracy.answered_rightly,
            "answered_wrongly": item.headline and item.headline.accuracy.answered_wrongly,
            "questions_tested": item.headline.accuracy.tested if item.headline else 0,
            "tested_outside": bool(item.headline and item.headline.is_outside),
            "next_step": str(next_step(item)[1]),
        }
        for item in found
    ]


def _print_overviews(found: list["Overview"]) -> None:
    from sgstudio.status.next_steps import next_step
    from sgstudio.status.report import wording

    table: list[list[object]] = [["Exhibit", "Questions", "Signers", wording.ANSWERED, "Next step"]]
    for item in found:
        figure = str(wording.in_a_cell(item.headline)) if item.headline else wording.NONE
        figure += ", out of date" if item.headline and item.is_outdated else ""
        table.append([item.exhibit.code, item.questions, item.signers, figure, next_step(item)[1]])
    if found:
        common.print_table(table)


COMMANDS = [new, demo, status]
