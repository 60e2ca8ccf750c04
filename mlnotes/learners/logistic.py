"""Logistic regression, fitted by Newton's method."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlnotes._support.inputs import Array, Floats, Indices, non_negative
from mlnotes._support.tables import numeric_columns
from mlnotes.learners.linear import LinearClassifier, weighted_sum
from mlnotes.learners.whitening import Whitened

MOST_STEPS = 200


class LogisticRegression(LinearClassifier):
    r"""A linear model of the log-odds of a class, fitted by maximum likelihood.

    The probability of `classes_[1]` is $1 / (1 + e^{-z})$, where $z = w \cdot x + b$. The weights
    minimize the summed log loss plus $\lambda \sum_j w_j^2$, where $\lambda$ is the penalty. In
    scikit-learn's logistic regression, the argument `C` is $1 / (2 \lambda)$.

    With 3 to 100 classes, the learner fits one model for each class against the rest. Each model
    gives a probability, and these probabilities are then scaled so that they add up to 1. Collinear
    columns are treated as in [`LinearRegression`][mlnotes.LinearRegression].

    Suppose that a hyperplane classifies at least one row correctly, and that every other row is
    either correct or exactly on the hyperplane. Doubling its weights and its intercept then always
    lowers the loss, so the loss has no minimum. The learner refuses such data, unless there is a
    penalty.

    Args:
        penalty: The strength of the penalty on the weights. The intercept is not penalized.

    Attributes:
        coef_: The weight of each column. With three or more classes, it has a row for each class.
        intercept_: The log-odds when every feature is 0. With three or more classes, there is one
            for each class.
        classes_: The training labels, in sorted order.

    Examples:
        >>> import mlnotes as ml
        >>> hours = [1, 2, 3, 4, 5, 6]
        >>> results = ["fail", "fail", "pass", "fail", "pass", "pass"]
        >>> model = ml.LogisticRegression().fit(hours, results)
        >>> print(model.describe(["hours"]))
        LogisticRegression: log-odds of 'pass' = -4.249 + 1.214 hours
        >>> print(model.predict_proba([5]).round(2))
        [[0.14 0.86]]
    """

    _most_classes = 100

    def __init__(self, penalty: float = 0) -> None:
        self.penalty = non_negative(penalty, "penalty")

    def predict_proba(self, X: Any) -> Floats:
        """For each row of `X`, the probability of each class of `classes_`."""
        z = self.decision_function(X)
        if z.ndim == 1:
            z = np.column_stack([-z, z])
        # Apply the sigmoid to each column, and divide each row by its sum. We do this with
        # logarithms, because all the probabilities of a distant example may be tiny.
        log_p = -_log_loss(z)
        return np.asarray(np.exp(log_p - np.logaddexp.reduce(log_p, axis=1, keepdims=True)))

    def _learn(self, columns: list[Array], y: Indices) -> None:
        data = Whitened(numeric_columns(columns, self._schema), self.penalty)
        if len(self.classes_) == 2:
            self.coef_, self.intercept_ = self._against_the_rest(data, y, 1)
        else:
            models = [self._against_the_rest(data, y, c) for c in range(len(self.classes_))]
            self.coef_ = np.array([coef for coef, _ in models])
            self.intercept_ = np.array([intercept for _, intercept in models])

    def _against_the_rest(self, data: Whitened, y: Indices, c: int) -> tuple[Floats, float]:
        """The weights and the intercept of the model in which class `c` is the positive class."""
        signs = np.where(y == c, 1.0, -1.0)
        w = _newton(data.Z, signs, data.P)
        if w is None:
            advice = "a larger penalty" if self.penalty else "a penalty, such as penalty=1"
            raise ValueError(
                f"X separates class {self.classes_.item(c)!r} from the other rows, completely or "
                f"in part, so the weights keep growing and do not converge; pass {advice}."
            )
        return data.original(w)

    def _describe(self, names: list[str]) -> str:
        labels = self.classes_.tolist()[1:] if self.coef_.ndim == 1 else self.classes_.tolist()
        models = zip(labels, np.atleast_1d(self.intercept_), np.atleast_2d(self.coef_), strict=True)
        lines = [f"log-odds of {label!r} = {weighted_sum(b, w, names)}" for label, b, w in models]
        return lines[0] if len(lines) == 1 else "\n  ".join(["each class against the rest", *lines])


def _newton(Z: Floats, signs: Floats, P: Floats) -> Floats | None:
    """The weights that minimize the penalized log loss, or None if they keep growing.

    `signs` is +1 for a positive row and -1 for a negative row. A row's margin is its sign times
    its decision value, so the margin is positive when the row is on the correct side.
    """
    w = np.zeros(Z.shape[1])
    margins = np.zeros(len(Z))
    losses = _log_loss(margins)
    for _ in range(MOST_STEPS):
        p_right, p_wrong = np.exp(-losses), -np.expm1(-losses)
        gradient = -Z.T @ (signs * p_wrong) + 2 * P @ w
        weighted = Z * np.sqrt(p_right * p_wrong)[:, None]
        hessian = weighted.T @ weighted + 2 * P
        try:
            step = -np.linalg.solve(hessian, gradient)
        except np.linalg.LinAlgError:
            return None

        change = signs * (Z @ step)
        if np.all(np.abs(change) < 1e-6 * (1 + np.abs(margins))):
            return np.asarray(w + step)
        if not P.any() and change.min() > -1e-10 * change.max():
            return None  # this direction helps some rows and harms none, however far we go

        # A full step can overshoot, so halve it until the objective does not rise.
        limit = (losses.sum() + w @ P @ w) * (1 + 1e-12)
        while (losses := _log_loss(margins + change)).sum() + (w + step) @ P @ (w + step) > limit:
            step, change = step / 2, change / 2
        w, margins = w + step, margins + change
    return None


def _log_loss(margins: Floats) -> Floats:
    """log(1 + exp(-margin)), written so that it cannot overflow."""
    return np.asarray(np.maximum(-margins, 0) + np.log1p(np.exp(-np.abs(margins))))
