"""Importing a sheet of exhibits, questions and answers. An empty cell erases nothing."""

from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from sgstudio.actions.importing.cell_writer import CellWriter
from sgstudio.actions.importing.dry_run import rolled_back
from sgstudio.actions.importing.earlier_names import EarlierNames
from sgstudio.actions.importing.exhibit_details import Details, DetailsWriter
from sgstudio.actions.importing.names import NameResolver, is_held_back
from sgstudio.actions.importing.sheet_columns import columns_to_read, texts_of
from sgstudio.actions.questions import add_question, list_question
from sgstudio.actions.videos import use_named
from sgstudio.corpus import (
    Project,
    catalogue,
    glosses,
    media,
    sign_languages,
    videos,
    withdrawn,
)
from sgstudio.corpus.records import Answer
from sgstudio.exchange import media_checks
from sgstudio.exchange.columns import (
    QUESTION_COLUMNS,
    Columns,
)
from sgstudio.exchange.report import Report
from sgstudio.exchange.sheets import Sheet
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.storage import file_hash
from sgstudio.text import Text, match_key, search_key

REQUIRED = ("exhibit", "question")
_YES = {"yes", "y", "true", "1", "x", "draft", "ναι"}
_NO = {"no", "n", "false", "0", "approved", "οχι"}


@dataclass(frozen=True)
class _Video:
    source: Path
    sha256: str
    file: str = ""
    seconds: float = 0.0
    sign_language: str | None = None
    """None for its signer's."""


@dataclass(frozen=True)
class _Item:
    place: Message
    values: dict[str, str]
    texts: dict[str, Text]
    video: _Video | None

    @property
    def details(self) -> Details:
        return Details.of_row(self.place, self.values, self.texts)


def apply(
    project: Project,
    jobs: Jobs,
    sheet: Sheet,
    columns: Columns | None = None,
    may_show: bool = False,
    dry_run: bool = False,
) -> Report:
    """Import as one step of undo. `may_show` states that the answers' signers agreed to it.

    A dry run looks for the videos and pictures, but does not decode them.
    """
    report = Report()
    items = _read(project, sheet, columns, report)
    if not dry_run:
        items = _with_stored_videos(project, jobs, items, report)
    writer = _Writer(project, report, may_show and not dry_run)
    writer.details.fetch_pictures(jobs, sheet.path.parent, [i.details for i in items], dry_run)
    with rolled_back(project) if dry_run else project.edit():
        writer.write(items)
    return report


def _read(project: Project, sheet: Sheet, columns: Columns | None, report: Report) -> list[_Item]:
    columns = columns_to_read(project.settings, sheet, columns, QUESTION_COLUMNS, REQUIRED, report)
    earlier = EarlierNames(project, report, sheet.names(columns))
    codes = [row.cells[columns["exhibit"]].strip() for row in sheet.rows]
    # Curators often name an exhibit only on its first row. Elsewhere a gap is an oversight.
    named_once = all(a != b for a, b in pairwise(filter(None, codes)))
    items, code = [], ""
    for row in sheet.rows:
        with report.row(row.place):
            above, code = code, ""
            values = earlier.respell(row.place, row.read(columns), row.plain(columns))
            if not any(values.values()):
                code = above
                continue
            continues = named_once and not values.get("exhibit_title")
            code = values["exhibit"] = values["exhibit"] or (above if continues else "")
            if not code:
                raise UserError("It names no exhibit.")
            texts = texts_of(values)
            if not values["question"] and (texts["question"] or texts["answer"]):
                raise UserError("It has an answer or a translation, but no question.")
            if not (values["question"] or any(texts.values())) and len(code.split()) > 3:
                report.note(row.place, "skipped", Message("Taken for a note: {text}", text=code))
                continue
            if values.get("draft") and search_key(values["draft"]) not in _YES | _NO:
                raise UserError("Write yes or no under draft, not “{text}”.", text=values["draft"])
            items.append(_Item(row.place, values, texts, None))
            if values.get("answer_video"):
                source = sheet.file(values["answer_video"])
                video = _Video(source, file_hash(source))
                if signs := values.get("answer_sign_language"):
                    video = replace(video, sign_language=sign_languages.find(project, signs))
                withdrawn.refuse(project, video.sha256)
                if not is_held_back(project, report, row.place, values.get("answer_signer", "")):
                    items[-1] = replace(items[-1], video=video)
    return items


def _with_stored_videos(
    project: Project, jobs: Jobs, items: list[_Item], report: Report
) -> list[_Item]:
    stored = {video.sha256: (video.file, video.seconds) for video in project.videos.find()}
    new = list({i.video.source for i in items if i.video and i.video.sha256 not in stored})
    lengths = media_checks.lengths(jobs, new, media_checks.MAX_SIGNED_VIDEO_SECONDS)
    result = []
    for item in jobs.each(Message("Copying the videos"), items):
        video = item.video
        if video and video.sha256 not in stored:
            seconds = lengths[video.source]
            if isinstance(seconds, UserError):
                report.note(item.place, "problem", seconds.message)
                video = None
            else:
                stored[video.sha256] = media.copy_in(project, video.source, media.VIDEOS), seconds
        if video:
            file, length = stored[video.sha256]
            video = replace(video, file=file, seconds=length)
        result.append(replace(item, video=video))
    return result


class _Writer:
    def __init__(self, project: Project, report: Report, may_show: bool) -> None:
        self._project = project
        self._report = report
        self._may_show = may_show
        self._speller = glosses.Speller(glosses.names(project))
        self._names = NameResolver(project, report)
        self._cells = CellWriter(project, report)
        self.details = DetailsWriter(project, report, self._names, self._cells)
        self._variants = {
            (key, str(number) if number > 1 else ""): question.id
            for key, questions in catalogue.questions_by_wording(project).items()
            for number, question in enumerate(questions, 1)
        }

    def write(self, items: list[_Item]) -> None:
        for item in items:
            with self._cells.row(item.place):
                self._write(item)
        self.details.translate_rooms()
        self._cells.add_languages(text for item in items for text in item.texts.values())

    def _write(self, item: _Item) -> None:
        project, values, texts = self._project, item.values, item.texts
        exhibit = self.details.write(item.details)
        if not values["question"]:
            return
        answer = self._answer(exhibit.id, item)
        self._cells.set(
            project.questions,
            answer.question,
            text=Text("", texts["question"].translations),
            glosses=self._speller.several(values.get("glosses", "")) or None,
        )
        draft = search_key(values["draft"]) in _YES if values.get("draft") else None
        self._cells.set(project.answers, answer.id, text=texts["answer"], draft=draft)
        if item.video:
            self._set_video(answer, item.video, values.get("answer_signer", ""))

    def _answer(self, exhibit: str, item: _Item) -> Answer:
        """The question's place in the list. Exhibits share a question that reads the same."""
        project, wording = self._project, item.values["question"]
        key, variant = match_key(wording), item.values.get("variant", "")
        listed = self._names.questions(exhibit, translated=False)
        question = self._variants.get((key, variant)) if variant else listed.get(key)
        question = question or self._variants.get((key, variant))
        if question and (answer := project.answers.first(exhibit=exhibit, question=question)):
            return answer
        if question:
            answer = list_question(project, exhibit, question)
            message = Message("Shared with another exhibit: {text}", text=wording)
        else:
            answer = add_question(project, exhibit, Text(wording))
            message = Message("New question: {text}", text=wording)
            self._variants[key, variant] = answer.question
            self._cells.new.add(answer.question)
        if not variant:
            listed[key] = answer.question
        self._cells.new.add(answer.id)
        self._report.note_new(item.place, "questions", message)
        return answer

    def _set_video(self, answer: Answer, video: _Video, name: str) -> None:
        project, place = self._project, self._cells.place
        signer = self._names.signer(place, name, video.sign_language or "").id if name else None
        self._names.note_consent(place, name, train=False, show=self._may_show)
        stored, is_new = use_named(
            project, answer.id, video.file, video.sha256, signer, video.seconds, video.sign_language
        )
        if is_new:
            added = Message("Signed answer: {file}", file=video.source.name)
            self._report.note(place, "added", added)
        if not videos.can_be_shown(project, stored):
            self._report.note(place, "skipped", videos.not_shown())
