"""Fits a logistic regression over named clues."""

from collections import Counter

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from engine.regression import Regression, Worths

# A clue is fitted if this many examples have it.
_SEEN = 2


def fit(examples: list[Worths], labels: list[bool], strength: float, kept: float) -> Regression:
    """A lower `strength` holds the weights nearer zero. Those below `kept` are left out."""
    seen = Counter(clue for example in examples for clue in example)
    columns = DictVectorizer()
    table = columns.fit_transform(
        {clue: worth for clue, worth in example.items() if seen[clue] >= _SEEN} for example in examples
    )
    fitted = LogisticRegression(C=strength, max_iter=1000).fit(table, labels)
    weights = zip(columns.feature_names_, fitted.coef_[0].tolist(), strict=True)
    return Regression(
        bias=round(float(fitted.intercept_[0]), 2),
        weights={clue: round(weight, 2) for clue, weight in weights if abs(weight) >= kept},
    )
