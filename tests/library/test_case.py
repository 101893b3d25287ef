"""The case page."""

import math
import random
import re
from dataclasses import replace

import pytest

from engine.assess import assess
from engine.case import Answer, Case
from engine.explain import explain
from engine.inspection.stakes import Stakes
from engine.inspection.what_if import Inquiry, changed
from engine.urgency import expected_losses, needs, state_levels
from tests.library.reader import Reader
from tests.web.person import Person
from webapp.access import open_to
from webapp.charts import number, percent
from webapp.library.case import case_page
from webapp.library.words import LEVEL_NAMES, factor


@pytest.fixture
def reader(app):
    return Reader(app.test_client())


@pytest.fixture
def show(app, reader):
    """Shows a case from another part's route."""

    def show(case, **options):
        view = open_to("anyone")(lambda: case_page(case, back="/", **options))
        app.add_url_rule("/held", "held", view, methods=["GET", "POST"])
        return reader.get("/held")

    return show


def interviewed(kb, seed):
    """A random complaint, and random answers to the engine's own questions."""
    rng = random.Random(seed)
    opening = Answer(rng.choice(rng.choice(kb.conditions).opens), opening=True)
    case = Case(rng.randrange(1, 90), rng.choice(["female", "male", None]), (opening,))
    for _ in range(rng.randrange(12)):
        for item in screen.items if (screen := assess(kb, case).question) else ():
            finding = item.finding
            value = rng.choice([*finding.options] or ["no"] * 6 + ["unsure", "no" if finding.flag else "yes"])
            value = max(finding.normal, finding.limits[0] + 2) if finding.kind == "number" else value
            case = changed(kb, case, finding.id, value)
    return case


@pytest.mark.parametrize("seed", range(12))
def test_each_figure_on_the_page_is_the_engines(show, kb, seed):
    case = interviewed(kb, seed)
    reader, result = show(case), assess(kb, case)
    leader, posterior = result.differential[0], result.posterior
    column = kb.column[leader.record.id]
    assert reader.words("#advice h2") == [kb.guidance.levels[result.urgency.level].instruction]

    priors = replace(kb.network.priors, exponent=1, log_weight=0 * kb.network.priors.log_weight)
    real = assess(kb, case, log_prior=priors.log_prior(case.age, result.facts.sex)).posterior.marginal
    expected = []
    for candidate in result.differential[:8]:
        place, chance = kb.column[candidate.record.id], candidate.probability
        prior = math.exp(posterior.log_prior[place])
        expected += map(percent, (prior, chance, max(0, (chance - prior) / (1 - prior)), real[place]))
    assert reader.words("#differential td") == expected

    why = explain(kb, result, leader.record.id)
    factors = [factor(log) for log in (*(step.weight for step in why.steps), why.rivals, why.pairs)]
    cells = [cell.split()[-1] for cell in reader.words("#arithmetic td")]
    assert cells == [percent(why.prior), *factors, percent(leader.probability)]
    assert why.prior * math.prod(float(f.replace(",", "")) for f in factors) == pytest.approx(why.probability, rel=0.05)
    assert reader.words("#trace .chart-total b") == [expected[0], expected[1], "0%", expected[2]]

    need = needs(kb, result.facts, posterior, state_levels(kb, result.facts, posterior))
    pairs = zip(map(percent, need), map(number, expected_losses(kb, need)), strict=True)
    assert reader.words("#losses td") == [figure for pair in pairs for figure in pair]

    for button in reader.page.select("#pivots [name=try]"):
        after = assess(kb, changed(kb, case, *button["value"].split("=")))
        assert button.parent.select_one(".number").text == percent(after.posterior.marginal[column])
        assert button.parent.select_one(".need").text == LEVEL_NAMES[after.urgency.level]

    worst, falling = case, [leader.probability]
    for answer, _ in Inquiry(kb, case).descent().steps:
        worst = replace(worst, answers=(*worst.answers, answer))
        falling.append(assess(kb, worst).posterior.marginal[column])
    assert falling == sorted(falling, reverse=True)
    assert len(falling) == 1 or reader.words("#descent li > b")[: len(falling)] == [*map(percent, falling)]

    stakes = Stakes.of(kb, result)
    for card in reader.page.select("#flips li"):
        named = next(c for c in result.differential if card.h4.text == f"{c.record.name}, now {percent(c.probability)}")
        flips = stakes.flips(named.record.id)
        assert [shown.text for shown in card.select(".number")] == [percent(flip.probability) for flip in flips]


def test_a_what_if_changes_nothing_stored(app, kb):
    person = Person(app).begin().finish()
    before, reader = person.interview, Reader(person.client).get("/library/your-case")
    real = reader.words("#differential td")
    assert not reader.press("#more").page.select("#supposed")
    reader.press("#more", more="I am drooling and cannot swallow", age="4")
    assert reader.words("#differential td") != real
    assert reader.words("#supposed li")[0] == "4 years, male"
    assert kb.guidance.levels[assess(kb, before.case()).urgency.level].instruction in reader.words("#supposed")[0]
    assert (reader.address, reader.page.title.text[:13]) == ("/library/your-case?", "The reasoning")
    assert person.interview == before
    assert reader.press("[name=reset]").words("#differential td") == real


def test_an_unfinished_or_missing_check_shows_no_reasoning(app):
    person = Person(app)
    assert person.client.get("/library/your-case").location == "/"
    assert "/check/question/" in person.begin().client.get("/library/your-case").location


def test_what_ifs_add_up_and_a_number_keeps_its_unit(reader):
    reader.type_case("fever", story="temperature 38.37, no cough", age="30")
    reader.press("#more", **{"answer.cough": "yes"})
    assert reader.words("#supposed li") == ["Coughing: Yes"]
    reader.press("#more", **{"answer.temperature": "104", "unit.temperature": "°F"})
    assert set(reader.words("#supposed li")) == {"Coughing: Yes", "Temperature: 40 °C"}
    reader.press("#more", 422, **{"answer.temperature": "400"}, more="zorblax")
    assert reader.page.find(id="answer.temperature")["value"] == "400"
    assert reader.words("#more") == ["zorblax"]
    assert reader.press("[name=edit]").words("#story") == ["temperature 38.37, no cough"]


def test_taking_back_the_only_symptom_gives_no_advice(reader):
    reader.type_case("a cough").press("#more", **{"answer.cough": "no"})
    assert "nothing to assess" in reader.text
    assert not reader.page.select("#advice")


def test_a_typed_case_names_what_it_could_not_use(reader):
    assert "at least one symptom" in reader.type_case("<b>lovely weather", 422).text
    assert reader.words("#complaint") == ["<b>lovely weather"]
    assert "from 0 to 125" in reader.type_case("cough", 422, age="200").text
    assert "Shorten it" in reader.type_case("cough", 422, story="a " * 20_000).text
    assert "clashes" in reader.type_case("a cough", story="no cough").text
    assert re.search("Not understood: .*zorblaxitan", reader.type_case("cough. I take zorblaxitan tablets").text)


def test_a_crisis_brings_contacts_that_no_what_if_removes(reader):
    assert "Talk to someone now" in reader.type_case("I want to kill myself").text
    denials = {menu["name"]: "no" for menu in reader.page.select(".answers select")}
    assert "Talk to someone now" in reader.press("#more", **denials).text
    reader.type_case("a headache").press("#more", more="I want to kill myself")
    assert "Talk to someone now" in reader.press("[name=reset]").text


@pytest.mark.parametrize("state", ["[", '{"changes": {"cough": NaN}}', '{"person": {"age": -1}}'])
def test_a_damaged_state_is_refused(reader, state):
    assert "could not be used" in reader.type_case("cough").press("#more", 400, state=state).text


def test_a_lost_answer_is_reported_in_the_staff_frame(show):
    reader = show(Case(40, "male", (Answer("cough", opening=True), Answer("retired"))), frame="staff/base.html")
    assert "may understate the urgency" in reader.text
    assert reader.page.select("body.staff #trace")


def test_an_answer_that_matters_most_for_both_leader_and_level_has_one_card(show, kb):
    pivots = (Inquiry(kb, interviewed(kb, seed)).among_open() for seed in range(100))
    seed = next(seed for seed, each in enumerate(pivots) if each.level and each.level.answer == each.leader.answer)
    reader = show(interviewed(kb, seed))
    tried = [button["value"] for button in reader.page.select("#pivots [name=try]")]
    assert len(tried) == len(set(tried))
    assert "For the leader and the level" in reader.words("#pivots h4")
