"""The search for the best split of each feature, which the stump and the tree share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import (
    Array,
    Floats,
    Indices,
    Label,
    is_text,
    numbers,
    same_rows,
    vector,
)
from mlnotes._support.labels import encode, labels
from mlnotes._support.tables import has_categorical_type

ROUNDING = 1e-12  # gains that differ by less than this are tied
VALUES_AT_ONCE = 2**13

# An impurity measures how mixed a set of rows is, from the fraction p of each class in it.
# Each p may be an array, so that one call measures many sets of rows.
Impurity = Callable[[Iterable[Any]], Any]


def entropy_impurity(fractions: Iterable[Any]) -> Any:
    """The entropy in bits, where 0 log 0 counts as 0."""
    return sum(-p * np.log2(np.where(p > 0, p, 1)) for p in fractions)


def gini_impurity(fractions: Iterable[Any]) -> Any:
    """The probability that two rows, drawn with replacement, have different classes."""
    return 1 - sum(p**2 for p in fractions)


def error_impurity(fractions: Iterable[Any]) -> Any:
    """The error rate of a majority vote."""
    return 1 - reduce(np.maximum, fractions)


class Split(NamedTuple):
    """A question about one feature, with a branch for each answer.

    Attributes:
        feature: The position of the feature's column.
        gain: How much the split lowers the impurity of the training rows.
        threshold: Where a numeric feature is split in two, or None for a categorical feature.
        values: The value on each branch of a categorical feature, in sorted order.
    """

    feature: int
    gain: float
    threshold: float | None = None
    values: tuple[Label, ...] = ()

    @property
    def size(self) -> int:
        """The number of branches."""
        return len(self.values) if self.threshold is None else 2

    def test(self, branch: int) -> str:
        """The condition on a branch, as text."""
        if self.threshold is None:
            return f"is {self.values[branch]!r}"
        return f"{'<=' if branch == 0 else '>'} {self.threshold:.12g}"

    def divide(self, columns: list[Array], rows: Indices) -> list[Indices]:
        """The rows that take each branch. A row whose value has no branch takes none."""
        x = columns[self.feature][rows]
        if self.threshold is not None:
            above = x > np.float64(self.threshold)
            return [rows[~above], rows[above]]
        branch = _branches(x, self.values)
        ends = np.bincount(branch, minlength=self.size).cumsum()
        return np.split(rows[branch.argsort()], ends)[: self.size]


def best_splits(
    columns: Sequence[Array], y: Indices, impurity: Impurity, categorical: Collection[int]
) -> list[Split]:
    """For each column in turn, the split that lowers the impurity of the classes `y` the most."""
    splits = [_split_by_value(j, columns[j], y, impurity) for j in categorical]

    # Most nodes of a tree have few rows. We save time by searching many of their columns together.
    numeric = [j for j in range(len(columns)) if j not in categorical]
    block_size = max(1, VALUES_AT_ONCE // len(y))
    for start in range(0, len(numeric), block_size):
        features = numeric[start : start + block_size]
        x = np.array([columns[j] for j in features])
        splits += _splits_at_thresholds(features, x, y, impurity)
    return sorted(splits, key=lambda split: split.feature)


def first_best(scores: ArrayLike) -> int:
    """The position of the highest score. Of scores that are equal up to rounding, the first."""
    scores = np.asarray(scores)
    highest = scores[scores.argmax()]
    return int((scores >= highest - ROUNDING).argmax())


def _split_by_value(feature: int, x: Array, y: Indices, impurity: Impurity) -> Split:
    values = tuple(sorted(set(x.tolist())))
    branch = _branches(x, values)
    totals = np.bincount(y)
    counts = (np.bincount(branch[y == c], minlength=len(values)) for c in totals.nonzero()[0])
    gain = _gain(totals, np.bincount(branch), counts, impurity)
    return Split(feature, float(gain), values=values)


def _splits_at_thresholds(
    features: list[int], x: Floats, y: Indices, impurity: Impurity
) -> Iterator[Split]:
    """Sort each feature once. Running counts of each class then measure every threshold at once.

    Each line of `x` holds one feature. Positions run through the lines, one line after another.
    """
    m = len(y)
    line_starts = m * np.arange(len(features) + 1)
    order = x.argsort(axis=1)
    sorted_x, sorted_y = x.take(order + line_starts[:-1, None]).ravel(), y.take(order)

    rises = sorted_x[:-1] < sorted_x[1:]
    rises[m - 1 :: m] = False  # The next value here belongs to the next feature.
    last_below = rises.nonzero()[0]  # A threshold can follow each of these positions.

    def below_and_above(below: Indices, total: int) -> Floats:
        return np.array([below, total - below], dtype=float)

    totals = np.bincount(y)
    sizes = below_and_above(last_below % m + 1, m)
    counts = (
        below_and_above((sorted_y == c).cumsum(axis=1).take(last_below), totals[c])
        for c in totals.nonzero()[0]
    )
    gains = _gain(totals, sizes, counts, impurity)

    ends = last_below.searchsorted(line_starts).tolist()
    for line, (start, end) in enumerate(pairwise(ends)):
        if start == end:  # The feature is constant, so all the rows take one branch.
            yield Split(features[line], 0.0, values=(x.item(line, 0),))
            continue
        best = start + first_best(gains[start:end])
        low, high = sorted_x.item(last_below[best]), sorted_x.item(last_below[best] + 1)
        middle = low / 2 + high / 2  # This rounds up to `high` if no float lies between the two.
        yield Split(features[line], gains.item(best), middle if middle < high else low)


def _gain(totals: Indices, sizes: Array, counts: Iterable[Array], impurity: Impurity) -> Floats:
    """The impurity before a split, minus the branches' impurities weighted by their sizes.

    `totals` counts the rows of each class, and `sizes` counts the rows in each branch. For one
    class after another, `counts` gives the number of its rows in each branch.
    """
    m = totals.sum()
    before = impurity(totals / m)
    after = (sizes * impurity(count / sizes for count in counts)).sum(axis=0) / m
    gain: Floats = np.maximum(before - after, 0)  # Only rounding can make the gain negative.
    return gain


def _branches(x: Array, values: Sequence[Label]) -> Indices:
    """Each row's position in `values`, or `len(values)` if its value is not there."""
    position = {value: i for i, value in enumerate(values)}
    return np.array([position.get(value, len(values)) for value in x.tolist()], dtype=np.intp)


def entropy(y: ArrayLike) -> float:
    r"""How uncertain the class of a random row is, in bits.

    If $p_k$ is the fraction of class $k$, the entropy is $-\sum_k p_k \log_2 p_k$. It is 0 when all
    the rows have one class, and 1 when two classes are equally common.

    Args:
        y: The class of each row.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.entropy(["good", "good", "bad", "bad"]))
        1.0
        >>> print(round(ml.entropy(["good", "good", "good", "bad"]), 3))
        0.811
    """
    _, codes = encode(labels(y, "y"))
    fractions = np.bincount(codes) / len(codes)
    return float(entropy_impurity(fractions))


def information_gain(x: ArrayLike, y: ArrayLike) -> float:
    """How much a split on the feature `x` lowers the entropy of the classes `y`, in bits.

    The gain is the entropy of all the rows, minus a weighted mean of the entropies of the branches.
    The weight of a branch is the fraction of the rows that it receives. In the lesson's formula,
    this fraction is $q_v$, the feature is $a$, and $H$ is the entropy.

    Args:
        x: One feature. Text, booleans and a pandas `Categorical` get a branch for each value.
            Numbers are split in two, at the threshold with the highest gain.
        y: The class of each row.

    Examples:
        >>> import mlnotes as ml
        >>> good = [True, True, False, False]
        >>> print(ml.information_gain(["green", "dark", "green", "dark"], good))
        0.0
        >>> print(ml.information_gain([0.7, 0.6, 0.2, 0.4], good))
        1.0
    """
    column = vector(x, "x")
    _, codes = encode(labels(y, "y"))
    same_rows(x=x, y=y)
    if is_text(column) or has_categorical_type(x):
        return _split_by_value(0, column, codes, entropy_impurity).gain
    (split,) = best_splits([numbers(column, "x")], codes, entropy_impurity, categorical=())
    return split.gain
