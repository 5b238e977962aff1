"""Ways in which a bundle or an archive may be damaged, or made to harm its reader."""

import zipfile

BOMB_MEGABYTES = 600
# Less than a bomb unpacks to.
MEMORY_CAP = ["prlimit", f"--data={500 * 2**20}"]


def rewritten(source, target, changes):
    """A copy with members replaced or added; None removes one."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)


def _largest(source):
    with zipfile.ZipFile(source) as packed:
        return max(packed.infolist(), key=lambda member: member.file_size).filename


def _bomb(source, target):
    with zipfile.ZipFile(source) as packed:
        index = next(name for name in packed.namelist() if "/" not in name and ".json" in name)
    rewritten(source, target, {index: None})
    with (
        zipfile.ZipFile(target, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as packed,
        packed.open(index, "w") as member,
    ):
        for _ in range(BOMB_MEGABYTES):
            member.write(bytes(2**20))


DAMAGE = {
    "cut short": lambda source, target: target.write_bytes(source.read_bytes()[:-500]),
    "wrong hash": lambda source, target: rewritten(source, target, {_largest(source): b"other"}),
    "file missing": lambda source, target: rewritten(source, target, {_largest(source): None}),
    "escaping path": lambda source, target: rewritten(source, target, {"../escaped": b"x"}),
    "bomb": _bomb,
}
