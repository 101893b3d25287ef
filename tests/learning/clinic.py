"""A small knowledge base, and made-up patients for it and for the shipped one."""

import json
import random
from datetime import UTC, datetime

from engine.case import Answer, Case
from engine.learning.counts import Example
from tests.engine.generated import build, condition, finding
from webapp.nurse.intake import CODEC, Intake, Outcome, Stamp

SMALL = build(
    [
        finding("cough"),
        finding("wet", parent="cough"),
        finding("ache"),
        finding("itch", rate=0.01),
        finding("wheeze"),
        finding("blue", flag="ambulance", rate=0.001),
        finding("hot", kind="group", rate=0.05),
        finding("fever", parent="hot", rate=0.5),
        finding("chills", parent="hot", rate=0.3),
    ],
    [
        condition(
            "cold",
            {"usual": ["cough"], "common": ["wet", "ache", "fever", "chills"], "rare": ["blue"]},
            varies=[{"when": "age > 80y", "findings": {"rare": ["ache"]}}],
        ),
        condition("flu", {"always": ["ache"], "usual": ["cough", "fever"]}),
        condition("asthma", {"usual": ["cough", "wheeze"]}, raises=[{"when": "wheeze", "to": "emergency"}]),
        condition("sepsis", {"usual": ["fever", "ache"]}, urgency="ambulance"),
    ],
)


def patients(count, name="cold", *, asked=True, age=30, **answers):
    case = Case(age, "female", tuple(Answer(key, value) for key, value in answers.items()))
    return [Example(case, name, frozenset(answers if asked else ()))] * count


def sore_throats(count=150):
    """A student clinic, where sore throats are mostly glandular fever, and that often comes with a cough."""
    rng = random.Random(0)
    for number in range(count):
        glandular = rng.random() < 0.7
        chances = {"cough": 0.8, "fever": 0.6, "fatigue": 0.9} if glandular else {"cough": 0.3, "fever": 0.2}
        present = [name for name, chance in chances.items() if rng.random() < chance]
        yield {
            "id": f"student-{number}",
            "age": round(rng.uniform(18, 25), 2),
            "sex": rng.choice(["female", "male"]),
            "opening": ["sore_throat"],
            "present": present,
            "absent": [name for name in chances if name not in present],
            "diagnosis": "Glandular fever" if glandular else "Viral pharyngitis",
        }


def written(path, cases):
    path.write_text("\n".join(map(json.dumps, cases)), encoding="utf-8")
    return str(path)


def closed_row(case=None, disposition="home", entries=(), **columns):
    """The values of one closed `IntakeRow`."""
    now, state = datetime.now(UTC), ""
    if case:
        outcome = Outcome(Stamp("nurse"), disposition, "", case, "soon", (), (), ())
        state = CODEC.dump_json(Intake("visit", Stamp("nurse"), entries=entries, outcome=outcome)).decode()
    usual = {"version": 1, "mode": "visit", "arrived": now, "closed": now, "line": "", "state": state}
    graded = {"engine_level": "soon", "suggested": 3, "chosen": 3, "alerted": False}
    return usual | graded | {"confirmed": None, "confirmed_rank": None} | columns
