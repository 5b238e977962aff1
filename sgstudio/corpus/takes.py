"""Finding takes, and those that count."""

import json
from collections.abc import Collection, Sequence

from sgstudio.corpus import consent_log, sign_languages
from sgstudio.corpus.project import Project
from sgstudio.corpus.records import Take

KEPT = "takes.binned_at IS NULL AND NOT takes.rejected"
GOOD = f"{KEPT} AND takes.problem IS NULL"
# `Take.is_annotated`, without parsing every take's JSON. Quotes within a gloss are escaped.
ANNOTATED = """instr(takes.glosses, '"model_labelled": false')"""
OF_EXHIBIT = "question IN (SELECT question FROM answers WHERE exhibit = ? AND binned_at IS NULL)"
# A plus keeps SQLite from looking up each of thousands of visitors for each question.
IN_LANGUAGE = "+signer IN (SELECT id FROM signers WHERE sign_language = ?)"
# This and LEARNABLE take `teachers` as a value.
CONSENTED = "+signer IN (SELECT value FROM json_each(?))"
# A test-only signer's takes measure a model, and teach none.
_TEACHES = "signer NOT IN (SELECT id FROM signers WHERE test_only)"
LEARNABLE = f"{GOOD} AND {CONSENTED} AND {_TEACHES}"


def teachers(project: Project, sign_language: str = "") -> str:
    """Who agrees to training and signs that language, as a JSON list for SQL."""
    signs, agreed = sign_languages.of_signers(project), consent_log.consents(project)
    return json.dumps([key for key in agreed.allowing("train") if signs.get(key) == sign_language])


def of_exhibit(project: Project, exhibit: str) -> list[Take]:
    """All of an exhibit's takes, rejected ones too."""
    return project.takes.where(f"binned_at IS NULL AND {OF_EXHIBIT}", exhibit)


def kept(project: Project, exhibit: str | None = None) -> list[Take]:
    """Those of one exhibit, or all, without the rejected ones."""
    found = of_exhibit(project, exhibit) if exhibit else project.takes.find()
    return [take for take in found if not take.rejected]


def learnable(project: Project, sign_language: str = "") -> list[tuple[str, str, str]]:
    """The (take, question, signer) of all that a recogniser would learn from."""
    sql = f"SELECT id, question, signer FROM takes WHERE {LEARNABLE} ORDER BY rowid"
    return project.database.query(sql, [teachers(project, sign_language)])


def questions_of(project: Project, exhibit: str) -> tuple[str, ...]:
    """The ids of an exhibit's questions, oldest first."""
    sql = f"SELECT id AS question FROM questions WHERE {OF_EXHIBIT} ORDER BY rowid"
    return tuple(question for (question,) in project.database.query(sql, [exhibit]))


def for_learning(project: Project, exhibit: str, agreed: str) -> list[Take]:
    """The only way from the corpus to a model: kept takes of the `teachers`, who have `agreed`."""
    return project.takes.where(f"{KEPT} AND {CONSENTED} AND {OF_EXHIBIT}", agreed, exhibit)


def with_problems(project: Project, sign_language: str = "") -> list[Take]:
    """Those of `for_learning`, in any exhibit, in which tracking found a problem."""
    # The first condition is answered from an index alone.
    return project.takes.where(
        f"""rowid IN (SELECT rowid FROM takes WHERE problem NOT NULL) AND {KEPT} AND {CONSENTED}
        AND question IN (SELECT question FROM answers WHERE binned_at IS NULL)""",
        teachers(project, sign_language),
    )


def unrecorded(
    project: Project, sign_language: str, untracked: Sequence[str]
) -> dict[str, tuple[str, ...]]:
    """For each exhibit with a take that teaches, its questions that have none, oldest first."""
    rows = project.database.query(
        f"""SELECT e.id, q.id, EXISTS (
            SELECT 1 FROM takes WHERE question = q.id AND {KEPT} AND {CONSENTED} AND {_TEACHES}
            AND (problem IS NULL OR takes.id NOT IN (SELECT value FROM json_each(?))))
        FROM exhibits e JOIN answers a ON a.exhibit = e.id JOIN questions q ON q.id = a.question
        WHERE e.binned_at IS NULL AND a.binned_at IS NULL ORDER BY e.position, e.id, q.rowid""",
        [teachers(project, sign_language), json.dumps(untracked)],
    )
    found: dict[str, tuple[str, ...]] = {exhibit: () for exhibit, _, has_take in rows if has_take}
    for exhibit, question, has_take in rows:
        if not has_take and exhibit in found:
            found[exhibit] += (question,)
    return found


def showable(project: Project, question: str, sign_language: str = "") -> list[Take]:
    """The good videos of a question by signers who agree to be shown."""
    condition = f"{GOOD} AND NOT flagged AND {CONSENTED} AND {IN_LANGUAGE} AND question = ?"
    agreed = consent_log.allowing(project, "show")
    found = project.takes.where(condition, agreed, sign_language, question)
    return [take for take in found if take.is_video]


def homes(project: Project, exhibits: Collection[str] | None = None) -> dict[str, str]:
    """Each question's first exhibit among these, or among those not left out, in their order."""
    found: dict[str, str] = {}
    for exhibit, is_left_out, question in project.database.query(
        """SELECT e.id, e.left_out, a.question FROM exhibits e JOIN answers a ON a.exhibit = e.id
        WHERE a.binned_at IS NULL ORDER BY e.position, e.id, a.position, a.id"""
    ):
        if not is_left_out if exhibits is None else exhibit in exhibits:
            found.setdefault(question, exhibit)
    return found


def lacking(
    project: Project, signer: str, takes_wanted: int = 1, exhibits: Collection[str] | None = None
) -> list[tuple[str, str]]:
    """The (exhibit, question) pairs that a signer has yet to record, each question once.

    By default, in the exhibits that are not left out.
    """
    recorded = {
        question: (count, latest)
        for question, count, latest in project.database.query(
            f"SELECT question, count(*), max(added_at) FROM takes WHERE signer = ? AND {GOOD} "
            "GROUP BY question",
            [signer],
        )
    }
    exhibit_of = homes(project, exhibits)
    signs = sign_languages.of_signers(project).get(signer, sign_languages.MAIN)
    never = (0, "")
    requested = [
        request.question
        for request in project.requests.find()
        if request.question in exhibit_of
        and request.sign_language in (None, signs)
        and recorded.get(request.question, never)[1] < request.added_at
    ]
    places = [exhibit_of[question] for question in requested]
    requested.sort(key=lambda question: places.index(exhibit_of[question]))
    missing = [q for q in exhibit_of if recorded.get(q, never)[0] < takes_wanted]
    return [(exhibit_of[question], question) for question in dict.fromkeys(requested + missing)]


def count_by_question(project: Project, exhibit: str) -> dict[str, int]:
    """How many takes each of an exhibit's questions has, rejected ones aside."""
    sql = f"SELECT question, count(*) FROM takes WHERE {KEPT} AND {OF_EXHIBIT} GROUP BY 1"
    return dict(project.database.query(sql, [exhibit]))


def questions_recorded(project: Project, signer: str) -> set[str]:
    """Those of which a signer has a good take."""
    sql = f"SELECT DISTINCT question FROM takes WHERE signer = ? AND {GOOD}"
    return {question for (question,) in project.database.query(sql, [signer])}


def progress_by_exhibit(project: Project, signer: str) -> dict[str, tuple[int, int]]:
    """For each exhibit, how many of its questions a signer has recorded, and how many it has."""
    rows = project.database.query(
        f"""SELECT exhibit, count(*) FILTER (WHERE question IN (
            SELECT question FROM takes WHERE signer = ? AND {GOOD})), count(*)
        FROM answers WHERE binned_at IS NULL GROUP BY exhibit""",
        [signer],
    )
    return {exhibit: (recorded, total) for exhibit, recorded, total in rows}


def is_testable(take: Take) -> bool:
    """A copy of a video is easier than a visitor's own signing, and a shared movement harder."""
    return not take.copied and take.origin != "gallery"
