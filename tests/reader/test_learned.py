import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reader import score_stories
from benchmarks.stories import load_stories
from engine.reader import read
from engine.reader.index import index_of
from engine.reader.mentions import settle
from engine.reader.weights import LearnedFile, Weights
from tests.engine.generated import random_kb

STORIES = load_stories("judge")


def test_it_reads_far_more_of_unseen_stories_than_the_rules_and_no_less_precisely(kb):
    scores = score_stories(kb, load_stories("test")[:150])
    assert scores["recall"] > scores["recall_of_rules"] + 0.08
    assert scores["precision"] > scores["precision_of_rules"] - 0.02


@given(st.sampled_from(STORIES))
def test_it_never_takes_away_or_overrules_what_the_rules_read(kb, story):
    said = {m.finding: m.value for m in read(kb, story.text, age=story.age, sex=story.sex).mentions}
    assert {m.finding: m.value for m in settle(story.by_rules(kb))}.items() <= said.items()


@pytest.mark.parametrize(
    "text",
    [
        "I would like to book the hall for a birthday party on Saturday",
        "The train was late again and I missed the start of the meeting",
        "Please send me the opening hours and the price of parking",
        "My laptop will not turn on and the screen stays black",
    ],
)
def test_everyday_talk_gives_no_finding(kb, text):
    assert [mention.finding for mention in read(kb, text).mentions if mention.value == "yes"] == []


def test_it_is_left_out_for_other_knowledge(kb):
    assert index_of(kb).weights is not None
    assert Weights.of(random_kb(0), LearnedFile.model_validate(kb.language["learned"])) is None
