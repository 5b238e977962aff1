"""Finding the exhibits, questions and signers that an import names, and adding the new ones."""

import re
from functools import partial

from sgstudio.actions.consent import note_consent_on_file
from sgstudio.actions.exhibits import add_exhibit
from sgstudio.actions.signers import NameWithdrawn, add_signer, require_not_withdrawn
from sgstudio.corpus import Project, catalogue, signers
from sgstudio.corpus.consent_log import consents
from sgstudio.corpus.records import Exhibit, Signer
from sgstudio.exchange.report import Report
from sgstudio.messages import Message, UserError
from sgstudio.text import match_key


class NameResolver:
    def __init__(self, project: Project, report: Report) -> None:
        self._project = project
        self._report = report
        self._exhibits = {exhibit.code: exhibit for exhibit in project.exhibits.find()}
        self._folded = {code.casefold(): exhibit for code, exhibit in self._exhibits.items()}
        self._numeric = {_as_number(code): code for code in self._exhibits}
        self._signers = {match_key(signer.name): signer for signer in project.signers.find()}
        self._questions: dict[str, dict[str, str]] = {}

    def known_exhibit(self, code: str) -> Exhibit | None:
        exhibit = self._exhibits.get(code) or self._folded.get(code.casefold())
        if exhibit is None and code == _as_number(code) and code in self._numeric:
            raise UserError(
                "The code {code} may be the exhibit {known} with its zeros lost in a spreadsheet. "
                "Type the code as text or, if it is another exhibit, add that in the studio first.",
                code=code,
                known=self._numeric[code],
            )
        return exhibit

    def exhibit(self, place: Message, code: str) -> Exhibit:
        exhibit = self.known_exhibit(code)
        if exhibit is None:
            exhibit = add_exhibit(self._project, code)
            self._exhibits[code] = self._folded[code.casefold()] = exhibit
            self._report.note_new(place, "exhibits", Message("New exhibit: {code}", code=code))
        return exhibit

    def questions(self, exhibit: str, translated: bool = True) -> dict[str, str]:
        """An exhibit's question ids under their `match_key`. Add to it as questions are added.

        A question is also known by its translations, one of which may have been the main text.
        """
        if exhibit not in self._questions:
            listed = [entry.question for entry in catalogue.entries(self._project, exhibit)]
            names = [(q.text.main, q.id) for q in listed]
            if translated:
                names += [(text, q.id) for q in listed for text in q.text.translations.values()]
            self._questions[exhibit] = {match_key(text): key for text, key in reversed(names)}
        return self._questions[exhibit]

    def known_signer(self, name: str) -> Signer | None:
        return self._signers.get(match_key(name))

    def signer(self, place: Message, name: str, sign_language: str = "") -> Signer:
        """Only one who is new gets that sign language."""
        signer = self.known_signer(name)
        if signer is None:
            was_binned = signers.named(self._project, name) is not None
            signer = add_signer(self._project, name, sign_language=sign_language)
            self._signers[match_key(name)] = signer
            if was_binned:
                back = Message("Back from the bin, with their consent as it was: {name}", name=name)
                self._report.note(place, "changed", back)
            else:
                self._report.note_new(place, "signers", Message("New signer: {name}", name=name))
        return signer

    def note_consent(self, place: Message, name: str, train: bool, show: bool) -> None:
        signer = self.known_signer(name)
        if signer is None or not (train or show):
            return
        if note_consent_on_file(self._project, signer.id, train, show):
            self._report.note(place, "changed", Message("Consent on file: {name}", name=name))
        said = partial(consents(self._project).of, signer.id)
        if (train and said("train").forbids) or (show and said("show").forbids):
            refused = Message(
                "{name} has refused, or their consent has ended. An import does not change that.",
                name=name,
            )
            self._report.note(place, "skipped", refused)


def is_held_back(project: Project, report: Report, place: Message, name: str) -> bool:
    """A withdrawn signer's name has returned, perhaps on a re-encoded copy: a person must say."""
    try:
        require_not_withdrawn(project, name)
    except NameWithdrawn as doubt:
        if name not in report.returning:
            report.returning.append(name)
            report.note(place, "problem", doubt.message)
        return True
    return False


def _as_number(code: str) -> str | None:
    """What a spreadsheet makes of a code that looks like a number."""
    return f"{float(code):.15g}" if re.fullmatch(r"[0-9]+(\.[0-9]+)?", code) else None
