"""`python -m benchmarks.fit_misread` rewrites `language/misread.yaml` from the labelled readings of practice cases."""

from collections.abc import Iterator

import yaml

from benchmarks import practice, stories
from benchmarks.regression import fit
from engine.kb import KnowledgeBase, default_directory, load
from engine.reader.index import index_of
from engine.reader.misread import FILE, Misread, doubts
from engine.reader.passage import Hit, Passage
from engine.reader.pipeline import by_rules, surveyed
from engine.regression import Worths
from vignettes.vignette import Vignette

_NEEDED_FOR_FLAG, _NEEDED = 0.9, 0.5
_STRENGTH, _KEPT = 0.3, 0.03
_HEADER = "# Written by `python -m benchmarks.fit_misread` from model-labelled readings. docs/reader.md explains it.\n"


def main() -> None:
    examples = list(labelled(load()))
    fitted = fit([worths for _, _, worths, _ in examples], [wrong for *_, wrong in examples], _STRENGTH, _KEPT)
    model = Misread(needed_for_flag=_NEEDED_FOR_FLAG, needed=_NEEDED, bias=fitted.bias, weights=fitted.weights)
    text = yaml.safe_dump(model.model_dump(), default_flow_style=None, width=110, allow_unicode=True)
    (default_directory() / "language" / f"{FILE}.yaml").write_text(_HEADER + text, encoding="utf-8")


def labelled(kb: KnowledgeBase) -> Iterator[tuple[Vignette, Hit, Worths, bool]]:
    """Each hit that has a label, and whether it is wrong. In the file, a wrong finding has a `-` before it."""
    lines = (stories.FOLDER / "readings.txt").read_text(encoding="utf-8").splitlines()
    labels = {name: marks for name, *marks in map(str.split, lines)}
    for case in practice.cases(sorted(practice.FOLDER.glob("lay-*.jsonl"))):
        marks = labels.get(case.id, [])
        survey = marks and surveyed(by_rules(Passage(kb, index_of(kb), case.complaint, case.age, case.sex)))
        for hit, worths in doubts(survey) if survey else ():
            if hit.finding in marks or f"-{hit.finding}" in marks:
                yield case, hit, worths, hit.finding not in marks


if __name__ == "__main__":
    main()
