"""Time and memory on a knowledge base that is several times the size, in both conditions and findings."""

import statistics
import time
import tracemalloc
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from dataclasses import replace
from multiprocessing import get_context

import psutil
from threadpoolctl import threadpool_limits

from engine.assess import assess
from engine.case import Case
from engine.kb import KnowledgeBase, load
from engine.schema import Frequencies
from engine.source import Source

_MB = 2**20


def multiplied(source: Source, times: int) -> Source:
    """Each copy of a condition lists its own copy of the findings. Numbers, choices and rules are shared."""
    findings, hypotheses = dict(source.findings), dict(source.hypotheses)
    for copy in range(1, times):
        more = _copied(source, f"_copy{copy}")
        findings |= more.findings
        hypotheses |= more.hypotheses
    return replace(source, findings=findings, hypotheses=hypotheses)


def _copied(source: Source, suffix: str) -> Source:
    def one(name: str | None) -> str | None:
        return name + suffix if name and not source.findings[name].valued else name

    def each(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(one, names)))

    def listed(frequencies: Frequencies) -> Frequencies:
        return {band: each(names) for band, names in frequencies.items()}

    findings = (
        f.model_copy(
            update={"id": one(f.id), "parent": one(f.parent), "kind_of": one(f.kind_of), "covers": each(f.covers)}
        )
        for f in source.findings.values()
        if not f.valued
    )
    records = (
        record.model_copy(
            update={
                "id": record.id + suffix,
                "findings": listed(record.findings),
                "risks": dict(zip(each(record.risks), record.risks.values(), strict=True)),
                "requires": each(record.requires),
                "opens": each(record.opens),
                "varies": tuple(v.model_copy(update={"findings": listed(v.findings)}) for v in record.varies),
            }
        )
        for record in source.hypotheses.values()
    )
    return replace(source, findings={f.id: f for f in findings}, hypotheses={r.id: r for r in records})


def measured(times: int, cases: Sequence[Case]) -> dict[str, float]:
    """In a fresh process, so that its memory is its own."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(_measured, times, cases).result()


def _compiled(source: Source) -> tuple[KnowledgeBase, float]:
    """With this thread's time alone, since another is watching the memory."""
    began = time.thread_time()
    return KnowledgeBase.compile(source), time.thread_time() - began


def _measured(times: int, cases: Sequence[Case]) -> dict[str, float]:
    threadpool_limits(1)
    source, process = multiplied(load().source, times), psutil.Process()
    before = peak = process.memory_info().rss
    with ThreadPoolExecutor(1) as pool:
        compiling = pool.submit(_compiled, source)
        while wait([compiling], timeout=0.02).not_done:
            peak = max(peak, process.memory_info().rss)
    kb, compile_s = compiling.result()
    steps, peaks = [], []
    for case in cases:
        began = time.process_time()
        assess(kb, case)
        steps.append(time.process_time() - began)
        tracemalloc.start()
        assess(kb, case)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    tables = (*vars(kb.network.rows).values(), *vars(kb.network.columns).values(), kb.network.priors.curves)
    return {
        "hypotheses": len(kb.records),
        "findings": len(kb.findings),
        "step_ms": 1000 * statistics.median(steps),
        "step_peak_mb": statistics.median(peaks) / _MB,
        "tables_mb": sum(table.nbytes for table in tables) / _MB,
        "compile_s": compile_s,
        "compile_peak_mb": (peak - before) / _MB,
    }
