"""The reference pages."""

import re
from html import unescape
from pathlib import Path

import pytest

from engine.kb import load
from tests.library.reader import Reader, checked
from webapp.library import words

KIDNEY = Path(__file__).parents[2] / "examples" / "acute-kidney-failure"
PARTS = 8


@pytest.fixture
def reader(app):
    return Reader(app.test_client())


def every_page(kb):
    return [
        *((f"/library/conditions/{record.id}", record.lay) for record in kb.records),
        *((f"/library/findings/{finding.id}", finding.name) for finding in kb.findings.values()),
    ]


def visit_all(client, pages):
    for path, heading in pages:
        assert unescape(re.search("<h1>(.*)</h1>", checked(client.get(path)))[1]) == heading


@pytest.mark.sqlite_only
@pytest.mark.parametrize("part", range(PARTS))
def test_every_condition_and_finding_has_a_sound_page(app, kb, part):
    visit_all(app.test_client(), every_page(kb)[part::PARTS])


def test_the_lists_reach_every_condition_and_warning(reader, kb):
    lists = {link["href"] for link in reader.get("/library").page.select(".tiles a")}
    linked = {path for each in lists for path in re.findall(r'href="([^"]+)"', checked(reader.client.get(each)))}
    assert linked >= {f"/library/conditions/{name}" for name in kb.hypotheses}
    assert {finding.kind for finding in kb.findings.values()} <= words.KINDS.keys()


def test_a_sites_own_knowledge_has_every_page(make_app, monkeypatch):
    kb = load(KIDNEY)
    monkeypatch.setattr("webapp.app.load", lambda *_: kb)
    reader = Reader(make_app().test_client())
    visit_all(reader.client, every_page(kb))
    assert kb.site.name in reader.get("/library").text
    assert "no warning profiles" in reader.get("/library/coverage").text
    assert reader.get("/library/compare?" + "&".join(f"c={r.id}" for r in kb.records[:5])).page.select(".stacked")
    assert reader.type_case(kb.findings[kb.records[0].opens[0]].lay).page.select("#stakes")


def test_a_condition_gives_its_files_figures(reader, kb):
    reader.get("/library/conditions/heart_attack")
    assert reader.words(".standfirst") == [kb.hypotheses["heart_attack"].about]
    figure = next(band for band, names in kb.hypotheses["heart_attack"].findings.items() if "chest_pain" in names)
    assert any(row.startswith(f"Chest pain 4 {figure:.0%} heard") for row in reader.words("tr"))
    assert "Different with Age at least 75 years or Diabetes" in reader.text


def test_coverage_says_what_each_warning_stands_for(reader, kb):
    reader.get("/library/coverage")
    assert all(name in reader.text for column in kb.warning_columns for name in kb.records[column].missing)


def test_the_reader_sets_the_pretest_probability(reader):
    reader.get("/library/findings/raised_troponin?condition=heart_attack").press("#pretest", pretest="25")
    counts = [int(entry.split()[0]) for entry in reader.words(".chart-icons li")]
    assert (sum(counts[:2]), sum(counts)) == (250, 1000)
    among_all = reader.words("#accuracy tbody tr")
    among_chest_pain = reader.press("#pretest", complaint="chest_pain").words("#accuracy tbody tr")
    assert among_all[1] != among_chest_pain[1]


@pytest.mark.parametrize("typed", ["101", "-1", "nan%", "<b>"])
def test_a_bad_probability_is_named_and_kept(reader, typed):
    reader.get("/library/findings/fever")
    token = reader.page.select_one("[name=csrf_token]")["value"]
    response = reader.client.post("/library/findings/fever", data={"csrf_token": token, "pretest": typed})
    assert response.status_code == 422
    assert "from 0 to 100" in response.text
    assert f'value="{typed}"' in unescape(response.text)
    assert 'id="accuracy"' not in response.text


@pytest.mark.parametrize("fields", [{"pretest": "0"}, {"pretest": "100"}, {"age": "0"}, {"threshold": "1e999"}])
def test_extreme_settings_give_a_sound_page(reader, fields):
    assert reader.get("/library/findings/pulse").press("#pretest", **fields).page.select("#accuracy")


def test_raising_the_threshold_trades_sensitivity_for_specificity(reader):
    def figures(threshold):
        rows = reader.press("#threshold", threshold=threshold).words("#accuracy tbody tr")
        return [float(row.split()[1].strip("%")) for row in rows[:2]]

    reader.get("/library/findings/temperature?condition=influenza")
    low, high = figures("37.5"), figures("39")
    assert low[0] > high[0]
    assert low[1] < high[1]


def test_compare_takes_up_to_five(reader, kb):
    reader.get("/library/compare?c=influenza&c=influenza").press("#query", query="common cold")
    reader.get(reader.page.select_one("#matches a")["href"])
    assert reader.words("main h2")[0] == f"Influenza or {kb.hypotheses['common_cold'].name}"
    reader.get("/library/compare?" + "&".join(f"c={record.id}" for record in kb.records[:6]))
    assert "Only the first 5" in reader.text
    assert len(reader.page.select_one(".stacked").select("tbody tr")) == 10


def test_a_search_is_posted_escaped_bounded_and_hears_a_crisis(reader):
    assert "Nothing matches “<zq>”" in reader.get("/library").press("#query", query="<zq>").text
    assert "up to 200 characters" in reader.press("#query", query="a" * 201).text
    assert "Talk to someone now" in reader.press("#query", query="I want to kill myself").text
    assert not reader.get("/library?query=asthma").page.select("#matches a")


@pytest.mark.parametrize("path", ["conditions/none", "findings/none", "systems/none", "kinds/none", "compare?c=none"])
def test_an_unknown_name_is_not_found(reader, path):
    assert "nothing at this address" in reader.get(f"/library/{path}", 404).text


def test_a_page_opened_from_a_case_names_nothing_in_its_address_title_or_links(reader, kb):
    reader.type_case("fever and a cough")
    names = ("conditions/influenza", "findings/temperature", "findings/onset", "compare?c=gout&c=influenza", "coverage")
    for path in (*(f"/{name}" for name in (*names, "systems/eyes", "kinds/test")), ""):
        reader.press("[form=library-open]", to=f"/library{path}")
        assert (reader.address, reader.page.title.text.split()[0]) == ("/library/open?", "Library")
        assert not reader.page.select("main a[href*='/library']")
        assert {form["action"] for form in reader.page.select("main form")} == {"/library/open", "/library/case"}
    assert "Influenza" in reader.press("#query", query="flu").words("#matches button")
    assert "Came with" in reader.press("button.back").text


@pytest.mark.parametrize("to", ["/nurse", "/library/open", "/library/your-case", "//[", "/library//coverage"])
def test_only_reference_pages_can_be_opened_that_way(reader, to):
    assert "nothing at this" in reader.get("/library/open").press("[form=library-open]", 404, to=to).text


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "/\\example.org", "javascript:1"])
def test_the_way_back_stays_on_this_site(reader, back):
    assert not reader.get("/library/open").press("[form=library-open]", back=back).page.select(".back")
