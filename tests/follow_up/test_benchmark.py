from benchmarks.follow_up import play, simulate, summary


def test_the_benchmark_is_half_changes_and_counts_every_item(kb):
    played = [play(kb, course) for course in simulate(kb, 7, 8)]
    assert sum(p.course.kind == "expected" for p in played) == 4
    assert all(1 <= p.items <= p.all_items for p in played)
    assert all(p.items == p.all_items for p in played if p.verdict == "expected")
    assert summary(played)["correct"] > 0.5
