"""The load benchmark must be able to see what it says did not happen."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from benchmarks.load import Traffic, lost, patients
from benchmarks.patients import Acknowledged, check
from benchmarks.servers import Signpost


def drive(traffic, job, clients):
    # After a browser test, Playwright's event loop holds the main thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(traffic.drive, job, clients=clients, duration=0).result()


def test_patients_at_once_lose_nothing_and_a_loss_or_an_error_would_be_counted(kb, settings):
    people, sent = patients(kb, 8), []

    def interview(browser):
        sent.append(Acknowledged())
        return check(kb, browser, people[len(sent) - 1], sent[-1])

    with Signpost(settings.data_dir, database_url=settings.database_url) as server:
        traffic = Traffic([server])
        drive(traffic, interview, clients=len(people))
        assert (traffic.errors, lost(settings, sent)) == ({}, 0)
        drive(traffic, lambda browser: browser.send("/nowhere"), clients=2)
        assert traffic.errors == {"404 at /nowhere": 2}
    longest = max(sent, key=lambda saved: len(saved.screens))
    unsaved = replace(longest, words="other words", screens=[*longest.screens, longest.screens[0]])
    assert lost(settings, [unsaved]) == 1 + len(longest.screens[0])
