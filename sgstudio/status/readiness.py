"""Whether each exhibit is ready for visitors, and how it differs from the last bundle."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from sgstudio.corpus import Project, sign_languages
from sgstudio.corpus.records import BROWSE, Copy, Run
from sgstudio.corpus.sign_languages import MAIN
from sgstudio.messages import Message
from sgstudio.status import changes, checklist, content, evaluations, last_bundle
from sgstudio.status.names import Names, read_names
from sgstudio.status.overview import Overview, overviews
from sgstudio.training.limits import MIN_QUESTIONS

State = Literal["ready", "needs_work", "browsing_only", "left_out"]


@dataclass(frozen=True)
class Readiness:
    overviews: dict[str, Overview]
    """By sign language."""
    pressing: int
    """How many of its things on the checklist visitors will notice."""
    change: changes.Change

    @property
    def overview(self) -> Overview:
        return self.overviews[MAIN]

    @property
    def state(self) -> State:
        if self.overview.exhibit.left_out:
            return "left_out"
        known = max(found.questions - len(found.unrecorded) for found in self.overviews.values())
        if self.overview.recogniser == BROWSE or known < MIN_QUESTIONS:
            return "browsing_only"
        return "needs_work" if self.pressing else "ready"

    @property
    def differs(self) -> bool:
        """Whether the next bundle would have it otherwise than the last."""
        change = self.change
        if self.state == "left_out":
            return not change.is_new
        is_other = change.recogniser_before not in (None, self.overview.recogniser)
        return bool(change.differences) or is_other


@dataclass(frozen=True)
class Plan:
    exhibits: dict[str, Readiness]
    survey: content.Survey
    todos: list[checklist.Todo]
    """These two pass over the exhibits that are left out."""
    names: Names
    sign_languages: dict[str, str]
    measured: dict[str, Run]
    """Each recogniser's latest evaluation on new signers."""
    deleted: list[str]
    """The labels of exhibits that were in the last bundle, and are no longer in the project."""
    last: Copy | None
    last_problem: Message | None
    """Why the last bundle cannot be previewed or published."""

    @property
    def changed(self) -> int:
        """How many exhibits the next bundle would add, change or retire."""
        return len(self.deleted) + sum(one.differs for one in self.exhibits.values())


def plan(project: Project) -> Plan:
    every, last = project.exhibits.find(), last_bundle.record(project)
    languages = sign_languages.names(project)
    reader = content.Reader(project, many=True)
    survey = reader.survey([exhibit for exhibit in every if not exhibit.left_out])
    found = {key: overviews(project, every, key, survey.items, reader) for key in languages}
    by_exhibit = list(zip(*found.values(), strict=True))
    exported = (one for each in by_exhibit for one in each if not one.exhibit.left_out)
    todos = checklist.todos(survey.items, exported)
    pressing = Counter(todo.exhibit for todo in todos if todo.is_pressing)
    before, exhibits = dict(last.summary) if last else {}, {}
    museum = changes.museum_digest(project)
    for each in by_exhibit:
        key = each[0].exhibit.id
        now = changes.digests(project, reader.approvals, each[0].exhibit, reader.entries(key))
        change = changes.since(before.pop(key, {}), now, museum, (o.fingerprint for o in each))
        exhibits[key] = Readiness(dict(zip(languages, each, strict=True)), pressing[key], change)
    return Plan(
        exhibits,
        survey,
        todos,
        read_names(project),
        languages,
        {r.recogniser: r for r in evaluations.latest(project) if r.split == "signer"},
        [then["label"] for then in before.values()],
        last,
        last_bundle.problem(project),
    )
