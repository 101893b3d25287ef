"""Small random knowledge bases and cases."""

import random
from functools import cache

import yaml

from engine.case import Answer, Case
from engine.integrity import broken_links
from engine.kb import KnowledgeBase, default_directory
from engine.levels import LEVELS
from engine.schema import Condition, Finding
from engine.settings import Guidance, Model
from engine.source import Source


@cache
def _shipped(name):
    return yaml.safe_load((default_directory() / name).read_bytes())


def finding(name, **keys):
    words = {"name": name, "lay": name, "ask": f"{name}?", "help": "", "simpler": f"{name}!", "rate": 0.05}
    return Finding.model_validate({"id": name, "file": "findings/test.yaml", **words, **keys})


def condition(name, findings, **keys):
    opens = next(names for band, names in findings.items() if band != "against")[:1]
    usual = {
        **{"name": name, "lay": name, "about": "About.", "icd10": "R69", "incidence": {0: 100}, "opens": opens},
        **{"duration": ["1d", "1w"], "urgency": "self_care", "lasts": "ongoing", "advice": ["Rest."], "watch": ["Go."]},
    }
    return Condition.model_validate(
        {"id": name, "file": f"conditions/test/{name}.yaml", "findings": findings, **usual, **keys}
    )


def build(findings, conditions, protocols=(), **inference):
    constants, advice = _shipped("model.yaml"), _shipped("advice.yaml")
    constants = {**constants, "sex_overridden_by": [], "inference": {**constants["inference"], **inference}}
    source = Source(
        Model.model_validate(constants),
        Guidance.model_validate({"levels": advice["levels"], "care": {"cough_care": advice["care"]["cough_care"]}}),
        {record.id: record for record in findings},
        {record.id: record for record in conditions},
        tuple(protocols),
    )
    assert broken_links(source) == []
    return KnowledgeBase.compile(source)


def random_kb(seed, **inference):
    """Ten yes/no findings (so that every joint state can be listed), a number and a choice."""
    rng = random.Random(seed)
    findings = [finding("f0", kind="group", rate=0.1), finding("f1", parent="f0", rate=0.5)]
    for index in range(2, 9):
        parent = rng.choice([None, None, "f0", f"f{rng.randrange(index)}"])
        flag = rng.choice([None, None, None, "soon", "today", "emergency"])
        findings.append(finding(f"f{index}", parent=parent, rate=rng.uniform(0.005, 0.3), flag=flag))
    marks = {"f1": {"centre": 3, "threshold": 2}}
    findings += [
        finding("past", kind="history", rate=0.2),
        finding("reading", kind="number", unit="u", limits=(-5, 9), marks=marks, spread=0.5),
        finding("duration", kind="number", unit="days", limits=(0, 1000)),
        finding("onset", kind="choice", options={"fast": "Fast", "slow": "Slow"}),
    ]
    conditions = []
    for index in range(rng.randint(3, 7)):
        listed = {}
        for record in findings[1:9]:
            if record.parent in (None, "f0", *listed) and (rng.random() < 0.45 or (record.id == "f8" and not listed)):
                listed[record.id] = round(rng.uniform(0.05, 0.97), 6)
        listed = listed or {"f1": 0.5}
        table = {frequency: [name] for name, frequency in listed.items()}
        table["against"] = [f.id for f in findings[1:9] if f.id not in listed and rng.random() < 0.15]
        conditions.append(
            condition(
                f"c{index}",
                table,
                incidence={0: rng.uniform(1, 900), 70: rng.uniform(1, 900)},
                female=rng.uniform(0.2, 0.8),
                risks={"past": rng.uniform(0.3, 8)},
                duration=[f"{rng.randint(1, 5)}h", f"{rng.randint(1, 90)}d"],
                choices={"onset": [rng.choice(["fast", "slow"])]},
                varies=[{"when": "age > 60y", "findings": {"rare": [next(iter(listed))]}}] * (rng.random() < 0.4),
                urgency=rng.choice(LEVELS),
            )
        )
    return build(findings, conditions, **inference)


def random_case(kb, seed, share=0.5):
    """Part of what one imagined patient would say, so the answers never clash."""
    rng = random.Random(seed)
    truth = {}
    for record in kb.findings.values():
        if not record.valued:
            truth[record.id] = truth.get(record.parent, True) and (record.kind == "group" or rng.random() < 0.5)
    askable = [name for name in truth if kb.findings[name].kind == "symptom"]
    complaint = next((name for name in askable if truth[name]), askable[0])
    truth[complaint] = True
    answers = [Answer(complaint, "yes", opening=True)]
    for name in [*askable, "past"]:
        if name != complaint and rng.random() < share:
            answers.append(Answer(name, "yes" if truth[name] else "no"))
    values = {"reading": rng.uniform(-2, 6), "duration": rng.uniform(0, 30), "onset": rng.choice(["fast", "slow"])}
    answers += [Answer(name, value) for name, value in values.items() if rng.random() < share]
    return Case(rng.uniform(0, 95), rng.choice(["female", "male", None]), tuple(answers))
