"""Wrapping the frozen app in each system's kind of installer."""

import platform
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from string import Template

from installer.desktop import notices
from installer.desktop.contents import COMMAND, NAME

HERE = Path(__file__).parent
SVG = HERE.parents[1] / "resources/sgstudio_resources/icons/sgstudio.svg"


@dataclass(frozen=True)
class Build:
    work: Path
    """Holds the frozen app, the icons and the licences."""

    out: Path
    version: str
    quick: bool


def deb(build: Build) -> Path:
    root = build.work / "deb"
    shutil.rmtree(root, ignore_errors=True)
    (root / "opt").mkdir(parents=True)
    (build.work / COMMAND).rename(root / "opt" / COMMAND)
    files = {
        "usr/share/applications/sgstudio.desktop": HERE / "linux/sgstudio.desktop",
        "usr/share/mime/packages/sgstudio.xml": HERE / "linux/sgstudio.xml",
        "usr/share/icons/hicolor/scalable/apps/sgstudio.svg": SVG,
        "usr/share/doc/sgstudio/copyright": build.work / notices.FILE,
    }
    for name, source in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / name)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / COMMAND).symlink_to(f"/opt/{COMMAND}/{COMMAND}")

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = Template((HERE / "linux/control").read_text("utf-8")).substitute(
        version=build.version,
        architecture=architecture,
        kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        libc=platform.libc_ver()[1],
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, "utf-8")
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
    target = build.out / f"{COMMAND}_{build.version}_{architecture}.deb"
    compression = ["-Zzstd", "-z3"] if build.quick else ["-Zxz"]
    subprocess.run(["dpkg-deb", "--root-owner-group", *compression, "-b", root, target], check=True)
    return target


def nsis(build: Build) -> Path:
    target = build.out / f"{COMMAND}-{build.version}-windows-setup.exe"
    defines = {
        "VERSION": build.version,
        "WORK": build.work,
        "TARGET": target,
        "COMPRESSOR": "zlib" if build.quick else "lzma",
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    script = HERE / "windows/installer.nsi"
    subprocess.run(
        ["makensis", "-WX", "-V2", "-INPUTCHARSET", "UTF8", *options, script], check=True
    )
    return target


def dmg(build: Build) -> Path:
    volume = build.work / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    (build.work / f"{NAME}.app").rename(volume / f"{NAME}.app")
    shutil.copyfile(build.work / notices.FILE, volume / notices.FILE)
    (volume / "Applications").symlink_to("/Applications")
    target = build.out / f"{COMMAND}-{build.version}-macos-{platform.machine()}.dmg"
    options = ["-ov", "-fs", "HFS+", "-format", "UDZO" if build.quick else "ULMO"]
    subprocess.run(
        ["hdiutil", "create", *options, "-volname", NAME, "-srcfolder", volume, target], check=True
    )
    return target


FOR_SYSTEM = {"linux": deb, "win32": nsis, "darwin": dmg}
