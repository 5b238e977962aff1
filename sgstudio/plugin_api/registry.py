"""Finding plugins. This imports them, so the window's process leaves it to workers."""

import dataclasses
from functools import cache
from importlib.metadata import entry_points
from typing import Any, Literal

import pluggy

from sgstudio.messages import UserError
from sgstudio.plugin_api import hookspecs
from sgstudio.plugin_api.choice import Choice, Identity
from sgstudio.plugin_api.recogniser import Plugin, Recogniser
from sgstudio.plugin_api.settings import SettingField, read_settings, setting_fields
from sgstudio.plugin_api.tracker import Tracker

Kind = Literal["recogniser", "tracker"]
HOOKS: dict[Kind, str] = {"recogniser": "sgstudio_recognisers", "tracker": "sgstudio_trackers"}


@dataclasses.dataclass(frozen=True)
class Description:
    kind: Kind
    name: str
    title: str
    version: int
    settings: tuple[SettingField, ...]


@dataclasses.dataclass
class _Loaded:
    classes: dict[Kind, dict[str, type[Plugin]]]
    failures: dict[str, str]


@cache
def _load() -> _Loaded:
    loaded = _Loaded({kind: {} for kind in HOOKS}, {})
    for entry_point in entry_points(group="sgstudio"):
        # A manager each, so that one broken plugin cannot hide the others.
        manager = pluggy.PluginManager("sgstudio")
        manager.add_hookspecs(hookspecs)
        try:
            manager.register(entry_point.load())
            for kind, hook in HOOKS.items():
                for classes in getattr(manager.hook, hook)():
                    loaded.classes[kind].update({plugin.name: plugin for plugin in classes})
        except Exception as error:
            loaded.failures[entry_point.name] = f"{type(error).__name__}: {error}"
    return loaded


def describe() -> list[Description]:
    return [
        Description(kind, name, plugin.title, plugin.version, setting_fields(plugin.Settings))
        for kind, plugins in _load().classes.items()
        for name, plugin in plugins.items()
    ]


def failures() -> dict[str, str]:
    """Why each plugin that could not be loaded failed."""
    return dict(_load().failures)


def plugin_class(kind: Kind, name: str) -> Any:
    plugins = _load().classes[kind]
    if name in plugins:
        return plugins[name]
    if name in failures():
        raise UserError(
            "The plugin {name} could not be loaded: {reason}", name=name, reason=failures()[name]
        )
    raise UserError(
        "The plugin {name} is not installed. Install it, or choose one of: {known}.",
        name=name,
        known=", ".join(plugins),
    )


def identify(kind: Kind, choice: Choice) -> Identity:
    plugin = plugin_class(kind, choice.name)
    settings = read_settings(plugin.Settings, choice.settings)
    return Identity(plugin.name, plugin.version, dataclasses.asdict(settings))


def _create(kind: Kind, choice: Choice) -> Any:
    plugin = plugin_class(kind, choice.name)
    return plugin(read_settings(plugin.Settings, choice.settings))


def create_recogniser(choice: Choice) -> Recogniser:
    return _create("recogniser", choice)


def create_tracker(choice: Choice) -> Tracker:
    return _create("tracker", choice)
