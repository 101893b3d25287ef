"""`python -m benchmarks.fit_gravity` rewrites `language/gravity.yaml` from the ESI practice cases."""

import yaml

from benchmarks.practice import FOLDER
from benchmarks.regression import fit
from engine.acuity.gravity import case_worths, word_worths
from engine.acuity.note import read_note, read_plainly
from engine.acuity.outlook import Causes
from engine.acuity.schema import GRAVITY_FILE
from engine.case import Case
from engine.facts import Facts
from engine.kb import KnowledgeBase, default_directory, load
from engine.regression import Worths
from vignettes.load import load as load_cases

_STRENGTH, _KEPT = 8, 0.1
_HEADER = "# Written by `python -m benchmarks.fit_gravity` from model-labelled notes. docs/acuity.md explains it.\n"


def main() -> None:
    kb = load()
    cases = [case for path in sorted(FOLDER.glob("esi-*.jsonl")) for case in load_cases(path)]
    notes = [worths_of(kb, case.complaint) for case in cases]
    model = fit(notes, [case.esi in (1, 2) for case in cases], _STRENGTH, _KEPT)
    text = yaml.safe_dump(model.model_dump(), default_flow_style=None, width=100)
    (default_directory() / "language" / f"{GRAVITY_FILE}.yaml").write_text(_HEADER + text, encoding="utf-8")


def worths_of(kb: KnowledgeBase, text: str) -> Worths:
    assert kb.acuity
    reading = read_note(kb, text).reading
    facts = Facts.of(kb, Case(reading.age, reading.sex, reading.answers(opening=True), role="nurse"))
    risk = Causes.of(kb, kb.acuity.esi.outlook, facts).risk
    plain, passage = read_plainly(kb, text, None, None)
    return word_worths(passage, plain) | case_worths(facts, risk)


if __name__ == "__main__":
    main()
