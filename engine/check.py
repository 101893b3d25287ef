"""Everything that `signpost kb check` looks for."""

import warnings
from collections.abc import Iterator
from pathlib import Path

from engine.links import broken_links
from engine.schema import Condition
from engine.source import KnowledgeError, Problem, Source, read_source


def check(directory: Path) -> list[Problem]:
    """Every fault in a knowledge folder, by file."""
    try:
        source, problems = read_source(directory)
    except KnowledgeError as error:
        return error.problems
    return sorted([*problems, *broken_links(source), *_bad_codes(source)])


def _bad_codes(source: Source) -> Iterator[Problem]:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        import simple_icd_10_cm as icd  # Slow to import, and only this check needs it.

    for record in source.hypotheses.values():
        if isinstance(record, Condition) and not (
            icd.is_valid_item(record.icd10) and icd.is_leaf(record.icd10) and icd.add_dot(record.icd10) == record.icd10
        ):
            yield Problem(record.file, "icd10", f"{record.icd10!r} is not a complete ICD-10-CM code")


if __name__ == "__main__":
    print(*check(Path(__file__).parent / "knowledge"), sep="\n")
