"""The held-out cases, told by people who leave things out, tick the wrong box, or are unsure."""

import random
from pathlib import Path
from typing import Any

from benchmarks.practice import HELD_OUT, scripts
from engine.case import NO, YES, Answer
from engine.kb import load
from vignettes.play import Options, play
from vignettes.summary import summarise

OMITTED = 0.2
FALSE_YES = 0.02
SHOWN = ("top1", "top3", "triage_four_levels", "emergency_to_emergency", "triage_self_care", "screens_median")


def run(data: Path) -> dict[str, Any]:
    kb, rng = load(), random.Random(0)
    cases = scripts(kb, sorted(HELD_OUT.glob("*.jsonl")))

    def slip(answer: Answer) -> Answer:
        if answer.value == YES and rng.random() < OMITTED:
            return Answer(answer.finding, NO)
        return Answer(answer.finding, YES) if answer.value == NO and rng.random() < FALSE_YES else answer

    ways = {"clean": (Options(), None), "noisy": (Options(), slip), "unstated_unsure": (Options("unsure"), None)}
    summaries = {
        way: summarise(play(kb, case, options, script, errs) for case, script in cases)
        for way, (options, errs) in ways.items()
    }
    fall = (summaries["clean"]["top3"] or 0) - (summaries["noisy"]["top3"] or 0)
    return {"top3_fall": fall, "cases": len(cases)} | {
        way: {key: summary[key] for key in SHOWN} for way, summary in summaries.items()
    }
