"""Which conditions count as a case's diagnosis."""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache

from engine.kb import KnowledgeBase
from engine.schema import Condition
from vignettes.vignette import Vignette, plain

Key = tuple[str, ...]
_ABBREVIATED = re.compile(r"(\w)(.*\S)\s*\((\1[A-Z]+)\)")


def accepted(kb: KnowledgeBase, vignette: Vignette) -> frozenset[str]:
    """Ids of the conditions that are right: by code prefix if the case has codes, else by name."""
    index = _index(kb)
    if prefixes := tuple(map(plain, vignette.icd10)):
        return frozenset(name for name, code in index.codes.items() if code.startswith(prefixes))
    return frozenset(condition.id for condition in index.named(vignette.diagnosis))


def _key(name: str) -> Key:
    """The words of a name, without case, accents, order, possessives, plurals or British spelling.

    Nothing fuzzy: hypothyroidism and hyperthyroidism differ by two letters.
    """
    text = unicodedata.normalize("NFKD", name.replace("\u2019", "'").replace("\u2013", " ")).casefold()
    text = re.sub(r"[\u0300-\u036f]|'s\b|'", "", text)
    text = re.sub(r"[ao]e(?=\w\w)|(?<=rrh)oe|(?<=pn)oe", "e", text).replace("tumour", "tumor")
    words = re.findall(r"[^\W\d_]+|\d+", text)
    return tuple(sorted(word.removesuffix("s") if len(word) > 4 else word for word in words))


def _without_acute(key: Key) -> Key:
    return tuple(word for word in key if word != "acute")


class _Index:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.codes = {condition.id: plain(condition.icd10) for condition in kb.conditions}
        self.names: dict[Key, list[Condition]] = defaultdict(list)
        self.other_names: dict[Key, list[Condition]] = defaultdict(list)
        self.acute: dict[Key, list[Condition]] = defaultdict(list)
        for condition in kb.conditions:
            name, others = _key(condition.name), set(map(_key, (condition.id, condition.lay, *condition.aka)))
            self.names[name].append(condition)
            for key in others:
                self.other_names[key].append(condition)
            if condition.lasts != "ongoing" and "chronic" not in name:
                for key in set(map(_without_acute, others | {name})):
                    self.acute[key].append(condition)

    def named(self, name: str) -> list[Condition]:
        key = _key(name)
        found = self.names.get(key) or self.other_names.get(key) or self.acute.get(_without_acute(key), [])
        if not found and (match := _ABBREVIATED.fullmatch(name[:1].upper() + name[1:200])):
            return self.named(match[1] + match[2])
        # A name that different illnesses share names none of them.
        return found if len({condition.icd10[:3] for condition in found}) == 1 else []


_index = lru_cache(maxsize=2)(_Index)
