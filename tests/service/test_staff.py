from tests.service.helpers import signed_in, visitor


def test_signing_in_and_out(app):
    assert visitor(app).get("/staff/password").location == "/staff/sign-in"
    nurse = signed_in(app)
    assert "Change your password" in nurse.get("/staff/password").text
    assert "You are signed out" in nurse.submit("/staff/sign-out").text
    assert nurse.get("/staff/password").status_code == 303
