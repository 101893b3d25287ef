"""What a carer is asked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.datastructures import MultiDict

from engine.screen import Item
from webapp.patient.forms import FormError, filled_in, read_answers

MIXED = ("cough", "well_between_symptoms", "rash")


def test_none_of_these_does_not_deny_good_news(kb):
    items = [Item(kb.findings[name]) for name in MIXED]
    with pytest.raises(FormError) as refusal:
        read_answers(items, MultiDict({"none": "on"}))
    assert list(refusal.value.errors) == ["well_between_symptoms"]

    @given(st.lists(st.sampled_from(["yes", "no", "unsure"]), min_size=2, max_size=3))
    def each_answer_comes_back(values):
        asked = items[: len(values)]
        assert [answer.value for answer in read_answers(asked, filled_in(asked, values))] == values

    each_answer_comes_back()


@pytest.mark.parametrize("words", ["my baby keeps crying", "my baby is vomiting"])
def test_a_baby_is_not_asked_what_only_words_could_tell(person, kb, words):
    person.say(words).introduce("5", "months", who="other").submit("[name=confirm]")
    asked = []
    while person.items:
        asked += person.items
        ticks = [kb.findings.get(box["value"]) for box in person.page.select("[name=yes]")]
        assert not any(finding and finding.reassuring for finding in ticks)
        assert not any(word in person.page.select_one("main form").text for word in ("Headache", "Numbness"))
        assert person.submit(**person.denial()).status == 200
    assert asked
    assert not {"nausea", "neck_pain", "back_pain", "no_symptoms"} & {*asked}


def test_the_signs_to_watch_for_are_about_the_person_who_is_ill(person):
    person.say("my dad has a runny nose and is sneezing").introduce("50", who="other").submit("[name=confirm]").finish()
    signs = " ".join(line.text for line in person.page.select(".watch li"))
    assert ("They " in signs, "You " in signs) == (True, False)
