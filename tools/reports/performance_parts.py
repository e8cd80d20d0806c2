"""A subject of the performance report, its targets, and how its numbers are written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import pages


def digits(value: float) -> str:
    return f"{value:.3g}" if value < 100 else f"{value:,.0f}"


def percent(share: float) -> str:
    return "0" if share == 0 else f"{100 * share:.3g}%"


def rough(ratio: float) -> str:
    """With two significant digits, or as a whole number."""
    return f"{ratio:,.0f}" if ratio >= 9.95 else f"{ratio:#.2g}"


def span(ratios: Iterable[float]) -> str:
    """Such as "0.35 to 1.3"."""
    ordered = sorted(ratios)
    return " to ".join(dict.fromkeys(map(rough, (ordered[0], ordered[-1]))))


@dataclass(frozen=True)
class Goal:
    words: str
    is_met_by: Callable[[float], bool]
    decimals: int = 2


def time_at_most(ratio: float) -> Goal:
    words = "no slower" if ratio == 1 else f"at most {ratio} times as long"
    return Goal(words, lambda figure: figure <= ratio)


def speed_at_least(ratio: float) -> Goal:
    words = "at least as fast" if ratio == 1 else f"at least {ratio} times as fast"
    return Goal(words, lambda figure: figure >= ratio)


def bytes_at_most(count: int, item: str) -> Goal:
    return Goal(f"at most {count} bytes per {item}", lambda figure: figure <= count, decimals=0)


@dataclass(frozen=True)
class Target:
    """A row of a table of targets. The words are Markdown."""

    work: str
    against: str
    goal: Goal
    figures: Mapping[str, float]  # By the input that each is for. A single one needs no name.

    @property
    def is_met(self) -> bool:
        return all(map(self.goal.is_met_by, self.figures.values()))

    def shown(self, name: str) -> str:
        """In bold if it misses, and with enough decimals that rounding cannot hide that."""
        figure, decimals = self.figures[name], self.goal.decimals
        is_met = self.goal.is_met_by(figure)
        while self.goal.is_met_by(round(figure, decimals)) != is_met:
            decimals += 1
        text = f"{figure:.{decimals}f}"
        return (text if is_met else f"**{text}**") + f" ({name})" * bool(name)


def figures_of(targets: Iterable[Target]) -> list[float]:
    return [figure for target in targets for figure in target.figures.values()]


def targets_table(targets: Iterable[Target]) -> str:
    return pages.table(["work", "compared with", "target", "measured", "result"],
                       [[one.work, one.against, one.goal.words,
                         ", ".join(map(one.shown, one.figures)),
                         "met" if one.is_met else "**missed**"] for one in targets])


@dataclass(frozen=True)
class Part:
    """One subject: a section of the summary, and the page performance/NAME.md."""

    name: str
    heading: str  # Other pages link to it.
    headline: str  # Whole sentences with no links. The README quotes some of them.
    targets: Sequence[Target]
    blocks: Sequence[str]  # The Markdown that follows the targets.
    charts: Mapping[str, str] = field(default_factory=dict)  # By file name.
    terms: str = ""  # Markdown that explains the words in the table of targets.
