"""A report as one HTML page, which needs no other file and no network. An author's text stays text in it."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from ...base.json_types import JsonObject
from ...base.text import counted, printable
from . import comparison_words, figures, rows, tuning_words

if TYPE_CHECKING:
    from jinja2 import Environment

_PAGES = Path(__file__).with_name("pages")


@cache
def _environment() -> "Environment":
    import jinja2  # It is slow to import, and most runs make no page.

    from . import charts

    loader, strict = jinja2.FileSystemLoader(_PAGES), jinja2.StrictUndefined
    environment = jinja2.Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=strict
    )
    style, script = ((_PAGES / name).read_text("utf-8") for name in ("report.css", "sorting.js"))
    # The page lets no script run but this very one.
    digest = b64encode(sha256(script.encode()).digest()).decode()
    environment.globals |= {"style": style, "script": script, "script_digest": digest}
    environment.globals |= {"rows": rows, "figures": figures, "charts": charts, "counted": counted}
    environment.globals |= {"tuning_words": tuning_words, "comparison_words": comparison_words}
    return environment


def as_html(data: JsonObject) -> str:
    name = "trials" if data.get("trials") else data["kind"]
    return printable(_environment().get_template(f"{name}.html.jinja").render(data=data))
