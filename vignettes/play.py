"""Plays one script through the engine, marks the outcome against the labels, and finds the cause of a miss."""

from dataclasses import dataclass, replace

from engine.acuity.acuity import acuity
from engine.acuity.esi import Told
from engine.assess import Assessment
from engine.case import UNSURE, YES, CaseError, Role
from engine.explain import describe_value
from engine.kb import KnowledgeBase
from vignettes.labels import accepted
from vignettes.patient import Interview, Slip, Turn, Unstated, all_at_once, interview
from vignettes.result import Cause, Entry, Exchange, Result, Said
from vignettes.script import Script, prepare
from vignettes.vignette import Vignette


@dataclass(frozen=True)
class Options:
    unstated: Unstated = "no"
    role: Role = "patient"
    all_at_once: bool = False


DEFAULTS = Options()


def play(
    kb: KnowledgeBase,
    vignette: Vignette,
    options: Options = DEFAULTS,
    script: Script | None = None,
    slip: Slip | None = None,
) -> Result:
    """Pass the `script` from `prepare` to play a case many times and read it once; its own role then applies."""
    script = script or prepare(kb, vignette, options.role)
    right = accepted(kb, vignette)
    try:
        if not script.error:
            return _marked(kb, vignette, script, options, right, slip)
        error = script.error
    except CaseError as fault:
        error = str(fault)
    return Result(
        vignette,
        error,
        vignette.age,
        vignette.sex,
        as_nurse=options.role == "nurse",
        covered=bool(right),
        cause="bad_row" if vignette.diagnosis or vignette.icd10 else None,
        urgency_cause="bad_row" if vignette.urgency else None,
    )


def _marked(
    kb: KnowledgeBase, vignette: Vignette, script: Script, options: Options, right: frozenset[str], slip: Slip | None
) -> Result:
    if options.all_at_once:
        played = all_at_once(kb, script.opening, script.story)
    else:
        played = interview(kb, script.opening, script.story, options.unstated, slip)
    result = _outcome(kb, vignette, script, played)
    result = replace(result, rank=_rank(played.assessment, right), covered=bool(right))
    wrong_diagnosis, wrong_level = result.label and result.rank != 1, result.triage_right is False
    if not (wrong_diagnosis or wrong_level):
        return result
    told = _told_everything(kb, played, script)
    listed = {name for condition in right for name in kb.hypotheses[condition].listed}
    unread = script.opening.unread or (script.near - told.facts.known.keys()) & listed

    def cause(mended: bool, otherwise: Cause) -> Cause:
        if not result.differential:
            return "words_not_understood"
        if mended:
            return "never_asked"
        return "words_not_understood" if unread else otherwise

    if wrong_diagnosis:
        result = replace(
            result, cause=cause(_rank(told, right) == 1, "outranked") if right else "not_in_knowledge_base"
        )
    if wrong_level:
        mended = told.urgency is not None and told.urgency.level in vignette.urgency
        result = replace(result, urgency_cause=cause(mended, "misjudged"))
    return result


def _told_everything(kb: KnowledgeBase, played: Interview, script: Script) -> Assessment:
    """The end of the interview, had the engine also asked for the rest of the story."""
    try:
        return all_at_once(kb, played.case, script.story).assessment
    except CaseError:  # The story can contradict its own complaint.
        return played.assessment


def _rank(assessment: Assessment, right: frozenset[str]) -> int | None:
    return next((rank for rank, entry in enumerate(assessment.differential, 1) if entry.record.id in right), None)


def _outcome(kb: KnowledgeBase, vignette: Vignette, script: Script, played: Interview) -> Result:
    end, findings = played.assessment, kb.findings
    affirmed = (findings[a.finding] for a in script.story if a.value == YES and a.finding not in end.facts.known)
    as_nurse = script.opening.role == "nurse"
    esi = acuity(kb, end, Told(script.illnesses, bool(script.unread), script.gravity)).esi if as_nurse else None
    return Result(
        vignette=vignette,
        age=script.opening.age,
        sex=script.opening.sex,
        understood=tuple(Said(a.finding, findings[a.finding].name, a.value) for a in script.understood),
        unread=script.unread,
        transcript=tuple(map(_exchange, played.turns)),
        not_asked=tuple(f.name for f in affirmed if as_nurse or not f.for_clinician),
        differential=tuple(Entry(c.record.id, c.record.name, c.icd10, c.probability) for c in end.differential),
        urgency=end.urgency.level if end.urgency else None,
        reasons=tuple(end.urgency.reasons) if end.urgency else (),
        alerts=tuple((alert.id, alert.title) for alert in end.alerts),
        crisis=end.crisis,
        as_nurse=as_nurse,
        esi=esi.level if esi else None,
        esi_reasons=esi.reasons if esi else (),
    )


def _exchange(turn: Turn) -> Exchange:
    items = []
    for item, answer in zip(turn.screen.items, turn.answers, strict=True):
        valued = item.finding.valued and answer.value != UNSURE
        words = describe_value(item.finding, answer.value) if valued else answer.value
        items.append(Said(item.finding.id, item.question(), words))
    return Exchange(turn.screen.why, turn.before.urgency.level if turn.before.urgency else None, tuple(items))
