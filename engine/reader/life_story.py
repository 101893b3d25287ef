"""Sets aside the old injuries and illnesses that people add to a complaint: "I had a broken arm at twelve"."""

from collections import Counter, defaultdict
from functools import cached_property

from engine.reader.passage import Hit, Passage, number_in
from engine.reader.times import Time, time_near

# Below this, "at eleven" may be the time of day.
_NO_HOUR = 13
# A crash this many days ago is no emergency now, even allowing for a slow bleed in the head.
_HEALED_AFTER = 120
_RECENT = 42
_ACCIDENT = "accident"


class LifeStory:
    def __init__(self, passage: Passage, times: dict[int, Time]) -> None:
        self.passage, self.times = passage, times

    def holds(self, hit: Hit) -> bool:
        passage, times = self.passage, self.times
        sentence = passage.around(hit.last, passage.sentence)
        recent = any(times[n].kind != "age" and times[n].days <= _RECENT for n in sentence if n in times)
        if recent or passage.tagged(sentence, "since", "recently", "present_time", "come_back"):
            return False
        if passage.finding(hit).flag:
            time = time_near(passage, times, hit.last, passage.clause)
            return self._is_accident(hit) and time is not None and time.kind == "ago" and time.days > _HEALED_AFTER
        lead = passage.before(hit.first, passage.clause)
        # What someone "has had" is still there.
        had = any(passage.words[n] == "had" for n in lead) and not passage.tagged(lead[:6], "still")
        if had and passage.tagged(passage.after(hit.last, passage.segment, 4), "taken_away<"):
            return True
        if passage.tagged([hit.first, *passage.before(hit.first, passage.segment, 2)], "named_injury"):
            dated = passage.tagged(passage.around(hit.last, passage.clause), "life_story", "past_year")
            return (had or dated or self._is_at_an_age(hit)) and self._is_aside(hit)
        return had and self._is_at_an_age(hit)

    def _is_accident(self, hit: Hit) -> bool:
        index = self.passage.index
        return not index.lineages[hit.finding].isdisjoint(index.language.context.accidents)

    def _is_at_an_age(self, hit: Hit) -> bool:
        """Whether the words end in "at seventeen", and the patient is older than that."""
        passage = self.passage
        ending = passage.after(hit.last, passage.segment, 10)[-2:]
        if len(ending) < 2 or passage.words[ending[0]] != "at" or passage.age is None:
            return False
        return _NO_HOUR <= (number_in(passage.tokens[ending[1]]) or 0) < passage.age - 1

    def _is_aside(self, hit: Hit) -> bool:
        """Whether other sentences have a complaint, which is no accident and is in another part of the body."""
        own = self._subjects[self.passage.sentence[hit.first]]
        elsewhere = self._totals - own
        return bool(elsewhere) and elsewhere.keys().isdisjoint({_ACCIDENT, *own} - {"general"})

    @cached_property
    def _subjects(self) -> dict[int, Counter[str]]:
        """For each sentence, its accidents and the regions of its other symptoms."""
        passage = self.passage
        subjects: dict[int, Counter[str]] = defaultdict(Counter)
        for hit in passage.matched:
            finding = passage.kb.findings.get(hit.finding)
            if finding and finding.kind == "symptom" and hit.first not in passage.stances:
                subjects[passage.sentence[hit.first]][_ACCIDENT if self._is_accident(hit) else finding.region] += 1
        return subjects

    @cached_property
    def _totals(self) -> Counter[str]:
        return sum(self._subjects.values(), Counter())
