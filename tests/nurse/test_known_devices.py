from tests.service.helpers import add_account, visitor


def test_no_stranger_locks_a_nurse_out_of_a_computer_that_they_have_used(app):
    ward, stranger = visitor(app), visitor(app)
    for name in ("ada", "bea"):
        assert ward.sign_in(add_account(app.extensions["store"], name).name).status_code == 303
    for host in range(100):
        stranger.sign_in("ada", "guess", environ_base={"REMOTE_ADDR": f"192.0.2.{host}"})
    assert stranger.sign_in("ada").status_code == 429
    assert ward.sign_in("ada").status_code == 303
    assert [ward.sign_in("ada", "guess").status_code for _ in range(11)] == [422] * 10 + [429]
