"""Turns a file's bytes into text, however it was saved, and tells when the result looks garbled."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from ..base import limits
from ..base.diagnostics import Reporter, Source

_MARKS = [(codecs.BOM_UTF32_LE, "utf-32-le"), (codecs.BOM_UTF32_BE, "utf-32-be")]
_MARKS += [(codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]
_GUESS = "cp1252"

# The letters of the languages that Windows-1252 is for. Text in another encoding seldom keeps to one of these sets.
_ALPHABETS = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åäöæøé", "áðéíóúýþæö")
# Such text also has many accents in a row, a capital inside a word, or a sign between letters.
_UNLIKELY = re.compile(r"[À-ÿ]{3}|[a-z][À-ÖØ-ÞŠŽŒŸ]|\w[¡-¬¯-±¶¸¿ƒ†‡ˆ‰˜š³¹¼¾][a-z]")
# UTF-8 that some program once took for Windows-1252, and the mark that a program leaves for a letter that it lost.
_GARBLED = re.compile("Ã[\xa1-\xbf]|â€[™œ“”¦˜\x9d]|\ufffd")


def tidy(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\u200b", ""))


def encoding_of(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else Windows-1252. Each leaves a byte order mark in the text."""
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    if data[:200].count(0) > len(data[:200]) // 4:
        return "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    # Windows-1252 text almost never holds a well-formed UTF-8 letter, so one that does is a damaged mixture.
    return _GUESS if not data.isascii() and data.decode("utf-8", "ignore").isascii() else "utf-8"


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data))
    if "\x00" in text:
        raise UnicodeDecodeError("utf-8", data, data.index(0), data.index(0) + 1, "not text")
    return tidy(text)


def warn_if_garbled(source: Source, encoding: str, reporter: Reporter) -> None:
    text = source.text
    if text.isascii():
        return
    offset, cause = None, ""
    if found := _GARBLED.search(text):
        offset, cause = found.start(), "Some program has read this file in the wrong encoding, and saved it again."
    elif encoding == _GUESS:
        offset, cause = _first_unlikely(text), "The file is not in UTF-8, so it was read as Windows-1252."
    if offset is not None:
        start = text.rfind("\n", 0, offset) + 1
        word = next(each for each in re.compile(r'[^\s,;"]+').finditer(text, start) if each.end() > offset)
        at = source.point(text.count("\n", 0, start) + 1, word.start() - start + 1, len(word[0]))
        reporter.add(at, "misread", f"`{word[0][:40]}` looks garbled. {cause}", "Mend the text, and save it as UTF-8.")


def _first_unlikely(text: str) -> int | None:
    if found := _UNLIKELY.search(text):
        return found.start()
    alphabets = list(_ALPHABETS)
    for letter in re.finditer("[À-ÖØ-öø-ÿŒœŠšŽž]", text):
        alphabets = [alphabet for alphabet in alphabets if letter[0].lower() in alphabet]
        if not alphabets:
            return letter.start()
    return None


def glance(path: Path) -> Source:
    """As much of a file as can be read, in order to tell what it is."""
    with suppress(OSError), path.open("rb") as file:
        data = file.read(limits.FILE_BYTES)
        try:
            return Source(str(path), decode(data))
        except UnicodeDecodeError:
            return Source(str(path), data.decode("utf-8-sig", "replace"))
    return Source(str(path), "")
