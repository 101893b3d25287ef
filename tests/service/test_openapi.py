import hypothesis
import pytest
import schemathesis
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("path", ["/api/v1/assess", "/api/v1/parse"])
@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_schemathesis_finds_no_server_error_and_no_undocumented_reply(app, kb, path, mode):
    operation = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app)[path]["POST"]
    findings = st.sampled_from(sorted(kb.findings))

    @hypothesis.settings(max_examples=60)
    @hypothesis.given(operation.as_strategy(generation_mode=mode), st.data())
    def call(case, data):
        # Made-up finding ids are all refused at the door, so real ones take the case on to the engine.
        if mode.is_positive and path.endswith("assess"):
            for answer in case.body["answers"]:
                answer["finding"] = data.draw(findings)
                answer["answer"] = data.draw(st.sampled_from(["yes", "no", answer["answer"]]))
        case.call_and_validate(checks=CHECKS)

    call()
