"""`python -m benchmarks.fit_gravity` rewrites `language/gravity.yaml` from the ESI practice cases."""

from collections import Counter

import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.practice import FOLDER
from engine.acuity.gravity import case_worths, word_worths
from engine.acuity.note import read_note, read_plainly
from engine.acuity.outlook import Causes
from engine.acuity.schema import GRAVITY_FILE, Gravity, Worths
from engine.case import Case
from engine.facts import Facts
from engine.kb import KnowledgeBase, default_directory, load
from vignettes.load import load as load_cases

_STRENGTH = 8
# A clue is fitted if this many notes have it, and kept if it weighs this much.
_SEEN, _KEPT = 2, 0.1
_HEADER = "# Written by `python -m benchmarks.fit_gravity` from model-labelled notes. docs/acuity.md explains it.\n"


def main() -> None:
    kb = load()
    cases = [case for path in sorted(FOLDER.glob("esi-*.jsonl")) for case in load_cases(path)]
    model = fit([worths_of(kb, case.complaint) for case in cases], [case.esi in (1, 2) for case in cases])
    text = yaml.safe_dump(model.model_dump(), default_flow_style=None, width=100)
    (default_directory() / "language" / f"{GRAVITY_FILE}.yaml").write_text(_HEADER + text, encoding="utf-8")


def worths_of(kb: KnowledgeBase, text: str) -> Worths:
    assert kb.acuity
    reading = read_note(kb, text).reading
    facts = Facts.of(kb, Case(reading.age, reading.sex, reading.answers(opening=True), role="nurse"))
    risk = Causes.of(kb, kb.acuity.esi.outlook, facts).risk
    plain, passage = read_plainly(kb, text, None, None)
    return word_worths(passage, plain) | case_worths(facts, risk)


def fit(notes: list[Worths], grave: list[bool]) -> Gravity:
    seen = Counter(clue for note in notes for clue in note)
    columns = DictVectorizer()
    table = columns.fit_transform(
        {clue: worth for clue, worth in note.items() if seen[clue] >= _SEEN} for note in notes
    )
    fitted = LogisticRegression(C=_STRENGTH, max_iter=1000).fit(table, grave)
    weights = zip(columns.feature_names_, fitted.coef_[0].tolist(), strict=True)
    return Gravity(
        bias=round(float(fitted.intercept_[0]), 2),
        weights={clue: round(weight, 2) for clue, weight in weights if abs(weight) >= _KEPT},
    )


if __name__ == "__main__":
    main()
