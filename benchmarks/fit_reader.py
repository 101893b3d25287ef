"""`python -m benchmarks.fit_reader` rewrites `language/learned.yaml` from the labelled stories."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from benchmarks.stories import Story, load_stories, with_parents
from engine.arrays import largest
from engine.kb import KnowledgeBase, default_directory, load
from engine.reader.clues import story_clues, word_clues
from engine.reader.index import combined, index_of, wordings
from engine.reader.learned import propose
from engine.reader.passage import Passage
from engine.reader.survey import Survey
from engine.reader.weights import Learned, LearnedFile, Weights

NEEDED = {"flag": 0.6, "first": 0.45, "other": 0.75}
# A listed phrase counts for less than a sentence, and a pair of words for less than a word.
_PHRASE, _PAIR = 0.3, 0.4
_STRENGTH, _TOLERANCE = 4, 0.0001
# Each finding is fitted against the sentences most like its own, and a sample of the rest.
_ALIKE, _ALIKE_EACH, _MOST_ALIKE, _SAMPLED = 600, 4, 4000, 2000
# To keep the file small, a finding is fitted again on its strongest clues: this many, times the root of its examples.
# A common clue is favoured, by this power of its count.
_KEPT, _COMMON = 25, 0.2
_HEADER = "# Written by `python -m benchmarks.fit_reader` from model-labelled stories. docs/reader.md explains it.\n"


@dataclass(frozen=True)
class Example:
    clues: list[str]
    findings: set[str]
    weight: float = 1


def main() -> None:
    kb = load()
    train, judge = ([(story, story.by_rules(kb)) for story in load_stories(part)] for part in ("train", "judge"))
    examples = [*phrase_examples(kb), *(example for pair in train for example in sentence_examples(*pair))]
    # The judge must see how the words do on stories that they were not fitted to.
    weights = Weights.of(kb, LearnedFile(needed=NEEDED, judge={}, findings=fit_words(examples)))
    assert weights
    examples += [example for pair in judge for example in sentence_examples(*pair)]
    file = LearnedFile(needed=NEEDED, judge=fit_judge(weights, judge), findings=fit_words(examples))
    text = yaml.safe_dump(file.model_dump(), sort_keys=False, width=120)
    (default_directory() / "language" / "learned.yaml").write_text(_HEADER + text, encoding="utf-8")


def sentence_examples(story: Story, passage: Passage) -> Iterator[Example]:
    context = story_clues(passage)
    for line, (_, names) in enumerate(story.sentences):
        places = [place for place, token in enumerate(passage.tokens) if token.line == line]
        yield Example([*word_clues(passage, places), *context], with_parents(passage.kb, names))


def phrase_examples(kb: KnowledgeBase) -> Iterator[Example]:
    for name, finding in kb.findings.items():
        for phrase in (*wordings(finding), *(" ".join(combined(rule)).replace("_", " ") for rule in finding.combine)):
            passage = Passage(kb, index_of(kb), phrase, None, None)
            yield Example(list(word_clues(passage, range(len(passage.tokens)))), with_parents(kb, [name]), _PHRASE)


def fit_words(examples: list[Example]) -> dict[str, Learned]:
    """One logistic regression for each finding, over clues scaled by their rarity."""
    by_clue, by_finding = CountVectorizer(analyzer=list, min_df=2), CountVectorizer(analyzer=list)
    counts = by_clue.fit_transform([example.clues for example in examples])
    labels = by_finding.fit_transform([example.findings for example in examples]).tocsc()
    clues, rng = by_clue.get_feature_names_out(), np.random.default_rng(0)
    seen = counts.getnnz(axis=0)
    scale = np.log(len(examples) / seen) / 5 * [_PAIR if "+" in clue else 1 for clue in clues]
    rows = counts.multiply(scale).tocsr()
    columns, worth = rows.tocsc(), np.array([example.weight for example in examples])
    fitted = {}
    for column, name in enumerate(by_finding.get_feature_names_out()):
        own = labels[:, column].indices
        profile = np.asarray(rows[own].sum(axis=0)).ravel()
        likeness = columns[:, profile > 0] @ np.sqrt(profile[profile > 0])
        likeness[own] = -1
        count = min(_ALIKE + _ALIKE_EACH * len(own), _MOST_ALIKE)
        near = np.append(own, np.argpartition(-likeness, count)[:count])
        chosen = np.append(near, np.setdiff1d(rng.choice(len(examples), _SAMPLED), near))
        order, used = np.arange(len(chosen)), np.unique(rows[near].indices)
        model = LogisticRegression(C=_STRENGTH, solver="liblinear", intercept_scaling=5, tol=_TOLERANCE, random_state=0)
        stands_for = np.where(order < len(near), 1, len(examples) / _SAMPLED)
        sample, lessons = rows[chosen], (order < len(own), worth[chosen] * stands_for)
        effect = np.abs(model.fit(sample[:, used], *lessons).coef_[0]) * scale[used] * seen[used] ** _COMMON
        used = used[largest(effect, int(_KEPT * len(own) ** 0.5))]
        weights = model.fit(sample[:, used], *lessons).coef_[0] * scale[used]
        fitted[str(name)] = Learned(
            bias=round(float(model.intercept_[0]), 1),
            examples=int((worth[own] == 1).sum()),
            clues=" ".join(f"{clues[used[place]]} {weights[place]:.1f}" for place in np.argsort(-weights)),
        )
    return fitted


def fit_judge(weights: Weights, stories: list[tuple[Story, Passage]]) -> dict[str, float]:
    grounds, right = [], []
    for story, passage in stories:
        told = with_parents(passage.kb, story.findings)
        survey = Survey.of(passage, weights)
        for proposal in propose(survey) if survey else ():
            grounds.append(proposal.grounds)
            right.append(proposal.finding in told)
    table = DictVectorizer(sparse=False)
    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky").fit(table.fit_transform(grounds), right)
    return {name: round(float(weight), 3) for name, weight in zip(table.feature_names_, model.coef_[0], strict=True)}


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
