"""The guide as one web page with its media, zipped: to browse where there is no server."""

import shutil
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sgstudio.plugin_api import Exporter, Publication, ReportProgress, UserError, hookimpl

PAGE = Path(__file__).with_name("index.html")


@dataclass(frozen=True)
class WebsiteSettings:
    language: str = field(
        default="", metadata={"help": "Language code (empty for the main language)"}
    )


class Website(Exporter):
    name = "website"
    title = "Web page for browsing, with no server"
    suffix = ".zip"
    Settings = WebsiteSettings

    def export(self, publication: Publication, target: Path, progress: ReportProgress) -> None:
        page, media = self._page(publication.manifest)
        with zipfile.ZipFile(target, "w") as archive:
            archive.writestr(PAGE.name, page, zipfile.ZIP_DEFLATED)
            for done, name in enumerate(media):
                progress(done / len(media))
                with publication.open(name) as source, archive.open(name, "w") as copy:
                    shutil.copyfileobj(source, copy)

    def _page(self, manifest: Mapping[str, Any]) -> tuple[str, list[str]]:
        """The page, and only the files that it shows."""
        from jinja2 import Environment

        known = [manifest["language"], *manifest["other_languages"]]
        language = self.settings.language or manifest["language"]
        if language not in known:
            raise UserError(
                "The project has no text in the language “{code}”. It has: {known}.",
                code=language,
                known=", ".join(known),
            )
        media: dict[str, str] = {}
        page = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
            PAGE.read_text("utf-8")
        )
        text = page.render(
            guide=manifest,
            language=language,
            words=lambda text: text["translations"].get(language) or text["main"],
            file=lambda name: media.setdefault(name, name),
        )
        return text, list(media)


@hookimpl
def sgstudio_exporters() -> list[type[Exporter]]:
    return [Website]
