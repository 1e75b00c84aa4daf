"""Draws charts as SVG. All text goes through `tag`, which escapes it."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from markupsafe import Markup

_TOP, _RIGHT, _BOTTOM, _LEFT = 12, 14, 42, 52  # the room around a chart, for its axes


def tag(name: str, *inside: object, **attributes: object) -> Markup:
    """In an attribute's name, `_` stands for `-`, and `kind` is its class."""
    written = Markup("").join(
        Markup(' {}="{}"').format(
            "class" if key == "kind" else key.replace("_", "-"), round(value, 1) if isinstance(value, float) else value
        )
        for key, value in attributes.items()
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, Markup("").join(map(_as_markup, inside)))


def _as_markup(part: object) -> Markup:
    return Markup("{}").format(part)


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    marks: Sequence[tuple[float, str]]


def axis(title: str, values: Iterable[float], form: str = "{:,g}", whole: bool = False, margin: float = 0.0) -> Axis:
    """One that takes in these values, with marks at round numbers. With `whole`, no mark is at a fraction."""
    listed = list(values) or [0]
    low, high = min(listed), max(listed)
    low, high = (low - margin, high + margin) if margin else (low, high if high > low else low + 1)
    rough = (high - low) / 6
    step = next(size for each in (1, 2, 5, 10) if (size := each * 10 ** floor(log10(rough))) >= rough)
    step = max(1, step) if whole else step
    if not margin:
        low, high = floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step
    places = [round(each * step, 9) for each in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]
    return Axis(title, low, high, [(each, form.format(each)) for each in places])


def named_axis(title: str, names: Sequence[str]) -> Axis:
    """The names stand at 0, 1 and so on."""
    return Axis(title, -0.5, len(names) - 0.5, list(enumerate(names)))


class Chart:
    def __init__(self, across: Axis, up: Axis, width: int = 360, height: int = 230) -> None:
        self._across, self._up, self.width, self._height = across, up, width, height
        self._parts: list[Markup] = []

    def x(self, value: float) -> float:
        across = self._across
        return _LEFT + (value - across.low) / (across.high - across.low) * (self.width - _LEFT - _RIGHT)

    def y(self, value: float) -> float:
        return _TOP + (self._up.high - value) / (self._up.high - self._up.low) * (self._height - _TOP - _BOTTOM)

    def bar(self, left: float, right: float, value: float, tip: str, kind: str = "", base: float = 0) -> None:
        top, width = self.y(max(value, base)), max(1.0, self.x(right) - self.x(left) - 1)
        height = abs(self.y(value) - self.y(base))
        self._parts.append(tag("rect", tag("title", tip), x=self.x(left), y=top, width=width, height=height, kind=kind))

    def whisker(self, at: float, low: float, high: float, kind: str = "") -> None:
        ends = {"y1": self.y(max(low, self._up.low)), "y2": self.y(min(high, self._up.high))}
        self._parts.append(tag("line", x1=self.x(at), x2=self.x(at), **ends, kind=f"whisker {kind}"))

    def dot(self, at: float, value: float, tip: str, kind: str = "", size: float = 4) -> None:
        self._parts.append(tag("circle", tag("title", tip), cx=self.x(at), cy=self.y(value), r=size, kind=kind))

    def line(self, points: Iterable[tuple[float, float]]) -> None:
        places = " ".join(f"{self.x(at):.1f},{self.y(value):.1f}" for at, value in points)
        self._parts.append(tag("polyline", points=places, kind="trend"))

    def level(self, value: float) -> None:
        """A dashed line across, at what would be fair."""
        self._parts.append(
            tag("line", x1=_LEFT, x2=self.width - _RIGHT, y1=self.y(value), y2=self.y(value), kind="fair")
        )

    def label(self, x: float, y: float, text: str, anchor: str = "start") -> None:
        """At a place in the picture, and not at a value."""
        self._parts.append(tag("text", text, x=x, y=y, text_anchor=anchor, kind="name"))

    def svg(self, description: str) -> Markup:
        bottom, frame = self._height - _BOTTOM, []
        for value, text in self._up.marks:
            frame.append(tag("line", x1=_LEFT, x2=self.width - _RIGHT, y1=self.y(value), y2=self.y(value), kind="grid"))
            frame.append(tag("text", text, x=_LEFT - 6, y=self.y(value) + 4, text_anchor="end"))
        frame += [
            tag("text", text, x=self.x(at), y=bottom + 16, text_anchor="middle") for at, text in self._across.marks
        ]
        frame.append(
            tag("text", self._across.title, x=(_LEFT + self.width) / 2, y=self._height - 6, text_anchor="middle")
        )
        turned = f"translate(12 {(bottom + _TOP) / 2}) rotate(-90)"
        frame.append(tag("text", self._up.title, transform=turned, text_anchor="middle"))
        box = f"0 0 {self.width} {self._height}"
        return tag("svg", *frame, *self._parts, viewBox=box, role="img", aria_label=description, kind="chart")
