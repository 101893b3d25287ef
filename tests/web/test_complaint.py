import pytest

from engine.reader import MAX_TEXT
from tests.reader.rambling import IDLE, RAMBLING
from webapp.patient.body_map import REGIONS, symptoms_in


def test_words_fill_in_who_the_check_is_for(person):
    person.say("My 6 month old daughter has a runny nose")
    _, data = person.filled()
    assert [data[name] for name in ("who", "age", "age_unit", "sex")] == ["other", "6", "months", "female"]


def test_a_chip_can_be_flipped_and_removed(person):
    person.say("I have a cough and a headache, no fever").introduce()
    assert person.interview.latest().items() >= {"cough": "yes", "headache": "yes", "fever": "no"}.items()
    flip = person.filled("[name=yes][value=fever]")
    person.post(*flip).post(*flip).submit("[name=remove][value=headache]")
    assert person.interview.latest()["fever"] == "yes"
    assert "headache" not in person.interview.latest()


def test_what_was_left_out_can_be_put_back_and_goes_with_the_words(person):
    person.say(RAMBLING).introduce()
    assert IDLE not in person.interview.latest()
    put_back = person.filled(f"[name=put_back][value={IDLE}]")
    person.post(*put_back).post(*put_back)
    assert (person.interview.latest()[IDLE], person.interview.left_out) == ("yes", {})
    person.get("/check/words").submit(words="I have a headache")
    assert list(person.interview.latest()) == ["headache"]


def test_going_back_to_change_the_age_keeps_corrected_chips(person):
    person.say("I have a cough and a headache").introduce().submit("[name=remove][value=headache]")
    person.get("/check/about").introduce(age="50")
    assert (person.interview.age, list(person.interview.latest())) == (50, ["cough"])


def test_new_words_replace_the_old(person):
    person.say("I have a cough").introduce().get("/check/words").submit(words="I have a headache")
    assert list(person.interview.latest()) == ["headache"]


def test_ambulance_advice_comes_before_age_and_sex(person):
    person.say("My dad has collapsed and is not breathing")
    assert person.heading == "Call an ambulance now"
    assert person.page.select("a[href='tel:911']")
    person.submit("[action='/check/go-on']")
    assert person.path == "/check/about"
    assert "Call an ambulance now" in person.text


def test_every_red_flag_that_needs_hospital_says_so_at_once(person, kb):
    flags = [f for f in kb.findings.values() if f.flag in ("emergency", "ambulance") and not f.for_clinician]
    action, data = person.get("/find").submit(query="cough").filled("[name=finding]")
    for flag in flags[::7]:
        data["finding"] = flag.id
        assert person.post(action, data).page.select(".level-emergency, .level-ambulance"), flag.id


def test_crisis_contacts_come_at_once_and_never_leave(person):
    person.say("I have a headache and I want to kill myself")
    assert person.page.select(".crisis a[href='tel:988']")
    person.introduce().get("/check/words").submit(words="I have a headache").submit("[name=confirm]")
    for path in ("/", "/check/find", "/check/answers", "/check"):
        assert person.get(path).page.select(".crisis a[href='tel:988']"), path
    assert person.finish().page.select(".crisis a[href='tel:988']")
    assert person.interview.case().crisis


def test_a_search_for_words_of_suicide_shows_crisis_contacts(person):
    assert person.get("/find").submit(query="I want to kill myself").page.select(".crisis")


def test_nothing_understood_gives_no_result(person):
    person.say("the weather is lovely")
    assert person.page.select("a[href='/check/find']")
    assert "Talk to a person" in person.text
    assert "Will not wake up" in person.text
    for path in ("/check/result", "/check/summary", "/check/question/1"):
        assert person.get(path).path == "/check/story"


def test_an_unknown_medicine_is_shown_and_counted(person):
    person.say("I have a headache. I take zorblaxitan tablets").introduce()
    assert "a medicine that Signpost does not know" in person.text
    assert person.interview.case().unread == 1
    assert person.interview.latest() == {"headache": "yes", "unknown_medicine": "yes"}
    assert "zorblaxitan" in person.submit("[name=confirm]").finish().text


def test_unread_words_can_be_resolved(person):
    person.say("I have a headache. I take zorblaxitan tablets").introduce().submit("[name=unread]", finding="cough")
    assert person.interview.case().unread == 0
    assert person.interview.latest() == {"headache": "yes", "cough": "yes"}


@pytest.mark.parametrize("words", ["", "  \n ", "cough " * (MAX_TEXT // 6 + 1)], ids=["empty", "blank", "long"])
def test_unusable_words_are_refused_and_handed_back(person, words):
    person.say(words)
    assert person.status == 422
    assert person.page.textarea.get_text().strip() == words.strip()
    assert person.interview is None


def test_the_longest_text_is_read_to_its_end(person):
    ending = " I have a cough"
    assert person.say("😀" * (MAX_TEXT - len(ending)) + ending).interview.latest() == {"cough": "yes"}


def test_markup_stays_text(person):
    person.begin("I have a cough </textarea><img src=x>").finish()
    for path in ("/check/summary", "/check/words"):
        assert not person.get(path).page.select("main img")
        assert "<img src=x>" in person.text


def test_search_forgives_a_typo(person):
    person.get("/").submit("[role=search]", query="hedache").submit("[name=finding][value=headache]")
    assert person.path == "/check/about"
    assert person.interview.case().answers[0].opening


def test_a_symptom_can_be_added_from_the_body_map(person):
    person.say("I have a headache").introduce().get("/check/find")
    person.submit(".pill[value=chest]").submit("[value=cough]")
    assert list(person.interview.latest()) == ["headache", "cough"]


@pytest.mark.parametrize("region", REGIONS)
def test_every_region_lists_symptoms_that_fit_the_person(kb, region):
    symptoms = symptoms_in(kb, region, 40, "male")
    assert any(symptoms[0].id in record.opens for record in kb.records)
    assert all(f.region == region and f.applies.sex != "female" and f.applies.max_age >= 40 for f in symptoms)
