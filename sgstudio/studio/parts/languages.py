"""Written languages, by their codes."""

from functools import cache

from PySide6.QtCore import QLocale

from sgstudio.studio.i18n import LANGUAGES

# Any system font has these. A list in every script would make Qt load every font there is.
_SCRIPTS = (QLocale.Script.LatinScript, QLocale.Script.GreekScript, QLocale.Script.CyrillicScript)


def language_name(code: str) -> str:
    """The name that a language's own readers know it by."""
    locale = QLocale(code)
    native = "" if locale.language() == QLocale.Language.C else locale.nativeLanguageName()
    return LANGUAGES.get(code) or native[:1].upper() + native[1:] or code


@cache
def _known() -> dict[str, str]:
    names = {}
    for language in QLocale.Language:
        code = QLocale.languageToCode(language, QLocale.LanguageCodeType.ISO639Part1)
        if len(code) == 2 and QLocale(language).language() == language:
            english, native = QLocale.languageToString(language), language_name(code)
            with_native = native not in (english, code) and QLocale(language).script() in _SCRIPTS
            names[code] = f"{english} · {native}" if with_native else english
    return dict(sorted(names.items(), key=lambda item: item[1]))


def language_options(*also: str) -> dict[str, str]:
    """Every language with a two-letter code, and any other codes that a project already has."""
    return _known() | {code: language_name(code) for code in also if code and code not in _known()}
