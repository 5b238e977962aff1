import re
from pathlib import Path

from tests.plugins.outside import add_plugin
from tests.projects import sgstudio, sgstudio_json

PAGE = Path(__file__).parents[2] / "docs" / "plugins.md"


def test_the_manuals_plugins_keep_the_contract_and_work(museum, tmp_path):
    forest, questions = re.findall(r"^```python\n(.*?)^```", PAGE.read_text("utf-8"), re.M | re.S)
    for name, text in {"forest": forest, "questions": questions}.items():
        add_plugin(f"{name}.py", text)
        assert sgstudio_json("plugins", "check", name, "--seconds", 800)["passed"]
    chosen = ["--recogniser", "forest", "--exporter", "questions", "--set", "exporter.bullet=*"]
    sgstudio("export", museum, tmp_path / "list.txt", *chosen)
    assert (tmp_path / "list.txt").read_text() == "* OLD\n* WHERE\n* WHO\n"
