import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.reader import MAX_TEXT
from tests.reader.rambling import IDLE, RAMBLING
from webapp.guards import MAX_BODY

COUGH = {"finding": "cough", "answer": "yes", "opening": True}


@pytest.fixture
def client(app):
    return app.test_client()


def test_a_whole_interview_stores_nothing(client, app):
    case = {"age": 30, "sex": "female", "answers": [COUGH]}
    for _ in range(60):
        response = client.post("/api/v1/assess", json=case)
        assert "Set-Cookie" not in response.headers
        if (question := response.json["question"]) is None:
            break
        for item in question["items"]:
            answer = {"yes_no": "no", "number": "unsure", "choice": next(iter(item["options"] or "?"))}[item["kind"]]
            case["answers"].append({"finding": item["finding"], "answer": answer})
    result = response.json
    assert result["question"] is None
    assert result["urgency"]["reasons"]
    assert result["advice"]["likely"][0] == result["differential"][0]["id"]
    assert result["differential"][0]["explanation"]["probability"] == result["differential"][0]["probability"]
    with app.extensions["store"].engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM interviews").scalar() == 0


def test_with_no_complaint_there_is_no_urgency(client):
    result = client.post("/api/v1/assess", json={"age": 30, "sex": "male", "answers": []}).json
    assert [result[key] for key in ("urgency", "question", "differential", "alerts")] == [None, None, [], []]


def test_unread_words_raise_an_alert(client):
    result = client.post("/api/v1/assess", json={"age": 30, "answers": [COUGH], "unread": 9}).json
    assert "poor_fit" in [alert["id"] for alert in result["alerts"]]
    assert result["urgency"]["level"] != "self_care"


def test_parse_lists_what_it_left_out_apart(client):
    parsed = client.post("/api/v1/parse", json={"text": RAMBLING}).json
    assert [mention["finding"] for mention in parsed["left_out"]] == [IDLE]
    assert IDLE not in [mention["finding"] for mention in parsed["mentions"]]


def test_parsed_mentions_can_be_assessed(client):
    text = "😀 A bad cough for 3 days, no fever. I want to kill myself"
    parsed = client.post("/api/v1/parse", json={"text": text}).json
    found = {mention["finding"]: mention for mention in parsed["mentions"]}
    assert "cough" in text[found["cough"]["start"] : found["cough"]["end"]]
    assert (found["fever"]["answer"], found["duration"]["answer"], parsed["crisis"]) == ("no", 3, True)
    answers = [{"finding": name, "answer": mention["answer"], "opening": True} for name, mention in found.items()]
    assert client.post("/api/v1/assess", json={"answers": answers, "unread": parsed["unread"]}).json["crisis"]


@pytest.mark.parametrize(
    ("call", "body", "field"),
    [
        ("assess", {}, "answers"),
        ("assess", [], "body"),
        ("assess", {"age": -1, "answers": []}, "age"),
        ("assess", {"age": True, "answers": []}, "age"),
        ("assess", {"age": float("nan"), "answers": []}, "age"),
        ("assess", {"sex": "f", "answers": []}, "sex"),
        ("assess", {"agee": 3, "answers": []}, "agee"),
        ("assess", {"answers": [{"finding": "nonesuch", "answer": "yes"}]}, "answers.0.finding"),
        ("assess", {"answers": [{"finding": "cough", "answer": True}]}, "answers.0.answer"),
        ("assess", {"answers": [{"finding": "temperature", "answer": 101}]}, "answers.0.answer"),
        ("assess", {"answers": [COUGH, {"finding": "cough", "answer": "no"}]}, "answers.1.answer"),
        ("parse", {"text": 3}, "text"),
        ("parse", {"text": "a" * (MAX_TEXT + 1)}, "text"),
    ],
)
def test_bad_input_names_its_field(client, call, body, field):
    response = client.post(f"/api/v1/{call}", json=body)
    assert (response.status_code, response.json["field"]) == (422, field)
    assert response.json["message"].startswith(field)


@pytest.mark.parametrize(
    ("data", "status"), [(b"{", 422), (b"\xff", 422), (b"[" * 9999, 422), (b" " * (MAX_BODY + 1), 413)], ids=range(4)
)
def test_a_body_that_is_not_json_is_refused_in_json(client, data, status):
    response = client.post("/api/v1/assess", data=data)
    assert (response.status_code, response.json["field"]) == (status, "body")


def test_any_answers_get_a_result_or_a_clear_refusal(client, kb):
    values = st.sampled_from(["yes", "no", "unsure", "severe", 38.5, 0])
    answers = st.fixed_dictionaries(
        {"finding": st.sampled_from(sorted(kb.findings)), "answer": st.just("yes") | values, "opening": st.booleans()}
    )

    @given(st.none() | st.floats(0, 125), st.lists(answers, max_size=5))
    def check(age, answers):
        response = client.post("/api/v1/assess", json={"age": age, "answers": answers})
        assert response.status_code == 200 or response.json["field"].startswith("answers.")

    check()


def test_the_schema_describes_both_calls_and_resolves(client):
    def references(node):
        if isinstance(node, dict) and "$ref" in node:
            yield node["$ref"].removeprefix("#/components/schemas/")
        for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from references(child)

    schema = client.get("/api/v1/openapi.json").json
    assert set(schema["paths"]) == {"/api/v1/assess", "/api/v1/parse"}
    assert {"AssessRequest", "Problem"} <= set(references(schema)) <= set(schema["components"]["schemas"])
