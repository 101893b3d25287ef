"""Checks the words of a knowledge base, for `signpost kb check`."""

from collections.abc import Iterator

from pydantic import ValidationError

from engine.reader import misread
from engine.reader.index import combined
from engine.reader.language import Language
from engine.reader.patterns import compile_phrase
from engine.reader.tellings import check_tellings
from engine.reader.tokens import Lexicon
from engine.rules import leaves
from engine.source import Problem, Source, misshapen


def check_language(source: Source) -> list[Problem]:
    try:
        language = Language.of(source.language)
    except ValidationError as error:
        return [
            Problem(f"language/{fault['loc'][0]}.yaml", ".".join(map(str, fault["loc"][1:])) or "file", fault["msg"])
            for fault in error.errors()
        ]
    lexicon = Lexicon(language)
    return [
        *_phrases(source, lexicon),
        *_terms(source, language, lexicon),
        *_references(source, language),
        *check_tellings(source),
        *_misread(source),
    ]


def _misread(source: Source) -> Iterator[Problem]:
    try:
        if misread.FILE in source.language:
            misread.Misread.model_validate(source.language[misread.FILE])
    except ValidationError as error:
        yield from misshapen(f"language/{misread.FILE}.yaml", error)


def _phrases(source: Source, lexicon: Lexicon) -> Iterator[Problem]:
    owners: dict[tuple[str, ...], str] = {}
    for name, finding in source.findings.items():
        for key, texts in (("phrases", finding.phrases), ("cues", finding.cues)):
            for text in texts:
                if compile_phrase(lexicon, text, name) is None:
                    yield Problem(finding.file, f"{name}.{key}", f"{text!r} has only small words, so it never matches")
        for text in finding.phrases:
            stems = tuple(token.stem for token in lexicon.tokens(text) if not token.has("possessive"))
            if (owner := owners.setdefault(stems, name)) != name:
                yield Problem(finding.file, f"{name}.phrases", f"{text!r} reads the same as a phrase of {owner}")
        if finding.cues and finding.parent is None:
            yield Problem(finding.file, f"{name}.cues", "only a detail can have cues")


def _terms(source: Source, language: Language, lexicon: Lexicon) -> Iterator[Problem]:
    known = language.terms.every
    for stems, terms in lexicon.terms.values.items():
        if len(set(terms)) > 1:
            yield Problem("language/terms.yaml", terms[-1], f"{' '.join(stems)!r} is also a word of {terms[0]}")
    steps = {"site", "medicine", *language.terms.sites, *language.mechanisms.kinds, *language.mechanisms.sequences}
    for name, rules in (*language.mechanisms.every, *language.mechanisms.sequences.items()):
        for step in sorted({step for rule in rules for step in combined(rule)} - steps):
            yield Problem("language/mechanisms.yaml", name, f"{step!r} is not a kind or a site")
    owners: dict[frozenset[str], str] = {}
    for name, finding in source.findings.items():
        for rule in finding.combine:
            for term in combined(rule):
                if term not in known:
                    yield Problem(finding.file, f"{name}.combine", f"{term!r} is not in language/terms.yaml")
            if (owner := owners.setdefault(frozenset(combined(rule)), name)) != name:
                yield Problem(finding.file, f"{name}.combine", f"{rule!r} also means {owner}")


def _references(source: Source, language: Language) -> Iterator[Problem]:
    context, measures = language.context, language.measures
    pairs = (
        context.after_effects,
        context.given_up,
        context.unless,
        context.explained_by,
        context.opposites,
        context.in_infancy,
    )
    pairs_when_over = (context.when_over, context.when_over_add)
    in_context = [
        *context.diagnoses, *context.family, *context.events, *context.long_lasting, *context.lasting,
        *context.catching, *context.shared, *context.standing, *context.alarming, *context.brief,
        *context.needs_region, *context.crisis, context.contact, context.unknown_medicine,
        *context.normal.values(), *context.implied_sites, *context.anywhere, *context.qualifiers,
        context.pregnancy, *context.by_amount, *context.sores,
        *context.not_in_sleep, *context.only_as_habit, *context.total, *context.ingested,
        *context.read_as, *context.likened, *context.accidents, *context.severe_in.values(),
        *(name for table in (*pairs, *pairs_when_over) for pair in table.items() for name in pair),
        *(name for names in (*context.blankets.values(), *context.bare.values()) for name in names),
    ]  # fmt: skip
    results = (name for test in measures.tests for name in (*test.above, *test.below))
    thresholds = (measures.overdose.finding, measures.late_period.finding)
    in_measures = [*measures.numbers, *measures.choices, *thresholds, *results]
    implied = (*language.implied.of_complaint.items(), *language.implied.always.items())
    in_implied = [name for target, rule in implied for name in (target, *(leaf.finding for leaf in leaves(rule)))]
    for file, names in (
        ("implied", [name for name in (*in_implied, language.implied.in_relative) if name not in ("age", "")]),
        ("context", in_context),
        ("measures", in_measures),
        ("outcries", [*language.outcries.anywhere, *language.outcries.alone]),
        ("mechanisms", [name for name, _ in language.mechanisms.every]),
    ):
        for name in dict.fromkeys(names):
            if name not in source.findings:
                yield Problem(f"language/{file}.yaml", name, "is not a finding")
