"""Ways to split rows into a training set and a test set.

A split is a pair `(train, test)` of arrays of row positions, each in rising order.
"""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import (
    MOST_ROUNDS,
    Array,
    Indices,
    Seed,
    between,
    listed,
    row_count,
    vector,
    whole_number,
)
from mlnotes.evaluation.sampling import Sampler

Pair: TypeAlias = tuple[Indices, Indices]


class Split(tuple[Indices, Indices]):
    """A pair `(train, test)` that remembers the number of rows, and the groups, it was made for.

    `get_n_splits` and `split` are the two methods that scikit-learn calls on its `cv=`.
    """

    m: int
    groups: Indices | None

    @classmethod
    def of(cls, pair: Pair, m: int, groups: Indices | None) -> Split:
        split = cls(pair)
        split.m, split.groups = m, groups
        return split

    def require_rows(self, m: int) -> None:
        if m != self.m:
            raise ValueError(
                f"splits was made for {self.m} rows, not {m}; make it from the y that you pass."
            )

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        return 1

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        self.require_rows(row_count(X, "X"))
        yield self


@dataclass(frozen=True, eq=False, repr=False)
class Splits:
    """A series of `(train, test)` pairs. Every loop over the series gives the same pairs.

    You can loop over it, take its `len`, or pass it to `cross_validate`. You can also pass it as
    the argument `cv` of a scikit-learn function such as `cross_val_score`.
    """

    _count: int
    _m: int
    _make_pairs: Callable[[], Iterator[Pair]]
    _groups: Indices | None = None

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Split]:
        return (Split.of(pair, self._m, self._groups) for pair in self._make_pairs())

    def __repr__(self) -> str:
        return f"Splits({self._count} splits of {self._m} rows)"

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        """The number of splits. scikit-learn calls this method."""
        return self._count

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Give the splits to scikit-learn. `X` must have as many rows as the `y` that was split."""
        for pair in self:
            yield from pair.split(X)


def _count_rows(y: Any) -> int:
    m = row_count(y, "y")
    if m < 2:
        raise ValueError("y is empty or a single row, which cannot be split; pass at least two.")
    return m


def _draw_seed(rng: Seed) -> int:
    """One number, from which every pass over the splits draws the same rows."""
    return int(np.random.default_rng(rng).integers(2**63, dtype=np.int64))


def _warn_of_absent(classes: Array, side: str) -> None:
    if len(classes):
        message = f"y has so few rows of class {listed(classes)} that it is absent from {side}."
        warnings.warn(message, stacklevel=3)


def holdout(
    y: ArrayLike,
    test_size: float = 1 / 3,
    *,
    stratify: bool | None = None,
    groups: ArrayLike | None = None,
    rng: Seed = None,
) -> Split:
    """Split the rows once, at random, and return the row numbers as a pair `(train, test)`.

    Every row has the same probability of being tested. If the labels are classes, the split is
    stratified by default: each class gives the same fraction of its rows to the test set, apart
    from rounding to whole rows. With `groups`, the classes' fractions may be unequal, because a
    group cannot be divided. A warning names any class that is absent from one side.

    Args:
        y: The labels.
        test_size: The size of the test set, as a fraction of the rows or as a whole number of rows.
            If the fraction does not give a whole number of rows, that number is rounded up. At
            least one row is left to train on. With `groups`, `test_size` counts groups instead of
            rows.
        stratify: Whether to keep the class proportions equal on both sides, as in `kfold`.
        groups: The group of each row, such as a patient's ID. A group stays on one side.
        rng: A seed or a NumPy `Generator`.

    Examples:
        >>> import mlnotes as ml
        >>> y = ["ill"] * 3 + ["well"] * 6
        >>> train, test = ml.holdout(y, rng=0)
        >>> print(len(train), [y[row] for row in test])
        6 ['ill', 'well', 'well']
    """
    m = _count_rows(y)
    sampler = Sampler(y, m, stratify, groups, at_least=2)
    n_test = _test_count(test_size, sampler.size)

    chosen = sampler.choose(n_test, np.random.default_rng(rng))
    train, test = sampler.train_and_test(chosen)
    _warn_of_absent(sampler.classes_absent_from(train), "the training set")
    _warn_of_absent(sampler.classes_absent_from(test), "the test set")
    return Split.of((train, test), m, sampler.groups)


def _test_count(test_size: float, total: int) -> int:
    """How many of the rows or groups to test on. At least one is left for training."""
    if isinstance(test_size, int | np.integer):
        return whole_number(test_size, "test_size", 1, total - 1)
    fraction = between(test_size, "test_size", 0, 1) * (1 - 1e-12)  # 0.07 * 100 is just above 7.
    return min(math.ceil(fraction * total), total - 1)


def kfold(
    y: ArrayLike,
    k: int = 10,
    *,
    repeats: int = 1,
    stratify: bool | None = None,
    groups: ArrayLike | None = None,
    rng: Seed = None,
) -> Splits:
    """Divide the rows into `k` folds at random, and use each fold in turn as the test set.

    Without `groups`, the sizes of the folds differ by at most one row. If the folds are also
    stratified, each class is divided among them as evenly as possible. A warning names any class
    that is too rare to appear in every fold.

    Args:
        y: The labels.
        k: The number of folds, from 2 to the number of rows or groups.
        repeats: How many times to make new folds, up to 100,000. There are `k * repeats` splits.
        stratify: Whether to keep the class proportions equal in every fold. By default, the folds
            are stratified if `y` holds classes, and they are not stratified if `y` holds regression
            labels. Numbers are treated as regression labels in three cases: some are not whole
            numbers, no number is repeated, or there are more than 20 different numbers. If you have
            more than 20 numbered classes, pass `True`.
        groups: The group of each row, such as a patient's ID. Each group then stays in one fold.
            The groups are divided among the folds as evenly as possible, so the folds may have
            different numbers of rows. To stratify, we give each group one class. If a group has
            several classes, we use the class that is rarest in the data set.
        rng: A seed or a NumPy `Generator`.

    Examples:
        >>> import mlnotes as ml
        >>> y = ["ill"] * 3 + ["well"] * 6
        >>> for train, test in ml.kfold(y, k=3, rng=0):
        ...     print(train, test)
        [0 1 3 4 6 8] [2 5 7]
        [1 2 3 4 5 7] [0 6 8]
        [0 2 5 6 7 8] [1 3 4]
    """
    m = _count_rows(y)
    k = whole_number(k, "k", 2, m)
    repeats = whole_number(repeats, "repeats", 1, MOST_ROUNDS)
    sampler = Sampler(y, m, stratify, groups, at_least=k)
    _warn_of_absent(sampler.classes_rarer_than(k), f"some of the {k} test folds")

    # The splits are made later, one at a time, whenever a loop asks for them.
    make_splits = partial(_each_fold, sampler, k, repeats, _draw_seed(rng))
    return Splits(k * repeats, m, make_splits, sampler.groups)


def _each_fold(sampler: Sampler, k: int, repeats: int, seed: int) -> Iterator[Pair]:
    """Give the training rows and the test rows for one fold after another."""
    rng = np.random.default_rng(seed)
    for _ in range(repeats):
        # Shuffle the rows. To stratify, the sampler then sorts them by class.
        shuffled = sampler.shuffled(rng)
        for first in range(k):
            # A fold takes every k-th row, so it gets about 1/k of each class.
            fold = shuffled[first::k]
            yield sampler.train_and_test(fold)


def time_splits(y: ArrayLike, k: int = 5, *, gap: int = 0) -> Splits:
    """Train on the past, and test on the rows that follow it.

    The rows must already be in time order, with the oldest first. They form `k + 1` blocks of
    equal size, and the first block also takes any rows that are left over. Each later block is
    tested in turn. These are the same splits as scikit-learn's `TimeSeriesSplit` makes.

    Args:
        y: The labels. If a pandas index gives their dates, those dates must be in order.
        k: The number of splits.
        gap: How many rows to leave out between the training set and the test set. Use a gap when an
            example's label becomes known later than its features.

    Examples:
        >>> import mlnotes as ml
        >>> sales = [12, 15, 14, 18, 21, 20, 24, 27]
        >>> for train, test in ml.time_splits(sales, k=3):
        ...     print(train, test)
        [0 1] [2 3]
        [0 1 2 3] [4 5]
        [0 1 2 3 4 5] [6 7]
    """
    m = _count_rows(y)
    _require_time_order(y)
    k = whole_number(k, "k", 1, m - 1)
    test_size = m // (k + 1)
    first_tested = m - k * test_size
    gap = whole_number(gap, "gap", 0, first_tested - 1)

    rows = np.arange(m)
    rows.flags.writeable = False  # The splits use the same memory, so none may be changed.
    pairs = []
    for start in range(first_tested, m, test_size):
        train = rows[: start - gap]
        test = rows[start : start + test_size]
        pairs.append((train, test))
    return Splits(k, m, partial(iter, pairs))


def _require_time_order(y: Any) -> None:
    """Refuse a pandas object whose index holds dates that are not in rising order."""
    has_dates = hasattr(y, "iloc") and hasattr(y.index, "year")
    if has_dates and not y.index.is_monotonic_increasing:
        raise ValueError(
            "y has dates in its index that are not in time order, so the splits would train on "
            "the future; sort both X and y with sort_index() first."
        )


def leave_one_out(y: ArrayLike) -> Splits:
    """Test on each row in turn, training on all the others.

    A single row has no F1 and no AUC. For F1, collect the predictions for all the rows with
    `cross_predict`, and compute one F1 from them.

    For AUC, use `kfold` instead. Leaving out a positive row lowers the fraction of positive rows in
    the training set, which tends to lower that row's score. Leaving out a negative row tends to
    raise its score. So the collected scores give an AUC that is too low.

    Examples:
        >>> import mlnotes as ml
        >>> for train, test in ml.leave_one_out(["ill", "well", "well"]):
        ...     print(train, test)
        [1 2] [0]
        [0 2] [1]
        [0 1] [2]
    """
    m = _count_rows(vector(y, "y"))
    return Splits(m, m, partial(_leave_each_out, m))


def _leave_each_out(m: int) -> Iterator[Pair]:
    others = np.arange(1, m)
    for row in range(m):
        yield others.copy(), np.array([row])
        others[row : row + 1] = row  # This row comes back, in the place of the next one.


def bootstrap(y: ArrayLike, rounds: int = 200, *, rng: Seed = None) -> Splits:
    """Train on rows drawn with replacement, and test on the rows that were never drawn.

    If the data set has m rows, each round makes m draws. Some rows are drawn several times, and
    about 36.8% of the rows are never drawn. The draws are not stratified. A round that leaves no
    row out is drawn again.

    Args:
        y: The labels. They are used only to count the rows.
        rounds: The number of splits, up to 100,000.
        rng: A seed or a NumPy `Generator`.

    Examples:
        >>> import mlnotes as ml
        >>> for train, test in ml.bootstrap([0, 0, 0, 1, 1, 1], rounds=2, rng=0):
        ...     print(train, test)
        [0 0 1 5 5 5] [2 3 4]
        [0 0 2 3 3 5] [1 4]
    """
    m = _count_rows(vector(y, "y"))
    rounds = whole_number(rounds, "rounds", 1, MOST_ROUNDS)
    return Splits(rounds, m, partial(_resample, m, rounds, _draw_seed(rng)))


def _resample(m: int, rounds: int, seed: int) -> Iterator[Pair]:
    rng = np.random.default_rng(seed)
    while rounds:
        train = np.sort(rng.integers(m, size=m)).astype(np.intp)
        out_of_bag = np.flatnonzero(np.bincount(train, minlength=m) == 0)
        if len(out_of_bag):
            rounds -= 1
            yield train, out_of_bag
