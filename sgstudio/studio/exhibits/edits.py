"""What typing and pasting in the question grid does to the project. It knows nothing of Qt."""

import csv
import io
import itertools
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sgstudio.corpus import Project, bin, catalogue, glosses
from sgstudio.corpus.catalogue import Entry
from sgstudio.corpus.records import Answer, Question
from sgstudio.messages import UserError
from sgstudio.text import MAIN, Text, search_key, tidy

# More than any exhibit has; a longer list belongs in a sheet, whose import has a preview.
MAX_PASTED_ROWS = 500
NEW = ""
"""In place of an answer's id: a line that is to be added."""


@dataclass(frozen=True)
class Field:
    name: Literal["question", "answer", "glosses"]
    language: str = MAIN

    def read(self, entry: Entry) -> str:
        if self.name == "glosses":
            return " ".join(entry.question.glosses)
        text = entry.question.text if self.name == "question" else entry.answer.text
        return text.written_in(self.language)


QUESTION, GLOSSES = Field("question"), Field("glosses")
Edit = tuple[str, Mapping[Field, str]]
"""A line, by its answer's id, and the new text of some of its cells."""


def from_clipboard(text: str) -> list[list[str]]:
    """Cells as spreadsheets copy them. Quotes that a spreadsheet did not write are kept."""
    if text.count("\n") > MAX_PASTED_ROWS * 10:
        raise _too_many()
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), "excel-tab", strict=True))
    except csv.Error:
        rows = [line.split("\t") for line in text.splitlines()]
    if len(rows) > MAX_PASTED_ROWS:
        raise _too_many()
    return rows


def _too_many() -> UserError:
    return UserError(
        "At most {limit} rows can be pasted at once. Import a longer list as a sheet.",
        limit=MAX_PASTED_ROWS,
    )


def to_clipboard(rows: Sequence[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(rows)
    return text.getvalue().removesuffix("\n")


def recorded_rewordings(project: Project, edits: Sequence[Edit]) -> dict[str, int]:
    """The recorded questions whose words these edits change, with their number of takes."""
    found = {}
    for line, cells in edits:
        if line != NEW and tidy(cells.get(QUESTION, "")):
            question = project.questions.get(project.answers.get(line).question)
            count = project.takes.count(question=question.id, rejected=False)
            if count and search_key(cells[QUESTION]) != search_key(question.text.main):
                found[question.id] = count
    return found


def apply(project: Project, exhibit: str, edits: Sequence[Edit], takes_hold: bool = True) -> None:
    """All the edits or none, as one step of undo. Blank new lines are passed over."""
    with project.edit():
        outdated = {} if takes_hold else recorded_rewordings(project, edits)
        has_glosses = any(GLOSSES in cells for _, cells in edits)
        speller = glosses.Speller(glosses.names(project) if has_glosses else ())
        ends = itertools.count(project.answers.next_position(exhibit=exhibit))
        for line, cells in edits:
            signs = speller.several(cells.get(GLOSSES, ""))
            if line != NEW:
                _change(project, project.answers.get(line), cells, signs, outdated)
            elif any(map(tidy, cells.values())):
                wording, text = (_edited(Text(), name, cells) for name in ("question", "answer"))
                catalogue.add_question(
                    project, exhibit, wording, signs, text=text, position=next(ends)
                )


def _change(
    project: Project,
    answer: Answer,
    cells: Mapping[Field, str],
    signs: tuple[str, ...],
    outdated: Container[str],
) -> None:
    question = project.questions.get(answer.question)
    wording = _edited(question.text, "question", cells)
    if wording.main != question.text.main:
        catalogue.reword(project, question.id, wording, question.id not in outdated)
    signs = signs if GLOSSES in cells else question.glosses
    project.questions.update(question.id, text=wording, glosses=signs)
    project.answers.update(answer.id, text=_edited(answer.text, "answer", cells))


def _edited(text: Text, name: str, cells: Mapping[Field, str]) -> Text:
    for field, value in cells.items():
        if field.name == name:
            text = text.with_language(field.language, value)
    return text


def moved(order: Sequence[str], chosen: Sequence[str], step: int) -> list[str]:
    """The order with the chosen ids one place earlier (-1) or later (1)."""
    ids = list(order)[::-step]
    for place in range(1, len(ids)):
        if ids[place] in chosen and ids[place - 1] not in chosen:
            ids[place - 1], ids[place] = ids[place], ids[place - 1]
    return ids[::-step]


def merge(project: Project, line: Answer, kept: Question) -> None:
    """Make a line's question one with another. An exhibit that has both keeps the other's line."""
    with project.edit():
        duplicate, kept = project.questions.get(line.question), project.questions.get(kept.id)
        translations = {**duplicate.text.translations, **kept.text.translations}
        project.questions.update(
            kept.id,
            text=Text(kept.text.main, translations),
            glosses=kept.glosses or duplicate.glosses,
        )
        if twin := project.answers.first(exhibit=line.exhibit, question=kept.id):
            if not twin.text:
                project.answers.update(twin.id, text=line.text)
            for take in project.takes.find(question=duplicate.id):
                project.takes.update(take.id, question=kept.id)
            bin.delete(project, project.answers, [line.id])
        if project.answers.count(question=duplicate.id):
            catalogue.merge_questions(project, duplicate.id, kept.id)
