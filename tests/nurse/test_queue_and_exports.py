import csv
import io
from datetime import date, timedelta

import pytest
from bs4 import BeautifulSoup
from fhir.resources.R4B.bundle import Bundle
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import event

from benchmarks.queue import fill
from tests.nurse.desk import WELL, Desk, text_of
from tests.service.helpers import page
from webapp.nurse import records
from webapp.nurse.demo import populate
from webapp.nurse.exports import COLUMNS, inert

HL7 = "http://terminology.hl7.org/CodeSystem/"
# The codes of FHIR 4.0.1 that apply here. fhir.resources checks no value set.
CODES = {
    f"{HL7}observation-category": {"vital-signs", "laboratory", "survey", "exam"},
    f"{HL7}condition-ver-status": {"differential", "confirmed"},
    f"{HL7}condition-category": {"encounter-diagnosis"},
    f"{HL7}data-absent-reason": {"unknown", "asked-unknown"},
    f"{HL7}v3-ActCode": {"EMER", "VR"},
}
STATUSES = {
    "Encounter": {"arrived", "triaged", "finished", "entered-in-error"},
    "Observation": {"final"},
    "DocumentReference": {"current"},
}
VITAL_UNITS = {"8867-4": "/min", "9279-1": "/min", "8310-5": "Cel", "2708-6": "%", "29463-7": "kg", "85354-9": None}


def parts(node):
    yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from parts(child)


def valid_resources(client, number):
    bundle = client.get(f"/nurse/intakes/{number}/fhir").json
    Bundle.model_validate(bundle)
    addresses = {entry["fullUrl"] for entry in bundle["entry"]}
    for part in parts(bundle):
        assert part not in (None, "", [], {})
        if isinstance(part, dict):
            assert "reference" not in part or part["reference"] in addresses
            assert not part.get("system", "").startswith(HL7) or part["code"] in CODES[part["system"]]
    resources = [entry["resource"] for entry in bundle["entry"]]
    for resource in resources:
        assert resource.get("status") in STATUSES.get(resource["resourceType"], {None})
        if "vital-signs" in parts(resource.get("category")):
            assert resource.get("valueQuantity", {}).get("code") == VITAL_UNITS[resource["code"]["coding"][0]["code"]]
            assert {"subject", "effectiveDateTime"} <= resource.keys()
    return resources


def test_the_demo_fills_a_queue_in_order_and_every_record_exports_valid_fhir(app, nurse, kb):
    with app.app_context():
        code, waiting, closed = populate("demo"), records.waiting(), records.lately_closed(9)
        assert all(records.load(each.number).intake.diagnosis.id in kb.hypotheses for each in closed)
    assert (len(waiting), len(closed)) == (6, 3)
    rows = [
        row.get_text(" ") for row in BeautifulSoup(nurse.get("/nurse").text, "html.parser").select("#board tbody tr")
    ]
    assert "Worsening" in rows[0]
    assert all("Untriaged" in row for row in rows[2:5])
    assert all(word in rows[-1] for word in ("Demo Patient 4", "Overdue"))
    assert "Who is this patient?" in nurse.submit("/nurse/handover", {"code": code}).text
    for each in waiting + closed:
        resources = valid_resources(nurse, each.number)
        assert list(parts(resources)).count("confirmed") == (each in closed)
    assert "Restore Pulse 176" in text_of(nurse.get("/nurse/intakes/4").text)


def test_fhir_keeps_denied_and_unsure_apart_and_leaves_out_what_was_struck(desk):
    desk.send(name="Demo\x0b", complaint="cough, no fever", do="answer nausea unsure")
    desk.measure(systolic=120, pulse=172).press("readings", "strike pulse")
    named = {
        r["code"]["text"]: r for r in valid_resources(desk.client, desk.number) if r["resourceType"] == "Observation"
    }
    assert (named["Cough"]["valueBoolean"], named["Fever"]["valueBoolean"]) == (True, False)
    assert "dataAbsentReason" in named["Nausea"]
    assert "dataAbsentReason" in named["Blood pressure"]["component"][1]
    assert "Pulse" not in named


def test_a_worsening_patient_moves_up_until_triaged_again(app, nurse):
    def order():
        with app.app_context():
            return [each.number for each in records.waiting()]

    first = Desk(nurse).send(do="decide 3")
    second = Desk(nurse).send(age="50").measure(**WELL).send(do="decide 4", reason="Well")
    assert order() == [first.number, second.number]
    second.measure(pulse=125)
    assert order() == [second.number, first.number]
    second.send(do="decide 4", reason="Had just run here")
    assert order() == [first.number, second.number]


def test_search_finds_by_any_identifier_and_treats_text_as_text(app, nurse):
    Desk(nurse).send(name="Démo O'Patient", born="25/04/1980", record_number="AB-123 456").close()
    Desk(nurse).send(name="Earlier").send(name="Demo Other")
    expected = {"demo": [2, 1], "opat DEM": [1], "ab123456": [1], "25 Apr 1980": [1], "#2": [2], "%": [], "earlier": []}
    with app.app_context():
        assert {query: [each.number for each in records.find(query)] for query in expected} == expected
    assert "1 record found" in nurse.submit("/nurse", {"query": "other"}).text


@pytest.mark.sqlite_only
def test_the_queue_and_a_narrow_search_do_no_more_work_as_closed_records_grow(app):
    engine, steps, counts = app.extensions["store"].engine, [], []
    event.listen(
        engine, "checkout", lambda connection, *_: connection.set_progress_handler(lambda: steps.append(1), 10)
    )
    with app.app_context():
        for waiting, closed in ((200, 20), (0, 2000)):
            fill(waiting, closed)
            steps.clear()
            assert (len(records.waiting()), len(records.lately_closed(10)), len(records.find("R0000007"))) == (
                200,
                10,
                1,
            )
            counts.append(len(steps))
    assert counts[1] <= 1.1 * counts[0]


def test_the_csv_holds_typed_text_as_text(desk):
    desk.send(name="=1+1", complaint='cough, "bad"\n@home').close()
    days = {"first": date.today() - timedelta(days=1), "last": date.today()}
    [row] = csv.DictReader(io.StringIO(desk.client.submit("/nurse/intakes.csv", days).data.decode("utf-8-sig")))
    assert tuple(row) == COLUMNS
    assert (row["name"], row["complaint"], row["triage"]) == ("'=1+1", 'cough, "bad" @home', "ESI 3")
    assert "Nothing was exported" in desk.client.submit("/nurse/intakes.csv", {"first": "soon"}).text


@given(st.text('=+-@;" \t\r\na'))
def test_no_cell_can_start_a_formula(text):
    assert not any(part.lstrip(' "\t\r\n').startswith(tuple("=+-@")) for part in inert(text).split(";"))


def test_the_queues_own_search_form_finds_a_patient(nurse, desk):
    desk.send(name="Demo Findable")
    form = page(nurse.get("/nurse/")).select_one("form:has([name=query])")
    found = nurse.submit(form["action"], {"query": "findable"})
    assert (found.status_code, page(found).select_one("[name=query]")["value"]) == (200, "findable")
    assert found.text.count("Demo Findable") == 2


def test_the_library_leads_a_nurse_back_to_the_queue_and_nobody_else(app, nurse):
    assert [bool(page(each.get("/library/")).select("a[href='/nurse']")) for each in (nurse, app.test_client())] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("typed", "sought"), [("+44 7700 900123", "07700 900123"), ("(202) 555-0123", "+1 202 555 0123")]
)
def test_a_caller_is_found_with_or_without_the_country_code(app, nurse, typed, sought):
    call = Desk(nurse, mode="call").send(callback=typed)
    with app.app_context():
        assert [each.number for each in records.find(sought)] == [call.number]
        assert not records.find(sought[:-1] + "9")
