"""The bodies of `/parse`."""

from typing import Self

from pydantic import BaseModel, Field

from engine import reader
from engine.kb import KnowledgeBase
from engine.reader import MAX_TEXT, Reading
from engine.schema import Sex
from webapp.api.shared import AboutPatient


class ParseRequest(AboutPatient):
    text: str = Field(max_length=MAX_TEXT)


class Stretch(BaseModel):
    """Offsets count Unicode code points. `end` is exclusive."""

    start: int
    end: int


class Mention(Stretch):
    finding: str
    name: str
    answer: str | float
    implied: bool

    @classmethod
    def of(cls, kb: KnowledgeBase, mention: reader.Mention) -> Self:
        return cls(
            finding=mention.finding,
            name=kb.findings[mention.finding].name,
            answer=mention.value,
            start=mention.start,
            end=mention.end,
            implied=mention.implied,
        )


class UnreadStretch(Stretch):
    suggestions: list[str] = Field(description="Ids of near matches.")
    medicine: bool


class ParseResponse(BaseModel):
    mentions: list[Mention]
    left_out: list[Mention] = Field(description="Read, but probably not meant. Offer each to the person.")
    unread: int = Field(description="How many stretches look medical and were not understood.")
    unread_stretches: list[UnreadStretch]
    age: float | None
    sex: Sex | None
    for_someone_else: bool
    crisis: bool
    knowledge_version: str

    @classmethod
    def of(cls, kb: KnowledgeBase, reading: Reading) -> Self:
        return cls(
            mentions=[Mention.of(kb, mention) for mention in reading.mentions],
            left_out=[Mention.of(kb, mention) for mention in reading.left_out],
            unread=len(reading.unread),
            unread_stretches=[UnreadStretch.model_validate(part, from_attributes=True) for part in reading.unread],
            age=reading.age,
            sex=reading.sex,
            for_someone_else=reading.for_someone_else,
            crisis=reading.crisis,
            knowledge_version=kb.version,
        )
