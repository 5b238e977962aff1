"""The installed plugins."""

import click

from sgstudio.cli import common


@click.group()
def plugins() -> None:
    """Recognisers and trackers."""


@plugins.command(name="list")
@common.json_option
def list_(as_json: bool) -> None:
    """List the plugins, with their settings."""
    from dataclasses import asdict

    from sgstudio.plugin_api import registry
    from sgstudio.plugin_api.choice import DEFAULT_RECOGNISER, DEFAULT_TRACKER

    found, failures = sorted(registry.describe(), key=lambda p: p.kind), registry.failures()
    if as_json:
        common.print_json({"plugins": [asdict(plugin) for plugin in found], "failures": failures})
        return
    rows: list[list[object]] = [["Name", "Kind", "Title", "Settings"]]
    for plugin in found:
        default = " (default)" if plugin.name in (DEFAULT_RECOGNISER, DEFAULT_TRACKER) else ""
        settings = " ".join(f"{field.name}={field.default}" for field in plugin.settings)
        rows.append([plugin.name, plugin.kind + default, plugin.title, settings])
    common.print_table(rows)
    for name, reason in failures.items():
        common.warn(f"{name} could not be loaded: {reason}")


COMMANDS = [plugins]
