"""Bar and line charts as SVG. The same figures give the same bytes, so a test can compare them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Optional
from xml.sax.saxutils import escape

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"]
GRID = "#dddddd"
# An estimate, in pixels, for laying out labels without a font.
LETTER_WIDTH = 6.8


@dataclass(frozen=True)
class Axis:
    """Maps values from `low` to `high` onto pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float
    log: bool

    def at(self, value: float) -> float:
        value = max(value, self.low)
        if self.log:
            share = math.log(value / self.low) / math.log(self.high / self.low)
        else:
            share = (value - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)

    def ticks(self) -> list[float]:
        if self.log:
            first, last = round(math.log10(self.low)), round(math.log10(self.high))
            return [10.0**power for power in range(first, last + 1, 1 + (last - first) // 8)]
        step = round_step(self.high)
        return [step * index for index in range(round(self.high / step) + 1)]


def round_step(span: float) -> float:
    """1, 2 or 5 times a power of ten, that cuts `span` into at most six."""
    power = 10.0 ** math.floor(math.log10(span / 6))
    return next(power * factor for factor in (1, 2, 5, 10) if span <= 6 * power * factor)


def axis_over(values: Sequence[float], start: float, end: float, log: bool) -> Axis:
    if not values or not all(math.isfinite(value) and value >= 0 for value in values):
        raise ValueError(f"a chart needs finite values that are not negative: {values}")
    if not log:
        top = max(values) or 1
        return Axis(0, round_step(top) * math.ceil(top / round_step(top)), start, end, log)
    powers = [math.log10(value) for value in values if value > 0] or [0]
    low = math.floor(min(powers))
    return Axis(10.0**low, 10.0 ** max(math.ceil(max(powers)), low + 1), start, end, log)


def label(x: float, y: float, words: str, anchor: str = "start", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{style}>{escape(words)}</text>'


def stroke(points: Sequence[tuple[float, float]], colour: str, style: str = "") -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{colour}"{style}/>'


def block(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{colour}"/>')


def tick_text(value: float) -> str:
    return f"{value:g}" if 1e-3 <= value < 1e5 or value == 0 else f"1e{round(math.log10(value))}"


def legend(names: Sequence[str], x: float, y: float) -> list[str]:
    parts = []
    for name, colour in zip(names, COLOURS):
        parts += [block(x, y - 9, 10, 10, colour), label(x + 14, y, name)]
        x += 30 + LETTER_WIDTH * len(name)
    return parts


def document(title: str, width: float, height: float, parts: Sequence[str]) -> str:
    """The background is opaque, so that the chart reads on a dark page too."""
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" role="img" font-family="sans-serif" '
        'font-size="12" fill="#222222">',
        f"<title>{escape(title)}</title>",
        block(0, 0, width, height, "#ffffff"),
        label(12, 22, title, style=' font-size="14" font-weight="bold"'),
        *parts,
        "</svg>\n",
    ])


def bars(title: str, unit: str, rows: Mapping[str, Mapping[str, float]], log: bool = False,
         mark: Optional[float] = None) -> str:
    """A row of horizontal bars for each key of `rows`, one bar for each series that it has.

    `mark` draws a dashed line at that value, such as a target.
    """
    names = list(dict.fromkeys(name for row in rows.values() for name in row))
    left = 20 + LETTER_WIDTH * max(map(len, rows))
    values = [value for row in rows.values() for value in row.values()]
    axis = axis_over(values + ([mark] if mark else []), left, left + 440, log)
    top = y = 58.0
    drawn = []
    for heading, row in rows.items():
        drawn.append(label(left - 8, y + 7 * len(row) + 4, heading, "end"))
        for name, value in row.items():
            drawn.append(block(left, y + 1, axis.at(value) - left, 12, COLOURS[names.index(name)]))
            words = f"{value:.3g}" if value < 1000 else f"{value:,.0f}"
            drawn.append(label(axis.at(value) + 4, y + 11, words, style=' font-size="11"'))
            y += 14
        y += 8
    grid = []
    for tick in axis.ticks():
        grid.append(stroke([(axis.at(tick), top - 4), (axis.at(tick), y)], GRID))
        grid.append(label(axis.at(tick), y + 14, tick_text(tick), "middle"))
    if mark:
        grid.append(stroke([(axis.at(mark), top - 4), (axis.at(mark), y)], "#222222",
                           ' stroke-dasharray="4 3"'))
    caption = label(left + 220, y + 32, unit, "middle")
    return document(title, left + 500, y + 44, [*legend(names, 12, 42), *grid, *drawn, caption])


def lines(title: str, x_unit: str, y_unit: str,
          series: Mapping[str, Sequence[tuple[float, float]]]) -> str:
    """A line for each series, on logarithmic axes. A zero is drawn on the axis."""
    points = [point for line in series.values() for point in line]
    across = axis_over([x for x, _ in points], 64, 440, log=True)
    up = axis_over([y for _, y in points], 260, 56, log=True)
    parts = legend(list(series), 12, 42)
    for tick in across.ticks():
        parts.append(stroke([(across.at(tick), up.start), (across.at(tick), up.end)], GRID))
        parts.append(label(across.at(tick), up.start + 16, tick_text(tick), "middle"))
    for tick in up.ticks():
        parts.append(stroke([(across.start, up.at(tick)), (across.end, up.at(tick))], GRID))
        parts.append(label(across.start - 6, up.at(tick) + 4, tick_text(tick), "end"))
    for index, (line, colour) in enumerate(zip(series.values(), COLOURS)):
        # The first is wider, so that it shows under another that runs along it.
        parts.append(stroke([(across.at(x), up.at(y)) for x, y in line], colour,
                            f' stroke-width="{2 if index else 5}"'))
    parts.append(label(252, 296, x_unit, "middle"))
    parts.append(label(-158, 18, y_unit, "middle", ' transform="rotate(-90)"'))
    return document(title, 460, 308, parts)
