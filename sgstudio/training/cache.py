"""Results of jobs, kept under what they were made from so that none is made twice."""

import hashlib
import os
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Example
from sgstudio.storage import remove_if_possible, write_atomically

# Raise it when the jobs' results change for the same input.
VERSION = 2
# Room for results that the latest work did not use, such as another recogniser's.
MAX_UNUSED_BYTES = 500_000_000
MAX_UNUSED_FILES = 10_000
_SUFFIX = ".result"
_DIGEST_BYTES = hashlib.sha256().digest_size


@dataclass(frozen=True)
class Task:
    function: Callable[..., bytes]
    arguments: tuple[Any, ...]
    key: str | None
    """None if the result cannot be kept."""

    weight: float = 1.0


def content_key(facts: Any, *groups: Iterable[Example]) -> str | None:
    """None if an example has no fingerprint: nothing would tell when its track changes."""
    described = []
    for examples in groups:
        rows = [
            (e.fingerprint, e.question, e.signer, [(g.gloss, g.start, g.end) for g in e.glosses])
            for e in examples
        ]
        if not all(row[0] for row in rows):
            return None
        described.append(rows)
    return key_of([facts, described])


def key_of(facts: Any) -> str:
    return hashlib.sha256(msgspec.json.encode([VERSION, facts])).hexdigest()


class Cache:
    """Runs the tasks whose results are not in the folder. Only this process touches the folder."""

    def __init__(self, folder: Path | None, jobs: Jobs) -> None:
        self._folder = folder
        self.jobs = jobs
        self._used: set[Path] = set()

    def run(self, stage: Message, tasks: Sequence[Task]) -> list[bytes | UserError]:
        results: dict[int, bytes | UserError] = {}
        for index, task in enumerate(tasks):
            if (stored := self._read(task)) is not None:
                results[index] = stored
        missing = [index for index in range(len(tasks)) if index not in results]
        arguments = [(tasks[i].function, *tasks[i].arguments) for i in missing]
        weights = [tasks[i].weight for i in missing]
        for place, result in self.jobs.map(stage, _call, arguments, weights):
            results[missing[place]] = result
            if isinstance(result, bytes) and (path := self._path(tasks[missing[place]])):
                write_atomically(path, hashlib.sha256(result).digest() + result)
        return [results[index] for index in range(len(tasks))]

    def tidy(self) -> None:
        """Delete the results that have gone unused for longest, beyond the room for them."""
        if self._folder is None:
            return
        unused = [(p.stat(), p) for p in self._folder.glob(f"*{_SUFFIX}") if p not in self._used]
        size = 0
        for count, (facts, path) in enumerate(sorted(unused, key=lambda u: -u[0].st_mtime)):
            size += facts.st_size
            if size > MAX_UNUSED_BYTES or count >= MAX_UNUSED_FILES:
                remove_if_possible(path)

    def _path(self, task: Task) -> Path | None:
        if self._folder is None or task.key is None:
            return None
        path = self._folder / f"{task.key}{_SUFFIX}"
        self._used.add(path)
        return path

    def _read(self, task: Task) -> bytes | None:
        path = self._path(task)
        if path is None or not path.is_file():
            return None
        content = path.read_bytes()
        digest, result = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
        if hashlib.sha256(result).digest() != digest:
            return None
        os.utime(path, (time.time(),) * 2)
        return result


def _call(function: Callable[..., bytes], *arguments: Any) -> bytes:
    return function(*arguments)
