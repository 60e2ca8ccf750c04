"""The perceptron: a linear classifier that learns from its mistakes."""

from __future__ import annotations

import numpy as np

from mlnotes._support.inputs import Array, Indices, whole_number
from mlnotes._support.tables import matrix
from mlnotes.learners.linear import LinearClassifier, weighted_sum


class Perceptron(LinearClassifier):
    r"""Rosenblatt's perceptron, for two classes.

    The label that sorts first counts as $y = -1$, and the other label as $y = +1$. The weights $w$
    and the intercept $b$ start at 0, and the rows are visited in their given order. A row is a
    mistake if $y (w \cdot x + b) \le 0$. After a mistake, $y x$ is added to $w$ and $y$ to $b$.

    Training stops after an epoch with no mistake. If no line separates the classes, that never
    happens, and the result is the weights at the end of the last epoch.

    Args:
        epochs: The maximum number of passes through the training rows, from 1 to 100,000.

    Attributes:
        coef_: The weight of each column.
        intercept_: The decision value when every feature is 0.
        mistakes_: For each epoch, a list of the rows that caused an update. A row is given by its
            position in `X`.
        converged_: Whether the final weights put every training row on its correct side.
        classes_: The two training labels, in sorted order.

    Examples:
        >>> import mlnotes as ml
        >>> X = [[2, 1], [0, 2], [3, 0], [1, 3]]
        >>> model = ml.Perceptron().fit(X, ["yes", "no", "yes", "no"])
        >>> print(model.describe(["sugar", "acid"]))
        Perceptron: predict 'yes' if 2 sugar - 1 acid > 0
          converged after 2 update(s)
        >>> print(model.predict([[4, 1]]))
        ['yes']
    """

    intercept_: float

    def __init__(self, epochs: int = 100) -> None:
        self.epochs = whole_number(epochs, "epochs", 1, 100_000)

    def _learn(self, columns: list[Array], y: Indices) -> None:
        X = matrix(columns, self._schema)
        if len(self.classes_) > 2:
            raise ValueError(
                f"y has {len(self.classes_):,} classes, but a perceptron separates two; "
                "choose one class against the rest, or use LogisticRegression."
            )
        if np.abs(X).max() > 1e140:
            raise ValueError("X has values so large that their products overflow; rescale them.")
        X = np.column_stack([np.ones(len(X)), X])  # the weight of this column is the intercept
        signs = np.where(y == 1, 1.0, -1.0)

        w = np.zeros(X.shape[1])
        self.mistakes_: list[Indices] = []
        for _ in range(self.epochs):
            mistakes = []
            for i, (x, sign) in enumerate(zip(X, signs, strict=True)):
                if sign * (w @ x) <= 0:
                    w += sign * x
                    mistakes.append(i)
            self.mistakes_.append(np.array(mistakes, dtype=np.intp))
            if not mistakes:
                break

        self.intercept_, self.coef_ = float(w[0]), w[1:]
        self.converged_ = bool(np.all(signs * (X @ w) > 0))

    def _describe(self, names: list[str]) -> str:
        value = weighted_sum(self.intercept_, self.coef_, names)
        outcome = "converged" if self.converged_ else "has not converged"
        updates = sum(map(len, self.mistakes_))
        boundary = f"predict {self.classes_.item(1)!r} if {value} > 0"
        return f"{boundary}\n  {outcome} after {updates:,} update(s)"
