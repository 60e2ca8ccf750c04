"""The decision stump: one question about one feature."""

from __future__ import annotations

import numpy as np

from mlnotes._support.inputs import Array, Indices, Label
from mlnotes.learners.nodes import Node, TreeClassifier
from mlnotes.learners.splitting import error_impurity, first_best


class DecisionStump(TreeClassifier):
    """Predict from one feature, chosen so that the training error is as low as possible.

    A column of text or booleans gets a branch for each value. The same is true of a pandas
    `Categorical`, which is a column that is declared to hold categories. A column of numbers is
    split at a threshold, midway between two neighbouring values. Each branch predicts its most
    common label. A category that was never seen in training has no branch, so it gets the most
    common label of all the rows. Ties go to the first column, the lowest threshold and the label
    that sorts first.

    A column of IDs is refused. Its training error would be near 0, so the stump would choose it,
    but it is useless for new rows. A column counts as an ID if it has more than 10 rows, more than
    8 categories, and on average fewer than 2.5 rows for each category.

    Numbers that are stored as text, such as `"3.5"`, would each become a separate category. So a
    text column is also refused if it has more than 8 different values of this kind, or if it has
    only such values and some have a decimal point. The limit on the number of classes is 1,000.

    In the lesson's formula, n(j, v, c) counts the training rows of class c whose feature j has the
    value v.

    Args:
        categorical: The positions or the names of columns that must get a branch for each value,
            even if their values are numbers. Use this for categories that are coded as numbers.

    Attributes:
        best_feature_index: The position of the chosen column, counting from 0.
        split_rules: The label predicted by each branch. The keys are the column's values or, for
            a threshold, two strings such as `"<= 0.5"` and `"> 0.5"`.
        threshold: Where a numeric column is split, or None if there is a branch for each value.
        classes_: The training labels, in sorted order.

    Examples:
        >>> import mlnotes as ml
        >>> X = [["green", 0.7], ["dark", 0.6], ["green", 0.2], ["dark", 0.4]]
        >>> stump = ml.DecisionStump().fit(X, ["yes", "yes", "no", "no"])
        >>> print(stump)
        DecisionStump: 0 of 4 training rows wrong
          if column 1 <= 0.5: predict 'no' (2 of 2 right)
          if column 1 > 0.5: predict 'yes' (2 of 2 right)
        >>> print(stump.best_feature_index, stump.split_rules)
        1 {'<= 0.5': 'no', '> 0.5': 'yes'}
        >>> print(stump.predict([["light", 0.9]]))
        ['yes']
    """

    best_feature_index: int
    split_rules: dict[Label, Label]
    threshold: float | None

    def _learn(self, columns: list[Array], y: Indices) -> None:
        # Try every feature, and keep the split that lowers the training error the most.
        features = self._features(columns)
        splits = self._splits(features, y, error_impurity)
        best = splits[first_best([split.gain for split in splits])]

        # Each branch predicts the most common label among the training rows that take it.
        votes = [self._count(y[rows]) for rows in best.divide(features, np.arange(len(y)))]
        predictions = [self._winner(counts) for counts in votes]
        conditions = best.values or (best.test(0), best.test(1))
        self.split_rules = dict(zip(conditions, predictions, strict=True))
        self.best_feature_index = best.feature
        self.threshold = best.threshold

        # A stump is stored as a tree with one split, and it predicts as any tree does.
        root = Node(depth=0, counts=self._count(y), split=best)
        leaves = [Node(depth=1, counts=counts) for counts in votes]
        self._store([root, *leaves])
