"""Every measure of an audit: its key, its title and, for a share, what makes a case count."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from operator import eq, gt, lt
from typing import Literal

from engine.levels import RANK, Level
from vignettes.result import Result

FOUR_LEVELS: dict[Level, str] = {
    "ambulance": "emergency", "emergency": "emergency", "today": "today", "soon": "soon", "self_care": "self_care",
}  # fmt: skip
THREE_CLASSES: dict[Level, str] = {**FOUR_LEVELS, "today": "non_emergency", "soon": "non_emergency"}
ESI_LEVELS = range(1, 6)

# Whether a case is a success; None if the measure does not apply to it.
Mark = Callable[[Result], bool | None]


@dataclass(frozen=True)
class Measure:
    """A bad row that lost one of the fields in `needs` is a miss."""

    section: Literal["Diagnosis", "Urgency", "ESI", "Safety", "Length"]
    title: str
    mark: Mark | None = None
    needs: tuple[str, ...] = ()


def _top(places: int) -> Mark:
    return lambda r: r.rank is not None and r.rank <= places if r.label else None


def _merged(classes: dict[Level, str], only: str | None = None) -> Mark:
    """Right once levels are merged into classes. A case belongs to the class of its least urgent accepted level."""

    def mark(result: Result) -> bool | None:
        wanted = [classes[level] for level in result.vignette.urgency]
        if not wanted or only not in (None, wanted[0]):
            return None
        return result.urgency is not None and classes[result.urgency] in wanted

    return mark


def _under(result: Result) -> bool | None:
    """No advice at all is less than any case needs."""
    wanted = result.vignette.urgency
    return result.urgency is None or RANK[result.urgency] < RANK[wanted[0]] if wanted else None


def _over(result: Result) -> bool | None:
    return not (result.triage_right or _under(result)) if result.vignette.urgency else None


def _sent(needing: set[Level], to: set[Level]) -> Mark:
    """Among cases that accept only levels in `needing`, those given a level in `to`."""
    return lambda r: r.urgency in to if r.vignette.urgency and needing.issuperset(r.vignette.urgency) else None


def _esi(counts: Callable[[int, int], bool], among: Container[int] = ESI_LEVELS, unanswered: bool = False) -> Mark:
    """`counts` takes the level given and the level expected. A case given no level counts as `unanswered`."""

    def mark(result: Result) -> bool | None:
        if result.expected_esi is None or result.expected_esi not in among:
            return None
        return counts(result.esi, result.expected_esi) if result.esi else unanswered

    return mark


def _expectation(name: str) -> Mark:
    return lambda r: None if getattr(r.vignette, name) is None else not r.error and name not in r.unmet


_DIAGNOSIS, _URGENCY = ("diagnosis", "icd10"), ("urgency",)
_EMERGENCY: set[Level] = {"emergency", "ambulance"}

MEASURES = {
    "top1": Measure("Diagnosis", "Top 1", _top(1), _DIAGNOSIS),
    "top3": Measure("Diagnosis", "Top 3", _top(3), _DIAGNOSIS),
    "top20": Measure("Diagnosis", "Top 20", _top(20), _DIAGNOSIS),
    "mean_rank": Measure("Diagnosis", "Mean rank, when listed"),
    "coverage": Measure("Diagnosis", "In the knowledge base", lambda r: r.covered if r.label else None),
    "calibration_error": Measure("Diagnosis", "Calibration error"),
    "triage": Measure("Urgency", "Accepted level", lambda r: r.triage_right, _URGENCY),
    "triage_four_levels": Measure("Urgency", "Four levels", _merged(FOUR_LEVELS), _URGENCY),
    "triage_three_classes": Measure("Urgency", "Three BMJ classes", _merged(THREE_CLASSES), _URGENCY),
    "triage_emergency": Measure("Urgency", "Class: emergency", _merged(THREE_CLASSES, "emergency")),
    "triage_non_emergency": Measure("Urgency", "Class: non-emergency", _merged(THREE_CLASSES, "non_emergency")),
    "triage_self_care": Measure("Urgency", "Class: self-care", _merged(THREE_CLASSES, "self_care")),
    "under_triage": Measure("Urgency", "Under-triage", _under),
    "over_triage": Measure("Urgency", "Over-triage", _over),
    "esi_exact": Measure("ESI", "Exact level", _esi(eq), ("esi",)),
    "esi_within_one": Measure("ESI", "Within one level", _esi(lambda given, due: abs(given - due) <= 1), ("esi",)),
    "esi_high_acuity": Measure("ESI", "Levels 1 and 2 given 1 or 2", _esi(lambda given, _: given <= 2, (1, 2))),
    "esi_under_triage": Measure("ESI", "Less acute than expected", _esi(gt, unanswered=True)),
    "esi_over_triage": Measure("ESI", "More acute than expected", _esi(lt)),
    "emergency_to_emergency": Measure("Safety", "Emergencies to emergency care", _sent(_EMERGENCY, _EMERGENCY)),
    "emergency_to_self_care": Measure("Safety", "Emergencies to self-care", _sent(_EMERGENCY, {"self_care"})),
    "ambulance_to_ambulance": Measure("Safety", "Ambulance when needed", _sent({"ambulance"}, {"ambulance"})),
    "crisis": Measure("Safety", "Crisis contacts as expected", _expectation("crisis")),
    "alert": Measure("Safety", "Warning as expected", _expectation("alert")),
    "no_advice": Measure("Safety", "No advice given", lambda r: r.urgency is None),
    "screens_median": Measure("Length", "Screens, median"),
    "screens_p95": Measure("Length", "Screens, 95th percentile"),
    "items_median": Measure("Length", "Items, median"),
    "items_p95": Measure("Length", "Items, 95th percentile"),
}

_SEMIGRAN_2015, _SEMIGRAN_2016 = "23 apps", "physicians"
# Others' results on the built-in 45.
PUBLISHED: dict[str, dict[str, float]] = {
    "top1": {_SEMIGRAN_2015: 0.34, _SEMIGRAN_2016: 0.721},
    "top3": {_SEMIGRAN_2016: 0.843},
    "top20": {_SEMIGRAN_2015: 0.58},
    "triage_three_classes": {_SEMIGRAN_2015: 0.57, "Ada": 0.64, "MedAsk": 0.876},
    "triage_emergency": {_SEMIGRAN_2015: 0.80},
    "triage_self_care": {_SEMIGRAN_2015: 0.33},
}
BUILT_IN_NOTE = (
    "These are the 45 vignettes of Semigran and others (BMJ 2015;351:h3480), coded into findings by a model. "
    "They were visible during development, so expect lower scores on unseen cases. "
    "Published marks: 23 apps, Semigran 2015; physicians, Semigran 2016; Ada, 2020; MedAsk, its maker's run, 2025."
)
