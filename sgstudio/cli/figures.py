"""What the training commands print: evaluations, bundles and warnings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

import click

from sgstudio.actions import training
from sgstudio.actions.dataset import Dataset, Stock, unrecorded
from sgstudio.actions.exporting import Exported
from sgstudio.actions.tracking import Tracked
from sgstudio.bundle.manifest import Exhibit
from sgstudio.cli import common
from sgstudio.corpus import Project, sign_languages, takes
from sgstudio.corpus.records import Run
from sgstudio.messages import Message
from sgstudio.status.next_steps import STUDIO_ONLY
from sgstudio.status.report import wording
from sgstudio.training.accuracy import Headline
from sgstudio.training.results import Evaluation

SPLITS = {
    "signer": "on signers whom it had not seen",
    "random": "on random splits (optimistic: it had seen the test signers)",
}


def _figures(project: Project, result: Evaluation, by_signer: bool = True) -> dict[str, Any]:
    pooled = result.pooled
    figures: dict[str, Any] = {
        "takes": pooled.takes,
        "answered_rightly": pooled.answered_rightly,
        "answered_wrongly": pooled.answered_wrongly,
        "questions_tested": pooled.tested,
        "questions": pooled.questions,
    }
    if not result.outcomes:
        return figures | {"top1": None, "top3": None, "worst_signer_top1": None}
    figures |= {"top1": result.top1, "top3": result.top3, "top1_interval": pooled.interval}
    if not by_signer:
        return figures
    return figures | {
        "worst_signer_answered_rightly": _weakest(result),
        "worst_signer_top1": result.worst_signer_top1,
        "signers": {project.signers.get(key).name: a.top1 for key, a in result.per_signer.items()},
    }


def _weakest(result: Evaluation) -> float | None:
    return result.per_signer[result.weakest_first()[0]].answered_rightly


def _evaluation_json(project: Project, result: Evaluation) -> dict[str, Any]:
    exhibits = [
        {
            "code": exhibit.code,
            **_figures(project, result.only(exhibit.id)),
            "questions": len(takes.questions_of(project, exhibit.id)),
            "message": str(result.problems.get(exhibit.id, "")),
        }
        for exhibit in project.exhibits.find()
    ]
    return {
        "recogniser": result.recogniser.name,
        "split": result.split,
        "synthetic": project.settings.synthetic,
        **_figures(project, result),
        "exhibits": exhibits,
        "test_only": _figures(project, result.of_test_only()),
        "gallery": _figures(project, result.of_gallery(), by_signer=False),
    }


def _print_json(project: Project, by_sign_language: Mapping[str, dict[str, Any]]) -> None:
    """The first sign language's fields stand at the top."""
    names = sign_languages.names(project)
    first, *others = ({**row, "sign_language": names[key]} for key, row in by_sign_language.items())
    common.print_json({**first, "other_sign_languages": others})


def _in(project: Project, sign_language: str) -> str:
    name = sign_languages.label(project, sign_language)
    return f" in {name}" if name else ""


def print_models(project: Project, runs: Sequence[Run], as_json: bool) -> None:
    codes = {r.sign_language: [project.exhibits.get(key).code for key in r.exhibits] for r in runs}
    name = runs[0].recogniser
    if as_json:
        _print_json(project, {k: {"recogniser": name, "exhibits": v} for k, v in codes.items()})
        return
    for key, trained in codes.items():
        common.say(f"Trained {name}{_in(project, key)} for: {', '.join(trained) or 'no exhibit'}.")


def print_evaluations(project: Project, results: Mapping[str, Evaluation], as_json: bool) -> None:
    """By sign language."""
    if as_json:
        _print_json(project, {key: _evaluation_json(project, one) for key, one in results.items()})
        return
    for place, (key, result) in enumerate(results.items()):
        gap = "\n" if place else ""
        common.say(f"{gap}{result.recogniser.name}{_in(project, key)}, {SPLITS[result.split]}:")
        if result.headline or result.outcomes:
            _print_evaluation(project, result)
        else:
            common.say("Too few takes to measure.")
    if project.settings.synthetic:
        common.say(common.SYNTHETIC)


def _print_evaluation(project: Project, result: Evaluation) -> None:
    common.say(f"{wording.headline(result)}.")
    for sentence in wording.details(result):
        common.say(str(sentence))
    for name, figures in wording.beside(result):
        common.say(f"{name}: {figures}")
    parts = [(exhibit.code, result.only(exhibit.id)) for exhibit in project.exhibits.find()]
    parts += [("All", result), ("Test-only signers", result.of_test_only())]
    rows = [
        [label, *wording.figures(part.pooled), wording.percent(_weakest(part))]
        for label, part in parts
        if part.outcomes
    ]
    common.say("")
    common.print_table([["Exhibit", *wording.headings(), "Weakest signer"], *rows])
    if caution := wording.caution(result):
        common.say(f"{caution}")


def _exhibit_json(exhibit: Exhibit, sign_language: str) -> dict[str, Any]:
    found = exhibit.recognition_in(sign_language)
    figures = asdict(found.accuracy) if found and found.accuracy else {}
    return {"code": exhibit.code, "recogniser": found and found.recogniser, **figures}


def print_bundle(project: Project, exported: Exported, as_json: bool) -> None:
    headlines = {sign_languages.MAIN: exported.headlines, **exported.other_headlines}
    synthetic = project.settings.synthetic
    if as_json:
        rows: dict[str, dict[str, Any]] = {
            key: {"exhibits": [_exhibit_json(exhibit, key) for exhibit in exported.exhibits]}
            for key in headlines
        }
        rows[sign_languages.MAIN] |= {"bundle": str(exported.bundle), "synthetic": synthetic}
        _print_json(project, rows)
        return
    for key, found in headlines.items():
        if name := sign_languages.label(project, key):
            common.say(f"{name}:")
        _print_exhibits(exported.exhibits, key, found)
    if not all(one.is_outside for found in headlines.values() for one in found.values()):
        common.say(str(STUDIO_ONLY.message))
    if synthetic:
        common.say(common.SYNTHETIC)
    common.say(f"Wrote {exported.bundle}.")


def _print_exhibits(
    exhibits: Sequence[Exhibit], sign_language: str, headlines: Mapping[str, Headline]
) -> None:
    rows: list[list[object]] = [
        ["Exhibit", "Recogniser", wording.ANSWERED, "Among three", "Wrongly"]
    ]
    for exhibit in exhibits:
        shares: list[object] = [wording.NONE] * 3
        if headline := headlines.get(exhibit.id):
            others = headline.among_three, headline.wrongly
            shares = [wording.in_a_cell(headline), *map(wording.percent, others)]
        found = exhibit.recognition_in(sign_language)
        rows.append(
            [exhibit.code, found.recogniser if found else "none: for browsing only", *shares]
        )
    common.print_table(rows)


def warn_of_takes(project: Project, tracked: Tracked) -> None:
    for take, problem in tracked.problems:
        question, signer = project.questions.get(take.question), project.signers.get(take.signer)
        common.warn(f"“{question.text.main}” by {signer.name}: {problem}")


def warn_of_runs(
    project: Project, datasets: Sequence[Dataset], runs: Sequence[Run], fatal: bool
) -> None:
    for dataset, run in zip(datasets, runs, strict=True):
        problems = training.problems(run, dataset.stock).items()
        _warn_of_stock(project, dataset.stock, problems, fatal and run is runs[-1])


def warn_of_export(project: Project, exported: Exported) -> None:
    for stock in exported.stocks:
        notes = [n for n in exported.notes if n.sign_language == stock.sign_language]
        _warn_of_stock(project, stock, [(note.exhibit, note.message) for note in notes])


def _warn_of_stock(
    project: Project,
    stock: Stock,
    problems: Iterable[tuple[str | None, Message]],
    fatal: bool = False,
) -> None:
    warn_of_takes(project, stock.tracked)
    if stock.without_consent:
        common.warn(f"Left out, with no consent to training: {', '.join(stock.without_consent)}")
    language = _in(project, stock.sign_language) if stock.sign_language else ""
    lines = [
        f"Exhibit {project.exhibits.get(exhibit).code}{language}: {message}"
        if exhibit
        else str(message)
        for exhibit, message in [*unrecorded(project, stock), *problems]
    ]
    failure = lines.pop() if fatal and lines else None
    for line in lines:
        common.warn(line)
    if failure:
        raise click.ClickException(common.plain(failure))
