"""What the trial of an overlay found. It is stored beside the overlay."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from vignettes.statistics import Estimate

_SHARES = {
    "top1": "Confirmed diagnosis first",
    "top3": "In the first three",
    "emergencies": "Emergencies caught, held out",
    "shipped_emergencies": "Emergencies caught, shipped cases",
}


@dataclass(frozen=True)
class Scores:
    log_loss: float
    top1: Estimate
    top3: Estimate
    emergencies: Estimate
    shipped_emergencies: Estimate


@dataclass(frozen=True)
class Trial:
    """`before` is with the shipped values, and `in_use` with the overlay that was then active, if any.

    `gain` is the mean fall in log loss from `before` to `after`. An overlay with any `refusals` is never activated.
    """

    learned_from: int
    held_out: int
    before: Scores
    in_use: Scores | None
    after: Scores
    gain: Estimate
    refusals: tuple[str, ...]

    @property
    def columns(self) -> dict[str, Scores]:
        return {"Shipped": self.before, **({"Then in use": self.in_use} if self.in_use else {}), "Learned": self.after}

    def rows(self) -> Iterator[list[str]]:
        """A measure's name, then its value in each column."""
        columns = self.columns.values()
        yield ["Log loss (lower is better)", *(f"{scores.log_loss:.3f}" for scores in columns)]
        for key, name in _SHARES.items():
            yield [name, *(share_words(getattr(scores, key)) for scores in columns)]

    @property
    def gain_words(self) -> str:
        gain = self.gain
        return f"Fall in log loss: {gain.value:.3f} (95% interval {gain.low:.3f} to {gain.high:.3f})."


def share_words(share: Estimate) -> str:
    """Such as "12 of 40, 30% (18% to 45%)"."""
    if not share.of:
        return "No cases"
    value, low, high = percentages(share)
    return f"{share.count:,} of {share.of:,}, {value} ({low} to {high})"


def percentages(share: Estimate) -> list[str]:
    """The value and the ends of its interval, which whole numbers would hide for a large count."""
    return [f"{figure:.{int(share.of >= 200)}%}" for figure in (share.value, share.low, share.high)]


CODEC = TypeAdapter(Trial)
