"""Has typst draw pages.

typst works in a folder of its own, and can read nothing else. An author's text reaches it only as JSON, so none of it
is ever taken for markup.
"""

import json
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import typst

from ..base.errors import JunkRulesError
from ..base.json_types import JsonObject
from ..model.icons import OUTLINES, SOLIDS
from ..packages.encodings import decode
from ..packages.formats import HOW_TO_READ_IT, remark_of_a_newer_format, too_new
from .fonts import Fonts
from .pages import Page

T = TypeVar("T")

TEMPLATES = Path(__file__).parent / "templates"
DOTS_PER_INCH = 300
_NOT_FOUND = re.compile(r"file not found \(searched at (.*)\)")
_NO_GLYPH = re.compile(r'the text `"(.*)"` could not be displayed')
_OF_OUR_OWN_CALLS = re.compile(r"help: .*\n.*┌─ (pages|parts)\.typ:")
_ESCAPE = re.compile(r"\\(?:u\{(\w+)\}|(.))")
# No font has these, and typst would leave them out in silence.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class TemplateError(JunkRulesError):
    """typst cannot draw the cards, mostly for a fault in an author's template."""


class Typesetter:
    """`folder` is for it alone. `job` has what templates/parts.typ reads, but for the pictures and the pages."""

    def __init__(self, folder: Path, fonts: Fonts, template: Path | None, job: JsonObject) -> None:
        self._folder, self._fonts, self._template = folder.resolve(), fonts, template
        self._pictures: dict[str, str] = {}  # by name: the path by which typst knows it
        self._job = job | {"fonts": fonts.families, "has_own_template": template is not None}
        self._job |= {"outlines": OUTLINES, "solids": SOLIDS, "pictures": self._pictures}
        self.warnings: list[str] = []  # typst's own, about an author's template
        for name in ("pictures", "template"):
            (folder / name).mkdir()
        for path in TEMPLATES.glob("*.typ"):
            shutil.copyfile(path, folder / path.name)
        (folder / "template/card.typ").write_text(_text_of(template or TEMPLATES / "card.typ"), "utf-8")

    def add_picture(self, name: str, path: Path) -> str | None:
        """Gives why it cannot be drawn, if it cannot. Its copy has no ending, so typst goes by what the file holds."""
        inside = f"/pictures/{len(self._pictures)}"
        try:
            shutil.copyfile(path, self._folder / inside[1:])
            (self._folder / "trial.typ").write_text(f'#image("{inside}", width: 1mm)')
            self._compiler("trial.typ").compile(format="png", ppi=1)
        except OSError as error:
            return error.strerror or str(error)
        except RuntimeError as error:
            return self._as_the_author_knows_it(getattr(error, "message", str(error)))
        self._pictures[name] = inside
        return None

    def overflows(self, pages: Sequence[Page]) -> list[JsonObject]:
        """Each has the number of a `page`, from 1, and `what` does not fit on it."""

        def ask(compiler: typst.Compiler) -> str:
            try:
                return compiler.query("<does-not-fit>", field="value")
            except RuntimeError:
                compiler.compile(format="pdf")  # This fails too, and says on which line.
                raise

        return cast(list[JsonObject], json.loads(self._run(pages, ask)))

    def characters_without_a_font(self, pages: Sequence[Page]) -> list[str]:
        """An ordinary PDF gets a box for each. In a PDF for archives, each is an error, and so typst names them."""
        try:
            self._run(pages, lambda compiler: compiler.compile(format="pdf", pdf_standards="a-2b", pdf_tags=False))
        except TemplateError as error:
            return [_ESCAPE.sub(_unescaped, text) for text in dict.fromkeys(_NO_GLYPH.findall(str(error)))]
        return []

    def pdf(self, pages: Sequence[Page]) -> bytes:
        return cast(bytes, self._compile(pages, "pdf"))

    def pngs(self, pages: Sequence[Page]) -> list[bytes]:
        made = self._compile(pages, "png")
        return made if isinstance(made, list) else [cast(bytes, made)]

    def _compile(self, pages: Sequence[Page], kind: Literal["pdf", "png"]) -> bytes | list[bytes] | None:
        made, warnings = self._run(
            pages, lambda compiler: compiler.compile_with_warnings(format=kind, ppi=DOTS_PER_INCH, pdf_tags=False)
        )
        self.warnings = [*dict.fromkeys(self._as_the_author_knows_it(each.diagnostic) for each in warnings)]
        return made

    def _run(self, pages: Sequence[Page], work: Callable[[typst.Compiler], T]) -> T:
        as_data = [page._asdict() | {"pieces": [piece._asdict() for piece in page.pieces]} for page in pages]
        (self._folder / "job.json").write_text(json.dumps(_printable(self._job | {"pages": as_data})), "utf-8")
        while True:
            try:
                return work(self._compiler("pages.typ"))
            except RuntimeError as error:
                words = getattr(error, "diagnostic", None) or str(error)
                if not self._fetch_for_the_template(words):
                    raise TemplateError(self._as_the_author_knows_it(words)) from None

    def _compiler(self, name: str) -> typst.Compiler:
        return typst.Compiler(str(self._folder / name), str(self._folder), self._fonts.book)

    def _fetch_for_the_template(self, complaint: str) -> bool:
        """A template may use the files in its own folder. That could be a large one, so each is copied when needed."""
        missed, inside = _NOT_FOUND.search(complaint), self._folder / "template"
        if not (self._template and missed and Path(missed[1]).is_relative_to(inside)):
            return False
        copy, own_folder = Path(missed[1]), self._template.parent.resolve()
        original = (own_folder / copy.relative_to(inside)).resolve()
        if copy.exists() or not (original.is_relative_to(own_folder) and original.is_file()):
            return False
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, copy)
        return True

    def _as_the_author_knows_it(self, words: str) -> str:
        """Takes the working folder, and the calls that led to a template, out of a message of typst's."""
        words = re.sub(rf"[^\s(]*{re.escape(self._folder.name)}[/\\]", "", words).strip()
        words = "\n\n".join(part for part in words.split("\n\n") if not _OF_OUR_OWN_CALLS.match(part))
        if self._template is None:
            return words
        own = {"card.typ": str(self._template), "": str(self._template.parent / "_")[:-1]}
        return re.sub(r"(?<![\w/\\.])template[/\\](card\.typ|)", lambda found: own[found[1]], words)


def _text_of(template: Path) -> str:
    try:
        text = decode(template.read_bytes())
    except UnicodeDecodeError:
        raise TemplateError(f"{template} is not text in any encoding that can be read. Save it as UTF-8.") from None
    if newer := remark_of_a_newer_format(text):
        raise TemplateError(f"{template}: {too_new(newer[1])} {HOW_TO_READ_IT}")
    return text


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[1], 16)) if found[1] else found[2]


def _printable(data: Any) -> Any:
    if isinstance(data, dict):
        return {_printable(key): _printable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_printable(each) for each in data]
    return UNPRINTABLE.sub("\ufffd", data).expandtabs(2) if isinstance(data, str) else data
