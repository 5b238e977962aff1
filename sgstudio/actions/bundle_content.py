"""What visitors may see of a project: its text, pictures and the videos that have consent."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sgstudio.actions import gloss_model, web_copies
from sgstudio.actions.model_pieces import Piece, Pieces
from sgstudio.actions.videos import exported_captions, own_captions
from sgstudio.bundle import manifest
from sgstudio.bundle.writing import Contents
from sgstudio.corpus import Project, catalogue, pictures, videos
from sgstudio.corpus.approval import Live
from sgstudio.corpus.parts import Name, Subject
from sgstudio.corpus.records import Exhibit, SignedVideo, derived_id
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_host.choice import Identity
from sgstudio.status import changes, content
from sgstudio.text import MAIN, Text

# What makes an export differ from what is written.
_NOTED = (
    "held_back",
    "translation_outdated",
    "video_outdated",
    "video_unapproved",
    "video_no_consent",
)


@dataclass(frozen=True)
class Note:
    """Something that a curator should know about an export."""

    exhibit: str | None
    message: Message
    sign_language: str = ""


class Content:
    def __init__(self, project: Project, exhibits: Sequence[Exhibit]) -> None:
        self._project, self.exhibits = project, exhibits
        self.contents = Contents()
        self.sources: dict[str, str] = {}
        """The hash of the recording that each video's file was made from."""
        self.pictures: dict[str, manifest.Picture] = {}
        self._predicted: dict[str, dict[str, float]] = {}
        reader = content.Reader(project, many=True, gaps=False)
        self._approvals = approvals = reader.approvals
        self._guide = {purpose: approvals.of_guide(purpose) for purpose in videos.GUIDE_PURPOSES}
        self.entries = {e.id: reader.entries(e.id) for e in exhibits}
        parts: list[tuple[Name, Subject]] = []
        for exhibit in exhibits:
            parts += [("title", exhibit), ("introduction", exhibit)]
            for entry in self.entries[exhibit.id]:
                parts += [("question", entry.question), ("answer", entry.answer)]
        self._live = {(name, one.id): approvals.state(name, one).live for name, one in parts}
        self._museum = changes.museum_digest(project)
        noted = {
            (item.exhibit, str(item.message), item.sign_language): item
            for item in reader.survey(exhibits).items
            if item.kind in _NOTED
        }
        self.notes = [Note(i.exhibit or None, i.message, i.sign_language) for i in noted.values()]

    def digests(self) -> dict[str, dict[str, Any]]:
        """By exhibit, for telling later what has changed."""
        return {
            exhibit.id: {"museum": self._museum}
            | changes.digests(self._project, self._approvals, exhibit, self.entries[exhibit.id])
            for exhibit in self.exhibits
        }

    def predict_glosses(
        self, jobs: Jobs, pieces: Pieces, models: Sequence[Piece], tracker: Identity
    ) -> None:
        """For the signed answers that are shown and have no typed glosses.

        Only a video whose signer agreed to training is tracked, as that is what the consent covers.
        """
        agreed, due = self._approvals.consents.allowing("train"), []
        for piece in models:
            earlier = dict(piece.glosses)
            piece.glosses.clear()
            for answer in (e.answer for exhibit in piece.scores for e in self.entries[exhibit]):
                live = self._live["answer", answer.id]
                if (video := live.videos.get(MAIN)) and video.signer in agreed and not live.glosses:
                    key = derived_id(
                        video.sha256, repr((video.trim_start, video.trim_end, tracker))
                    )
                    if key in earlier:
                        self._predicted[answer.id] = piece.glosses[key] = earlier[key]
                    else:
                        due.append((piece, video, answer, key))
        asked = [(pieces.path(piece), video) for piece, video, _, _ in due]
        for index, found in gloss_model.predict_glosses(self._project, jobs, asked, tracker):
            piece, _, answer, key = due[index]
            if isinstance(found, UserError):
                why = Message("A signed answer's glosses were not found. {reason}", reason=found)
                if (note := Note(answer.exhibit, why)) not in self.notes:
                    self.notes.append(note)
            else:
                self._predicted[answer.id] = piece.glosses[key] = found

    def encode(self, jobs: Jobs) -> None:
        shown = [*self._guide.values(), *(live.videos for live in self._live.values())]
        web_copies.encode(self._project, jobs, [v for each in shown for v in each.values()])

    def guide(self, sign_language: str = MAIN) -> dict[str, manifest.Video]:
        return {
            purpose: self._video(found[sign_language], Text())
            for purpose, found in self._guide.items()
            if sign_language in found
        }

    def other_guides(self) -> dict[str, dict[str, manifest.Video]]:
        return {key: found for key in self._approvals.signed if key and (found := self.guide(key))}

    def exhibit(self, exhibit: Exhibit) -> manifest.Exhibit:
        about = self._live["introduction", exhibit.id]
        introductions = self._videos(about)
        return manifest.Exhibit(
            id=exhibit.id,
            code=exhibit.code,
            number=exhibit.number,
            title=self._live["title", exhibit.id].text,
            room=exhibit.room.main,
            room_translations=dict(exhibit.room.translations),
            description=about.text,
            picture=self.picture(exhibit.picture) if exhibit.picture else None,
            introduction=introductions.pop(MAIN, None),
            other_introductions=introductions,
            questions=tuple(self._question(entry) for entry in self.entries[exhibit.id]),
        )

    def _question(self, entry: catalogue.Entry) -> manifest.Question:
        question, answer = entry.question, entry.answer
        shown = None
        if live := self._live["answer", answer.id]:
            files, signed = tuple(map(self.picture, live.pictures)), self._videos(live)
            predicted, main = self._predicted.get(answer.id, {}), signed.pop(MAIN, None)
            shown = manifest.Answer(live.text, files, main, live.glosses, predicted, signed)
        asked = self._live["question", question.id]
        signed = self._videos(asked)
        main = signed.pop(MAIN, None)
        return manifest.Question(question.id, asked.text, question.glosses, main, shown, signed)

    def picture(self, file: str) -> str:
        path = pictures.existing_path(self._project, file)
        name = self.contents.add(path, "media/{}" + path.suffix)
        if (said := pictures.details(self._project, file)).alt or said.credit:
            self.pictures[name] = manifest.Picture(said.alt, said.credit)
        return name

    def _videos(self, live: Live) -> dict[str, manifest.Video]:
        return {key: self._video(video, live.text) for key, video in live.videos.items()}

    def _video(self, recording: SignedVideo, text: Text) -> manifest.Video:
        # In a language that has no captions of its own, the text stands in.
        # A question's is always shown beside it.
        captions = {} if recording.purpose == "question" else text.as_dict()
        captions |= {k: own for k, own in own_captions(recording, text).as_dict().items() if own}
        until = self._approvals.consents.of(recording.signer, "show").until
        file = self.contents.add(web_copies.path(self._project, recording), "media/{}.mp4")
        self.sources[file] = recording.sha256
        return manifest.Video(
            file,
            {
                language: self.contents.add(
                    exported_captions(recording, words).encode(), "media/{}.vtt"
                )
                for language, words in captions.items()
                if words
            },
            date.fromisoformat(until) if until else None,
            recording.signer or "",
        )
