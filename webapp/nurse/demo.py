"""Made-up patients for `signpost serve --demo`. Each is typed in as a nurse would, and assessed as any other."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from engine.reader import read
from webapp.nurse import codes, drafts, entries, records
from webapp.nurse.editing import Edit
from webapp.nurse.intake import Gist, Hand, Handover, Intake, Mode, Note, Stamp
from webapp.nurse.picture import pictured
from webapp.services import knowledge, store

# Minutes ago, and what was sent. "accept" takes the suggested level, and "deny" answers no to the danger questions.
Step = tuple[int, dict[str, str]]
_ACCEPT, _DENY = {"do": "accept"}, {"do": "deny"}


def _vitals(pulse: int, pressure: str, breaths: int, oxygen: int, temperature: float) -> dict[str, str]:
    readings = {"pulse": pulse, "systolic": pressure, "breathing_rate": breaths, "oxygen_saturation": oxygen}
    readings |= {"temperature": temperature, "on_oxygen": "no", "consciousness": "alert"}
    return {f"v-{name}": str(value) for name, value in readings.items()}


def _closing(disposition: str, condition: str) -> dict[str, str]:
    known = knowledge().hypotheses.get(condition)
    return {"disposition": disposition, "diagnosis": known.name if known else "", "do": "close"}


def _stories() -> list[tuple[Mode, list[Step]]]:
    well = _vitals(76, "124/78", 15, 98, 36.8)
    return [
        ("visit", [
            (9, {"born": "14 Mar 1965", "sex": "male", "allergies": "NKDA", "medicines": "metformin, ramipril",
                 "complaint": "CP x2h rad L arm, diaphoretic, nausea, denies SOB. PMH HTN, DM2"}),
            (8, _vitals(104, "152/94", 20, 96, 36.9)), (7, _ACCEPT),
        ]),
        ("visit", [
            (55, {"born": "2 Oct 1948", "sex": "female", "allergies": "Penicillin (rash)",
                  "complaint": "Productive cough x4d, fever, pleuritic pain"}),
            (54, _vitals(90, "128/76", 20, 96, 37.9)), (53, _DENY),
            (52, {"do": "decide 3", "reason": "Talking in full sentences"}),
            (28, _vitals(104, "116/70", 22, 94, 38.5)), (3, _vitals(118, "102/62", 26, 91, 39.1)),
        ]),
        ("visit", [
            (8, {"age": "18 mo", "sex": "female", "complaint": "Fever x2d, poor feeding, fewer wet nappies, no rash"}),
            (6, {"v-pulse": "158", "v-breathing_rate": "38", "v-temperature": "102.6",
                  "v-weight": "11", "unit-v-weight": "kg"}),
        ]),
        ("visit", [
            (85, {"born": "30 Jun 2001", "sex": "male", "allergies": "NKDA",
                  "complaint": "Twisted R ankle playing football, swollen, can weight bear"}),
            (84, well | {"v-pulse": "176"}), (84, {"do": "strike pulse nurse-0-176.0"}), (84, {"v-pulse": "76"}),
            (83, _DENY), (82, _ACCEPT),
        ]),
        ("call", [
            (6, {"location": "1 Demo Street", "callback": "555 0100", "caller": "other", "age": "7", "sex": "male",
                 "complaint": "Earache since yesterday, mild fever"}),
        ]),
        ("visit", [
            (300, {"born": "21 Jan 2003", "sex": "male",
                   "complaint": "RLQ pain x1d, started periumbilical, anorexia, vomited"}),
            (298, _vitals(98, "122/74", 18, 99, 38.1)), (297, _DENY), (296, _ACCEPT),
            (240, _closing("admitted", "appendicitis")),
        ]),
        ("visit", [
            (210, {"born": "17 Aug 1992", "sex": "female",
                   "complaint": "Dysuria and frequency x2d, no fever, not pregnant"}),
            (208, well), (207, _DENY), (206, _ACCEPT), (150, _closing("home", "cystitis")),
        ]),
        ("visit", [
            (180, {"born": "25 May 1988", "sex": "female",
                   "complaint": "Throbbing unilateral HA, photophobia, nausea"}),
            (178, well), (177, _DENY), (176, _ACCEPT), (100, _closing("home", "migraine")),
        ]),
    ]  # fmt: skip


def populate(nurse_name: str) -> str:
    """Fills the queue, and returns a handover code that is waiting to be entered."""
    now, made = datetime.now(UTC), []
    for count, (mode, steps) in enumerate(_stories(), 1):
        intake = Intake(mode, Stamp(nurse_name, now - timedelta(minutes=steps[0][0])))
        named = {"name": f"Demo Patient {count}", "record_number": f"DEMO-{count:03}"}
        for minutes, form in [(steps[0][0], named), *steps]:
            intake = _sent(intake, form, Stamp(nurse_name, now - timedelta(minutes=minutes), "demo"))
        made.append(intake)
    made.append(Intake("visit", Stamp(nurse_name, now - timedelta(minutes=2))))
    with store().engine.begin() as connection:
        for intake in made:
            records.add(connection, pictured(intake))
    return codes.issue(secrets.token_urlsafe(), _shared(now - timedelta(minutes=40)))


def _sent(intake: Intake, form: dict[str, str], stamp: Stamp) -> Intake:
    if form == _DENY:
        for _ in range(6):
            asking = " ".join(item.key for item in pictured(intake).dangers)
            intake = _sent(intake, {"do": "deny_rest", "asking": asking}, stamp)
        return intake
    if form == _ACCEPT:
        form = {"do": f"decide {pictured(intake).suggested or 3}"}
    bases = {f"base-{name}": drafts.fingerprint(intake.text(name)) for name in drafts.LABELS}
    edit = Edit(knowledge(), intake, bases | form, Hand(stamp, 0))
    edit.apply()
    return edit.intake


def _shared(at: datetime) -> Handover:
    kb, words = knowledge(), "Bad pain in my right side going down to my groin, it comes in waves, and I feel sick"
    answers = read(kb, words, age=44, sex="male").answers(opening=True)
    said = tuple(entries.entries_for(kb, answers, "patient", Stamp("The patient", at)))
    shared = Handover(at, words, Gist(44, "male"), True, "today", False, said, (Note(at, "Temperature: 37.2 °C"),))
    level = pictured(Intake("visit", Stamp(""), entries=said, handover=shared)).level
    return replace(shared, level=level or shared.level)
