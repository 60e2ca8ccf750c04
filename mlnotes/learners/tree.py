"""The decision tree: growing it one split at a time, and pruning it."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Array, Indices, listed, same_rows, true_or_false, whole_number
from mlnotes._support.labels import labels
from mlnotes.learners.nodes import Node, TreeClassifier, cut_back, rows_reaching
from mlnotes.learners.splitting import (
    ROUNDING,
    Split,
    entropy_impurity,
    error_impurity,
    first_best,
    gini_impurity,
)

IMPURITIES = {
    "entropy": entropy_impurity,
    "gain_ratio": entropy_impurity,
    "gini": gini_impurity,
    "error": error_impurity,
}


class DecisionTree(TreeClassifier):
    """Split the rows on the best feature, and then split each branch in the same way.

    A node becomes a leaf when its rows all have one class, when no feature varies among them, or
    when it lies at `max_depth`. A leaf predicts its most common label. A row whose value has no
    branch at some node gets the most common label of that node.

    Each column is split in the same way as in [`DecisionStump`][mlnotes.DecisionStump], and a
    column of IDs is refused here too. Ties go to the first column, the lowest threshold and the
    label that sorts first.

    Args:
        criterion: How a split is chosen. `"entropy"` takes the highest information gain, `"gini"`
            the lowest Gini index, and `"error"` the lowest training error. `"gain_ratio"` takes
            the highest gain ratio among the features whose gain is at least the average, as
            Quinlan's C4.5 does.
        max_depth: The maximum number of splits between the root and a leaf, or None for no limit.
        categorical: The positions or the names of columns that must get a branch for each value,
            even if their values are numbers. Use this for categories that are coded as numbers.

    Attributes:
        nodes_: The nodes in the order in which they print, starting with the root. A node has the
            fields `depth`, `counts` (its number of training rows in each class) and `split` (None
            for a leaf). A split has the fields `feature` and `gain`. It also has the field
            `threshold` for a numeric feature, or the field `values`, which lists the category of
            each branch.
        classes_: The training labels, in sorted order.

    Examples:
        >>> import mlnotes as ml
        >>> X = [["green", 0.7], ["green", 0.2], ["dark", 0.8], ["dark", 0.6], ["dark", 0.3]]
        >>> tree = ml.DecisionTree().fit(X, ["yes", "no", "no", "no", "no"])
        >>> print(tree.describe(["color", "density"]))
        DecisionTree: 0 of 5 training rows wrong
          if color is 'dark': predict 'no' (3 of 3 right)
          if color is 'green':
            if density <= 0.45: predict 'no' (1 of 1 right)
            if density > 0.45: predict 'yes' (1 of 1 right)
        >>> print(tree.predict([["green", 0.9]]))
        ['yes']
    """

    def __init__(
        self,
        criterion: str = "entropy",
        max_depth: int | None = None,
        categorical: Iterable[int | str] = (),
    ) -> None:
        if criterion not in list(IMPURITIES):
            raise ValueError(f"criterion is {criterion!r}; pass one of {listed(list(IMPURITIES))}.")
        super().__init__(categorical)
        self.criterion = criterion
        self.max_depth = None if max_depth is None else whole_number(max_depth, "max_depth")

    @property
    def depth_(self) -> int:
        """The number of splits between the root and the deepest leaf."""
        self._require_fit()
        return max(node.depth for node in self.nodes_)

    @property
    def n_leaves_(self) -> int:
        """The number of leaves."""
        self._require_fit()
        return sum(node.split is None for node in self.nodes_)

    def _learn(self, columns: list[Array], y: Indices) -> None:
        features = self._features(columns)
        nodes = []
        waiting = [(0, np.arange(len(y)))]  # the depth and the rows of each node still to be made
        while waiting:
            depth, rows = waiting.pop()
            counts = self._count(y[rows])
            is_pure = counts.max() == len(rows)
            split = None if is_pure or depth == self.max_depth else self._choose(features, y, rows)
            nodes.append(Node(depth, counts, split))
            if split:
                waiting += [(depth + 1, part) for part in reversed(split.divide(features, rows))]
        self._store(nodes)

    def _choose(self, features: list[Array], y: Indices, rows: Indices) -> Split | None:
        """The best split of these rows, or None if no feature varies among them."""
        splits = self._splits([x[rows] for x in features], y[rows], IMPURITIES[self.criterion])
        splits = [split for split in splits if split.size > 1]
        if not splits:
            return None
        scores = np.array([split.gain for split in splits])
        if self.criterion == "gain_ratio":
            ratios = [_gain_ratio(split, features, rows) for split in splits]
            scores = np.where(scores >= scores.mean() - ROUNDING, ratios, -np.inf)
        return splits[first_best(scores)]

    def prune(self, X: Any, y: ArrayLike, *, keep_ties: bool = False) -> Self:
        """Make a smaller copy of the tree by reduced-error pruning (Quinlan, 1987).

        The nodes are visited from the bottom up. A node becomes a leaf if that leaf makes no more
        mistakes on the validation rows than the subtree does. The new leaf predicts the most
        common label of the node's training rows.

        Args:
            X: The validation rows, which must not have been used for training.
            y: Their labels.
            keep_ties: Whether to keep a subtree that makes exactly as many mistakes as the leaf,
                as the book's example does. By default the smaller tree wins a tie.

        Examples:
            >>> import mlnotes as ml
            >>> tree = ml.DecisionTree().fit([1, 2, 3, 4, 5, 6], [0, 0, 0, 1, 1, 0])
            >>> pruned = tree.prune([2, 4, 7], [0, 1, 1])
            >>> print(tree.n_leaves_, pruned.n_leaves_)
            3 2
        """
        columns, actual = self._columns(X), labels(y, "y")
        same_rows(X=X, y=y)
        if set(actual.tolist()).isdisjoint(self.classes_.tolist()):
            raise ValueError(f"y has none of the training labels; use {listed(self.classes_)}.")
        keep_ties = true_or_false(keep_ties, "keep_ties")

        wrong = self._predict(columns) != actual
        new_leaves = set()
        for i, rows in reversed(list(enumerate(rows_reaching(self.nodes_, columns)))):
            wrong_as_leaf = actual[rows] != self._winner(self.nodes_[i].counts)
            mistakes_saved = wrong[rows].sum() - wrong_as_leaf.sum()
            if mistakes_saved > 0 or (mistakes_saved == 0 and not keep_ties):
                wrong[rows] = wrong_as_leaf
                new_leaves.add(i)

        pruned = copy.copy(self)
        pruned._store(cut_back(self.nodes_, new_leaves))
        return pruned


def _gain_ratio(split: Split, features: list[Array], rows: Indices) -> float:
    """The information gain, divided by the entropy of the sizes of the branches."""
    fractions = [len(part) / len(rows) for part in split.divide(features, rows)]
    return float(split.gain / entropy_impurity(fractions))
