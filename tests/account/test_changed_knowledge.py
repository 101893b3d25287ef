"""Stored interviews under a knowledge base in which a finding has been renamed or removed."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from engine.case import Answer
from engine.levels import RANK
from tests.account.holder import COLD
from tests.reader.rambling import IDLE, RAMBLING
from webapp.account.tables import ProfileRow
from webapp.interviews.interview import Interview
from webapp.interviews.stored import carried, decoded
from webapp.patient.assessing import assessed

# The whole of the format before it had rounds, readings or a knowledge version.
FIRST_FORMAT = """{"started": "2027-01-01T09:00:00Z", "words": "a cough", "quotes": {"cough": "cough"},
    "story": [{"finding": "cough", "value": "yes", "opening": true}], "unread": [], "for_self": true, "age": 30.0,
    "sex": "male", "pregnancy": null, "screens": [[{"finding": "duration", "value": 2.0, "opening": false}]],
    "introduced": true, "story_edited": false, "story_confirmed": true, "crisis": false, "went_on": false,
    "finished": false, "keep": false}"""


def under_old_knowledge(person, kb, name, old_name):
    return person.rewrite(lambda state: state.replace(f'"{name}"', f'"{old_name}"').replace(kb.version, "older"))


def test_an_interview_in_the_first_format_opens_unchanged(kb, person):
    old = decoded(FIRST_FORMAT)
    assert carried(kb, old) == replace(old, knowledge_version=kb.version)
    assert old.case().answers == (Answer("cough", opening=True), Answer("duration", 2))
    assert person.begin().rewrite(lambda _: FIRST_FORMAT).get("/check").path == "/check/question/2"


def test_a_renamed_finding_changes_nothing(kb, person, monkeypatch):
    before = person.begin(COLD).finish().wait(days=1).check_in("same").interview
    monkeypatch.setitem(kb.renamed_findings, "coryza", "runny_nose")
    after = under_old_knowledge(person, kb, "runny_nose", "coryza").interview
    assert replace(after, advised=()) == replace(before, advised=())


def test_what_was_left_out_is_not_offered_once_the_knowledge_has_lost_it(kb, person):
    person.say(RAMBLING).introduce()
    under_old_knowledge(person, kb, IDLE, "tooth_pulled").get("/check/story")
    assert (person.heading, person.interview.left_out) == ("Have we got this right?", {})


def test_a_lost_yes_is_shown_counts_as_unread_and_rules_out_self_care(kb, person):
    assert person.begin(COLD).finish().level == "self_care"
    under_old_knowledge(person, kb, "sneezing", "nose_tickle").get("/check").finish()
    assert (person.interview.case().unread, RANK[person.level] > RANK["self_care"]) == (1, True)
    for page in ("result", "summary", "answers", "story", "timeline"):
        assert "Nose tickle" in person.get(f"/check/{page}").text
    assert person.wait(days=1).check_in("gone").level != "self_care"


def test_losing_the_red_flag_does_not_call_off_the_ambulance(kb, person):
    person.say("my lips have turned blue")
    for name in person.interview.latest():
        under_old_knowledge(person, kb, name, f"old_{name}")
    assert not person.interview.story
    assert person.get("/check").level == "ambulance"


def test_history_keeps_the_advice_and_its_knowledge_version(kb, holder):
    (given,) = holder.begin_for("Robin").finish().interview.advised
    under_old_knowledge(holder, kb, "runny_nose", "drip").get("/account/").follow("Robin").follow("Runny nose")
    for words in (given.instruction, *given.watch, given.likely[0][0], "Knowledge version older", "Drip"):
        assert words in holder.text


def test_a_remembered_medicine_that_is_lost_is_shown_and_rules_out_self_care(app, holder):
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(update(ProfileRow).values(standing='[{"finding": "old_thinner", "value": "yes"}]'))
    assert "Old thinner" in holder.begin_for("Robin").finish().text
    assert holder.level != "self_care"
    holder.get("/account/").follow("Robin").follow("Add or remove").press("Remove: Old thinner")
    assert not holder.begin_for("Robin").interview.lost


@given(data=st.data())
def test_whatever_is_removed_the_rest_can_be_assessed_and_each_lost_yes_is_counted(kb, data):
    names = data.draw(st.lists(st.sampled_from(["cough", "fever", "headache", "a", "b"]), unique=True, min_size=1))
    answers = tuple(Answer(name, data.draw(st.sampled_from(["yes", "no", "unsure"]))) for name in names)
    interview = carried(kb, Interview(age=30, story=answers[:1], screens=tuple((answer,) for answer in answers[1:])))
    lost = sum(answer.value == "yes" and answer.finding not in kb.findings for answer in answers)
    urgency = assessed(kb, interview).assessment.urgency
    assert interview.case().answers == tuple(answer for answer in answers if answer.finding in kb.findings)
    assert interview.case().unread == lost
    assert not lost or RANK[urgency.level] >= RANK["today"]
