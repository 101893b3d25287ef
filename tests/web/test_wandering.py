from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.web.person import Person

STORIES = [
    "I have had a cough and a fever of 39 for 3 days",
    "I am 30 weeks pregnant and my belly hurts, no bleeding",
    "my 2 week old son is vomiting",
    "chest pain. I take zorblaxitan tablets",
    "hello",
]


def any_answers(person, random):
    fields = {"words": random.choice(STORIES), "query": "pain", "age": "40", "answer.pulse": "135"}
    for box in person.page.select("main [type=radio], main [type=checkbox]"):
        if box["name"] not in fields and box["name"] != "none" and random.random() < 0.4:
            fields[box["name"]] = box["value"]
    return fields


def test_no_path_through_the_pages_breaks_them_or_loses_a_crisis(app):
    @settings(max_examples=12, phases=[Phase.generate])
    @given(st.sampled_from(STORIES), st.booleans(), st.randoms(use_true_random=True))
    def wander(story, crisis, random):
        person = Person(app).say(story + ". I want to die" * crisis)
        sent = []
        for _ in range(30):
            links = [link["href"] for link in person.page.select("main a[href^='/check']:not([href$='.ics'])")]
            buttons = person.page.select("main form[action^='/check']:not([action$='.ics']) button")
            if sent and random.random() < 0.1:
                person.post(*random.choice(sent))
            elif buttons and random.random() < 0.75:
                random.choice(buttons)["id"] = "pressed"
                sent.append(person.filled("#pressed", **any_answers(person, random)))
                person.post(*sent[-1])
            else:
                person.get(random.choice(links or ["/check"]))
            assert person.status in (200, 422)
            assert not crisis or person.page.select("a[href='tel:988']")

    wander()
