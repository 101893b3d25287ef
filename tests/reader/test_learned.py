import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reader import score_stories
from benchmarks.stories import load_stories
from engine.reader import read
from engine.reader.index import index_of
from engine.reader.mentions import settle
from engine.reader.pipeline import read_through
from engine.reader.weights import LearnedFile, Weights
from tests.engine.generated import random_kb

STORIES = load_stories("judge")


def test_it_reads_far_more_of_unseen_stories_than_the_rules_and_no_less_precisely(kb):
    scores = score_stories(kb, load_stories("test")[:150])
    assert scores["recall"] > scores["recall_of_rules"] + 0.08
    assert scores["precision"] > scores["precision_of_rules"] - 0.02


@given(st.sampled_from(STORIES))
def test_it_never_takes_away_or_overrules_what_the_rules_read(kb, story):
    said = {m.finding: m.value for m in read_through(kb, story.text, story.age, story.sex, sift=False)[0].mentions}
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


def test_its_sums_do_not_depend_on_the_hash_seed(kb):
    """Weights have one decimal, so rounding decides many ties, and with them the words that are quoted."""
    index_of(kb)
    script = (
        "from benchmarks.stories import load_stories; from engine.kb import load;"
        "from engine.reader.learned import propose;"
        "from engine.reader.survey import Survey;"
        "passages = [story.by_rules(load()) for story in load_stories('judge')[:20]];"
        "surveys = filter(None, (Survey.of(each, each.index.weights) for each in passages));"
        "print([(p.finding, p.grounds) for survey in surveys for p in propose(survey)])"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert runs[0] == runs[1]
    assert b"fits_story" in runs[0]


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("Chesty cough for a week.\nImp: LRTI\nBloods today with crp and esr", "raised_crp_or_esr"),
        ("Wheezy today. Has a peak flow meter at home", "low_peak_flow"),
        ("Lower belly pain. LMP 2 weeks ago", "missed_period"),
        ("Sore knee. Never twisted it or fell", "injury_fall"),
        ("Runny nose and cough. Appetite maintained", "appetite_loss"),
        ("It is like someone has stuck a knife in my hip", "wound"),
        ("Vision loss, gradual, in both eyes. It is painless", "vision_loss_sudden"),
    ],
)
def test_it_takes_no_evidence_from_plans_denials_figures_or_reassurance(kb, text, finding):
    assert finding not in {mention.finding for mention in read(kb, text).mentions if mention.value == "yes"}
