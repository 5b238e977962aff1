"""The hooks that a plugin's module may implement."""

from collections.abc import Iterable

import pluggy

from sgstudio.plugin_api.exporter import Exporter
from sgstudio.plugin_api.recogniser import Recogniser
from sgstudio.plugin_api.tracker import Tracker

hookspec = pluggy.HookspecMarker("sgstudio")
hookimpl = pluggy.HookimplMarker("sgstudio")


@hookspec
def sgstudio_recognisers() -> Iterable[type[Recogniser]]:
    """The recognisers that this plugin adds."""
    return ()


@hookspec
def sgstudio_trackers() -> Iterable[type[Tracker]]:
    """The trackers that this plugin adds."""
    return ()


@hookspec
def sgstudio_exporters() -> Iterable[type[Exporter]]:
    """The exporters that this plugin adds."""
    return ()
