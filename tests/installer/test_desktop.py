"""The packaging around the frozen app. Freezing takes minutes, so a stand-in takes its place."""

import shutil
import subprocess
from pathlib import Path

import pytest

from installer.desktop import contents, icons, notices, packages
from sgstudio.corpus.project import CATALOGUE

PAGES = Path(__file__).parents[2] / "sgstudio" / "studio"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture
def build(tmp_path, qapp):
    work = tmp_path / "work"
    (work / "sgstudio" / "_internal").mkdir(parents=True)
    for name in ("sgstudio", "SignGuide Studio.exe", "_internal/library"):
        (work / "sgstudio" / name).write_text(name)
    (work / "sgstudio" / "sgstudio").chmod(0o700)
    (work / notices.FILE).write_text("Licences")
    icons.write(packages.SVG, work)
    return packages.Build(work, tmp_path, "1.2.3", quick=True)


@needs("dpkg-deb")
def test_the_debian_package_has_a_menu_entry_that_opens_projects(build, tmp_path):
    deb, root = packages.deb(build), tmp_path / "root"
    subprocess.run(["dpkg-deb", "--raw-extract", deb, root], check=True)
    lines = (root / "usr/share/applications/sgstudio.desktop").read_text("utf-8").splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    program, argument = entry["Exec"].split()
    assert argument == "%f" and (root / program[1:]).stat().st_mode & 0o005 == 0o005
    assert (root / "usr/bin/sgstudio").readlink() == Path(program)
    assert list(root.glob(f"usr/share/icons/*/*/apps/{entry['Icon']}.svg"))
    kinds = (root / "usr/share/mime/packages/sgstudio.xml").read_text("utf-8")
    assert f'"{entry["MimeType"].rstrip(";")}"' in kinds and f"*{Path(CATALOGUE).suffix}" in kinds
    control = (root / "DEBIAN/control").read_text()
    assert "Version: 1.2.3" in control and "python" not in control
    # With no script of its own, removing it can touch only the files that it brought.
    assert [file.name for file in (root / "DEBIAN").iterdir()] == ["control"]


@needs("makensis")
def test_the_windows_installer_compiles_without_a_warning_and_asks_for_no_administrator(build):
    assert b'level="asInvoker"' in packages.nsis(build).read_bytes()


def test_every_page_and_built_in_plugin_goes_into_the_app():
    pages = {f"sgstudio.studio.{page.parent.name}.page" for page in PAGES.glob("*/page.py")}
    assert len(pages) > 5 and pages <= set(contents.modules_of("sgstudio"))
    assert "sgstudio_cnn.network" in contents.modules_of("sgstudio_cnn")


def test_the_builders_own_tools_stay_out():
    excluded = set(contents.excluded_modules())
    assert {"pytest", "hypothesis"} <= excluded
    assert not {"torch", "sympy", "PySide6", "cv2", "sgstudio"} & excluded


def test_the_notices_hold_the_licence_of_what_was_collected_and_the_gpl(tmp_path):
    notices.write(tmp_path / "notices.txt", [str(contents.folder_of("av") / "__init__.py"), None])
    text = (tmp_path / "notices.txt").read_text("utf-8")
    assert "\nav " in text and "Redistribution and use" in text and "\ntorch " not in text
    assert "x264" in text and "GNU GENERAL PUBLIC LICENSE" in text
