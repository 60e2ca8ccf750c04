"""Fit copies of any library's learner on rows of any library's table, and ask them for output.

The caller's learner and table are left as they were.
"""

from __future__ import annotations

import copy
import inspect
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Array, Indices, as_array, row_count, same_rows, vector

SCORE_METHODS = ("predict_proba", "decision_function")  # The first one is preferred.


class Predictor(Protocol):
    """Anything fitted: one of our learners, a hypothesis, or a scikit-learn estimator."""

    def predict(self, X: Any, /) -> Any: ...


class Learner(Predictor, Protocol):
    """Anything with `fit(X, y)` and `predict(X)`."""

    def fit(self, X: Any, y: Any, /) -> Any: ...


def fitted_copy(learner: Learner, X: Any, y: Array, groups: Array | None = None) -> Any:
    """A copy of the learner, fitted to these rows alone. It gets the groups if it asks for them.

    scikit-learn's own clone forgets earlier training, which a deep copy could carry over.
    """
    if isinstance(learner, type) or not hasattr(learner, "fit"):
        raise ValueError(f"learner is {learner!r}; pass an object with fit, like DecisionStump().")
    clone = getattr(learner, "__sklearn_clone__", None)
    model: Any = clone() if clone else copy.deepcopy(learner)
    if groups is not None and "groups" in inspect.signature(model.fit).parameters:
        model.fit(X, y, groups=groups)
    else:
        model.fit(X, y)
    return model


def has_hyperparameter(learner: Any, value: str) -> bool:
    """Whether this is the value of any hyperparameter of an estimator, or of a step inside it."""
    values = learner.get_params().values() if hasattr(learner, "get_params") else []
    return any(isinstance(found, str) and found == value for found in values)


def examples(X: Any, y: ArrayLike) -> tuple[Any, Array]:
    """X in a form that `rows_of` takes, and the checked y. The learner checks what X holds."""
    labels = vector(y, "y")
    m = row_count(X, "X")
    if hasattr(X, "tocsr"):  # A sparse matrix has no len.
        same_rows(X=range(m), y=y)
        return X.tocsr(), labels
    same_rows(X=X, y=y)
    return X if hasattr(X, "shape") else as_array(X), labels


def rows_of(X: Any, rows: Indices) -> Any:
    """Rows by position. A pandas frame or a pyarrow table keeps its type and its column names."""
    if isinstance(X, np.ndarray):
        # take is the faster of the two, but it would first copy the whole of a slice of columns.
        return X.take(rows, axis=0) if X.flags.c_contiguous else X[rows]
    return X.take(rows) if hasattr(X, "iloc") or hasattr(X, "num_rows") else X[rows]


def predictions(model: Predictor, X: Any) -> Array:
    """The model's checked prediction for each row of X."""
    predicted = vector(model.predict(X), "predict(X)")
    same_rows(**{"X": range(row_count(X, "X")), "predict(X)": predicted})
    return predicted


def class_scores(methods: Sequence[str], wanted: Array, model: Any, X: Any) -> Array:
    """The model's scores, as a vector if one class is wanted, and otherwise as a table.

    They come from the first of `methods` that the model has. A class that the model never saw in
    training gets the lowest possible score.
    """
    method = next((name for name in methods if hasattr(model, name)), None)
    if method is None or not hasattr(model, "classes_"):
        raise ValueError(
            f"learner gives no scores: {type(model).__name__} needs classes_ and "
            f"{' or '.join(methods)}. Use a learner that has them, or a metric of predicted labels."
        )
    scores = np.asarray(getattr(model, method)(X))
    chosen_model = getattr(model, "best_estimator_", model)  # A tuned learner keeps it here.
    if scores.ndim == 1:  # With two classes, the one decision value is that of the second class.
        scores = np.column_stack([-scores, scores])
    elif method == "decision_function" and has_hyperparameter(chosen_model, "ovo"):
        raise ValueError(
            "learner gives a decision value for each pair of classes, and not for each class; "
            "set decision_function_shape='ovr', or use a learner that has predict_proba."
        )
    columns = dict(zip(np.asarray(model.classes_).tolist(), scores.T, strict=True))
    lowest = np.full(len(scores), 0.0 if method == "predict_proba" else -np.inf)
    chosen = [columns.get(label, lowest) for label in wanted.tolist()]
    return chosen[0] if len(chosen) == 1 else np.column_stack(chosen)
