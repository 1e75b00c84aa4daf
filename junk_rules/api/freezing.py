"""Turns a program into bytes and back, for this very library on this very Python.

To thaw bytes is to run them, so they must come from `freeze`. The files of the game are left out, and the same bytes
serve for those files in any folder.
"""

import io
import marshal
import pickle
from collections.abc import Sequence
from dataclasses import replace
from types import FunctionType
from typing import Any

from ..base.diagnostics import Source
from ..engine.program import Program
from ..packages.files import Layer


class _Freezer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, layers: Sequence[Layer]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._names = {
            (number, source.path): name for number, layer in enumerate(layers) for name, source in layer.sources(number)
        }

    def persistent_id(self, part: object) -> tuple[int, str] | None:
        if type(part) is Source and (name := self._names.get((part.layer, part.path))):
            return part.layer, name
        return None


class _Thawer(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, layers: Sequence[Layer]) -> None:
        super().__init__(file)
        self._sources = [dict(layer.sources(number)) for number, layer in enumerate(layers)]

    def persistent_load(self, known_by: tuple[int, str]) -> Source:
        layer, name = known_by
        return self._sources[layer][name]


def freeze(program: Program, layers: Sequence[Layer]) -> bytes:
    """The generated routines come after the engine's own, and share their global names (see compile/python.py)."""
    first = min(program.routine_numbers.values())
    generated: Sequence[Any] = program.routines[first:]
    names = generated[0].__globals__.keys() - {"routines", *(each.__name__ for each in generated)}
    constants = {name: generated[0].__globals__[name] for name in names}
    code = marshal.dumps([(each.__code__, each.__defaults__) for each in generated])
    file = io.BytesIO()
    _Freezer(file, layers).dump(
        (replace(program, routines=program.routines[:first], routine_numbers={}), constants, code)
    )
    return file.getvalue()


def thaw(frozen: bytes, layers: Sequence[Layer]) -> Program:
    program, constants, code = _Thawer(io.BytesIO(frozen), layers).load()
    assert isinstance(program, Program)
    routines, numbers = list(program.routines), {}
    for compiled, defaults in marshal.loads(code):
        numbers[compiled] = len(routines)
        routines.append(FunctionType(compiled, constants, argdefs=defaults))
        constants[compiled.co_name] = routines[-1]
    constants["routines"] = routines
    return replace(program, routines=routines, routine_numbers=numbers)
