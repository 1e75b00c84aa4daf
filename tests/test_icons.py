"""The built-in icons are listed for the validator and for authors, and drawn by the page. The three must agree."""

import re
from pathlib import Path

from junk_rules.model.look import ICONS

ROOT = Path(__file__).parent.parent


def test_the_page_draws_each_icon():
    script = (ROOT / "junk_rules/web/static/js/icons.js").read_text("utf-8")
    assert sorted(re.findall(r'^    (\w+):\s+"M', script, re.MULTILINE)) == list(ICONS)


def test_the_docs_list_each_icon():
    page = (ROOT / "docs/look.md").read_text("utf-8")
    assert re.findall(r"\w+", re.search(r"^> arrow.*?\n\n", page, re.MULTILINE | re.DOTALL)[0]) == list(ICONS)
