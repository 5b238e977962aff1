"""The rules of exhibits and their question lists.

Fields that have no rule are changed directly, as in `project.answers.update(id, draft=True)`.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sgstudio.corpus.project import Project
from sgstudio.corpus.records import Answer, Exhibit, Question, SignedVideo, now
from sgstudio.corpus.table import Table
from sgstudio.messages import UserError
from sgstudio.text import Text, match_key, search_key, tidy


@dataclass(frozen=True)
class Entry:
    """One line of an exhibit's list."""

    question: Question
    answer: Answer
    video: SignedVideo | None

    @property
    def is_answered(self) -> bool:
        return bool(self.answer.text or self.answer.pictures or self.video)

    @property
    def video_is_outdated(self) -> bool:
        return self.video is not None and self.video.script != self.answer.text.main


def entries(project: Project, exhibit: str) -> list[Entry]:
    listed = "FROM answers WHERE exhibit = ? AND binned_at IS NULL"
    with project.database.lock:
        questions = project.questions.where(f"id IN (SELECT question {listed})", exhibit)
        videos = project.videos.where(
            f"binned_at IS NULL AND subject IN (SELECT id {listed})", exhibit
        )
        answers = project.answers.find(exhibit=exhibit)
    question_of = {question.id: question for question in questions}
    video_of = {video.subject: video for video in videos}
    return [Entry(question_of[a.question], a, video_of.get(a.id)) for a in answers]


def find_exhibit(project: Project, code: str) -> Exhibit:
    exhibit = project.exhibits.first(code=tidy(code))
    if exhibit is None:
        raise UserError("No exhibit has the code “{code}”.", code=code)
    return exhibit


def add_exhibit(project: Project, code: str, **fields: Any) -> Exhibit:
    with project.edit():
        code = _free_code(project, code)
        [(number,)] = project.database.query("INSERT INTO numbers VALUES (NULL) RETURNING number")
        position = project.exhibits.next_position()
        return project.exhibits.add(Exhibit(code=code, number=number, position=position, **fields))


def last_number(project: Project) -> int:
    """The highest short number ever given to an exhibit."""
    return project.database.query("SELECT coalesce(max(number), 0) FROM numbers")[0][0]


def change_code(project: Project, exhibit: str, code: str) -> Exhibit:
    return project.exhibits.update(exhibit, code=_free_code(project, code, exhibit))


def _free_code(project: Project, code: str, owner: str | None = None) -> str:
    code = tidy(code)
    if not code:
        raise UserError("An exhibit needs a code, such as its inventory number.")
    holder = project.exhibits.first(code=code)
    if holder and holder.id != owner:
        raise UserError("Another exhibit has the code “{code}”. Choose another.", code=code)
    return code


def add_question(
    project: Project, exhibit: str, wording: Text, glosses: Sequence[str] = (), **answer: Any
) -> Answer:
    """Add a new question to the end of an exhibit's list, with any fields of its `Answer`."""
    with project.edit():
        question = project.questions.add(Question(text=_worded(wording), glosses=tuple(glosses)))
        return _append(project, exhibit, question.id, answer)


def list_question(project: Project, exhibit: str, question: str, **answer: Any) -> Answer:
    """Put an existing question on one more exhibit's list; its takes then serve both."""
    if project.answers.count(exhibit=exhibit, question=question):
        raise UserError("This exhibit already has that question.")
    return _append(project, exhibit, question, answer)


def _append(project: Project, exhibit: str, question: str, answer: dict[str, Any]) -> Answer:
    if "position" not in answer:
        answer["position"] = project.answers.next_position(exhibit=exhibit)
    return project.answers.add(Answer(exhibit=exhibit, question=question, **answer))


def reword(project: Project, question: str, text: Text, takes_still_hold: bool = True) -> None:
    """Change a question's text. Takes that no longer hold are rejected, so it is recorded anew."""
    with project.edit():
        project.questions.update(question, text=_worded(text))
        if not takes_still_hold:
            for take in project.takes.find(question=question):
                project.takes.update(take.id, rejected=True)
        elif video := project.videos.first(purpose="question", subject=question):
            project.videos.update(video.id, script=tidy(text.main))


def _worded(text: Text) -> Text:
    if not tidy(text.main):
        raise UserError("A question needs its text in the project's main language.")
    return Text(tidy(text.main), text.translations)


def merge_questions(project: Project, duplicate: str, kept: str) -> None:
    """Make two questions one. Each exhibit keeps its own answer, and all takes are kept."""
    with project.edit():
        moment = now()
        for answer in project.answers.find(question=duplicate):
            if project.answers.count(exhibit=answer.exhibit, question=kept):
                raise UserError(
                    "One exhibit has both questions, each with its own answer. Move the takes "
                    "to the one you keep, and delete the other."
                )
            project.answers.update(answer.id, question=kept)
        for take in project.takes.find(question=duplicate):
            project.takes.update(take.id, question=kept)
        for video in project.videos.find(subject=duplicate):
            taken = project.videos.count(subject=kept)
            project.videos.update(video.id, **{"binned_at": moment} if taken else {"subject": kept})
        project.questions.update(duplicate, binned_at=moment)


def reorder(project: Project, table: Table[Any], ids: Sequence[str]) -> None:
    """Put the exhibits, or one exhibit's answers, in this order."""
    with project.edit():
        for position, row in enumerate(ids):
            table.update(row, position=position)


def questions_by_wording(project: Project) -> dict[str, list[Question]]:
    """All questions, under their `match_key`."""
    found = defaultdict(list)
    for question in project.questions.find():
        found[match_key(question.text.main)].append(question)
    return dict(found)


def duplicate_questions(project: Project) -> dict[str, list[Question]]:
    """For each question that reads like others, those others."""
    alike = defaultdict(list)
    for question in project.questions.find():
        alike[search_key(question.text.main)].append(question)
    return {
        question.id: [other for other in group if other is not question]
        for group in alike.values()
        for question in group
        if len(group) > 1
    }


def shared_questions(project: Project) -> dict[str, int]:
    """The number of exhibits that list each question, where it is more than one."""
    return dict(
        project.database.query(
            """SELECT question, count(*) FROM answers WHERE binned_at IS NULL
            GROUP BY question HAVING count(*) > 1"""
        )
    )
