"""Stored evaluations and models, and whether they still describe the project."""

import hashlib
from collections.abc import Mapping

from sgstudio.corpus import takes
from sgstudio.corpus.project import Project
from sgstudio.corpus.records import Run
from sgstudio.plugin_host.choice import Choice


def fingerprint(project: Project, exhibit: str, teachers: str) -> str:
    """Changes whenever anything that a recogniser learns about the exhibit from `teachers` does."""
    questions = project.database.query(
        """SELECT q.id, q.glosses FROM answers a JOIN questions q ON q.id = a.question
        WHERE a.exhibit = ? AND a.binned_at IS NULL ORDER BY q.id""",
        [exhibit],
    )
    recorded = project.database.query(
        f"""SELECT group_concat(line) FROM (
            SELECT json_array(takes.id, question, signer, trim_start, trim_end,
                iif({takes.ANNOTATED}, glosses, '[]'),
                (SELECT test_only FROM signers WHERE id = signer)) AS line
            FROM takes WHERE {takes.KEPT} AND {takes.CONSENTED} AND {takes.OF_EXHIBIT}
            ORDER BY takes.id)""",
        [teachers, exhibit],
    )
    return hashlib.sha256(repr((questions, recorded)).encode()).hexdigest()[:16]


def fingerprints(project: Project, sign_language: str = "") -> dict[str, str]:
    teachers = takes.teachers(project, sign_language)
    return {e.id: fingerprint(project, e.id, teachers) for e in project.exhibits.find()}


def is_outdated(run: Run, current: Mapping[str, str], exhibit: str = "") -> bool:
    """For one exhibit, or for any. `current` is what `fingerprints` gives."""
    if exhibit:
        return run.made_from.get(exhibit) != current.get(exhibit)
    return run.made_from != current


def latest(
    project: Project, kind: str, choice: Choice, split: str = "", sign_language: str = ""
) -> Run | None:
    """Of exactly this choice, so that a trial with another changes no figure and no advice."""
    found = project.runs.find(
        kind=kind, recogniser=choice.name, split=split, sign_language=sign_language
    )
    same = (run for run in found if run.options == choice.settings)
    return max(same, key=lambda run: run.added_at, default=None)
