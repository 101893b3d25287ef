import json
from pathlib import Path

import pytest
import yaml

from engine.reader import read

HERE = Path(__file__).parent
WORDING = [json.loads(line) for line in (HERE / "wording.jsonl").read_text().splitlines()]
SENTENCES = [pair for kind in yaml.safe_load((HERE / "sentences.yaml").read_text()).values() for pair in kind.items()]
IDS = {
    "shortness of breath": ["breathlessness"],
    "right lower belly pain": ["abdominal_pain_right_lower"],
    "stroke": ["previous_stroke", "one_sided_weakness", "face_droop", "speech_difficulty"],
}


def values(kb, text):
    return {mention.finding: mention.value for mention in read(kb, text).mentions}


def ids(kb, names):
    found = [finding for name in names for finding in IDS.get(name, [name.replace(" ", "_")])]
    assert set(found) <= kb.findings.keys()
    return found


@pytest.mark.parametrize("case", WORDING, ids=lambda case: case["id"])
def test_wording(kb, case):
    said = values(kb, case["complaint"])
    assert all(said.get(name) == "yes" for name in ids(kb, case["present"]))
    assert {name for name, value in said.items() if value == "no"} == set(ids(kb, case["absent"]))
    assert all(said.get(name) != "yes" for name in ids(kb, case["not_present"]))


@pytest.mark.parametrize(
    ("case", "numbers"),
    [
        ("wording-08", {"duration": 3, "temperature": 38.4, "pulse": 112}),
        ("wording-19", {"temperature": 39.1}),
        ("wording-20", {"temperature": 38.5}),
    ],
)
def test_wording_numbers(kb, case, numbers):
    text = next(line["complaint"] for line in WORDING if line["id"] == case)
    assert numbers.items() <= values(kb, text).items()


@pytest.mark.parametrize(("text", "expected"), SENTENCES, ids=[text for text, _ in SENTENCES])
def test_sentence(kb, text, expected):
    said = values(kb, text)
    for claim in expected.split():
        name, _, value = claim.lstrip("-!~").partition("=")
        assert name in kb.findings
        if claim[0] in "!~":
            assert said.get(name) != {"!": "yes", "~": "no"}[claim[0]], (claim, said)
        else:
            wanted = "no" if claim[0] == "-" else float(value) if value[:1].isdigit() else value or "yes"
            assert said.get(name) == wanted, (claim, said)
