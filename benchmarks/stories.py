"""Model-written stories in which each sentence is labelled with its findings."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from engine.kb import KnowledgeBase
from engine.reader.index import index_of
from engine.reader.passage import Passage
from engine.reader.pipeline import by_rules
from engine.schema import Sex

FOLDER = Path(__file__).parent / "story_files"


@dataclass(frozen=True)
class Story:
    """`sentences` pairs each one's words with the findings that it affirms."""

    age: float
    sex: Sex
    voice: str
    sentences: tuple[tuple[str, tuple[str, ...]], ...]

    @property
    def text(self) -> str:
        return "\n".join(words for words, _ in self.sentences)

    @property
    def findings(self) -> list[str]:
        return [name for _, names in self.sentences for name in names]

    def by_rules(self, kb: KnowledgeBase) -> Passage:
        return by_rules(Passage(kb, index_of(kb), self.text, self.age, self.sex)).passage


def load_stories(part: str) -> list[Story]:
    """`part` is train, judge or test."""
    stories = []
    for block in (FOLDER / f"{part}.txt").read_text(encoding="utf-8").split("\n\n"):
        header, *lines = block.splitlines()
        _, _, age, sex, voice, _ = header.split()
        sentences = tuple((words, tuple(names.split())) for words, names in (line.rsplit(" >", 1) for line in lines))
        stories.append(Story(float(age), "female" if sex == "f" else "male", voice, sentences))
    return stories


def with_parents(kb: KnowledgeBase, names: Iterable[str]) -> set[str]:
    """These yes/no findings and all that they imply."""
    steps = (kb.findings[step] for name in names if name in kb.findings for step in kb.lineage(name))
    return {finding.id for finding in steps if finding.kind in ("symptom", "history", "sign", "test")}
