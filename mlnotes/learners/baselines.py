"""Two classifiers that only count and remember: majority vote and the memorizer."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlnotes._support.inputs import Array, Indices
from mlnotes._support.labels import cross_table
from mlnotes.learners.base import VotingClassifier


class MajorityVote(VotingClassifier):
    """Ignore the features, and always predict the most common training label.

    A tie goes to the label that sorts first. The predicted probability of a class is the fraction
    of the training rows in that class. Majority vote is the baseline that any learner has to beat.

    Examples:
        >>> import mlnotes as ml
        >>> model = ml.MajorityVote().fit([[1], [2], [3]], ["well", "ill", "well"])
        >>> print(model)
        MajorityVote: always predict 'well' (2 of 3 training rows)
        >>> print(model.predict([[2], [9]]))
        ['well' 'well']
    """

    def _learn(self, columns: list[Array], y: Indices) -> None:
        self._votes = np.array([np.bincount(y)])  # all the rows form one group

    def _groups(self, columns: list[Array]) -> Indices:
        return np.zeros(len(columns[0]), dtype=np.intp)

    def _describe(self, names: list[str]) -> str:
        votes = self._votes[0]
        count = f"{votes.max()} of {votes.sum()} training rows"
        return f"always predict {self._winner(votes)!r} ({count})"


class Memorizer(VotingClassifier):
    """Repeat the label of a row seen in training, and predict the majority for any other row.

    A row that was seen with several labels gets the most common of those labels. A tie goes to the
    label that sorts first. The lesson's formula applies only to a row that was seen in training.

    Examples:
        >>> import mlnotes as ml
        >>> model = ml.Memorizer().fit([[1], [2], [3]], ["well", "ill", "well"])
        >>> print(model)
        Memorizer: remembers 3 distinct rows, and predicts 'well' for any other
        >>> print(model.predict([[2], [2.01]]))
        ['ill' 'well']
    """

    def _learn(self, columns: list[Array], y: Indices) -> None:
        # Identical rows form a group. In one extra group, for unseen rows, every row votes.
        distinct = dict.fromkeys(_rows(columns))
        self._memory = {row: group for group, row in enumerate(distinct)}
        shape = len(distinct), len(self.classes_)
        self._votes = np.vstack([cross_table(self._groups(columns), y, shape, "y"), np.bincount(y)])

    def _groups(self, columns: list[Array]) -> Indices:
        unseen = len(self._memory)
        return np.array([self._memory.get(row, unseen) for row in _rows(columns)])

    def _describe(self, names: list[str]) -> str:
        label = self._winner(self._votes[-1])
        return f"remembers {len(self._memory)} distinct rows, and predicts {label!r} for any other"


def _rows(columns: list[Array]) -> list[tuple[Any, ...]]:
    return list(zip(*(column.tolist() for column in columns), strict=True))
