"""The docs list the built-in icons for authors."""

import re

from junk_rules.model.icons import ICONS
from tests.support.folders import ROOT


def test_the_docs_list_each_icon():
    page = (ROOT / "docs/look.md").read_text("utf-8")
    assert re.findall(r"\w+", re.search(r"^> arrow.*?\n\n", page, re.MULTILINE | re.DOTALL)[0]) == list(ICONS)
