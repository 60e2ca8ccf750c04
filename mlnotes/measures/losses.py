"""Losses for single examples, and the measures that average them."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import (
    Array,
    Floats,
    Indices,
    Mask,
    numbers,
    quantities,
    require_finite,
    same_rows,
)
from mlnotes._support.labels import is_constant, matching_labels

BLOCK_ROWS = 2**16  # This many residuals fit in a processor's cache.


def _paired(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[Array, Array]:
    actual, predicted = quantities(y_true, "y_true"), quantities(y_pred, "y_pred")
    same_rows(y_true=y_true, y_pred=y_pred)
    return actual, predicted


def _mean_loss(actual: Array, predicted: Array, sum_of: Callable[[Floats], float]) -> float:
    """The mean of a loss, given a function that adds up that loss over some residuals.

    We take one block of rows at a time, so that a large data set is read from memory only once.
    """
    total = 0.0
    with np.errstate(invalid="ignore"):
        for start in range(0, len(actual), BLOCK_ROWS):
            block = slice(start, start + BLOCK_ROWS)
            residuals = np.subtract(actual[block], predicted[block], dtype=np.float64)
            total += sum_of(residuals)

    # A missing or infinite value always shows in the total, so we search for one only then.
    if not math.isfinite(total):
        require_finite(actual, "y_true")
        require_finite(predicted, "y_pred")
    return total / len(actual)


def _sum_of_squares(residuals: Floats) -> float:
    return float(residuals @ residuals)


def _sum_of_absolute_values(residuals: Floats) -> float:
    return float(np.abs(residuals, out=residuals).sum())


def _mistakes(y_true: ArrayLike, y_pred: ArrayLike) -> Mask:
    actual, predicted = matching_labels(y_true=y_true, y_pred=y_pred)
    wrong: Mask = actual != predicted
    return wrong


def squared_loss(y_true: ArrayLike, y_pred: ArrayLike) -> Floats:
    """The squared difference between the label and the prediction, for each example.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.squared_loss([1, 2, 4], [1, 3, 1]))
        [0. 1. 9.]
    """
    actual, predicted = numbers(y_true, "y_true"), numbers(y_pred, "y_pred")
    same_rows(y_true=y_true, y_pred=y_pred)
    return (actual - predicted) ** 2


def zero_one_loss(y_true: ArrayLike, y_pred: ArrayLike) -> Indices:
    """For each example, 1 if the predicted label is wrong and 0 if it is right.

    In scikit-learn, the function with this name returns the mean of these values. In `mlnotes`,
    that mean is called `error_rate`.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.zero_one_loss(["ill", "well", "ill"], ["ill", "ill", "ill"]))
        [0 1 0]
    """
    return _mistakes(y_true, y_pred).astype(np.intp)


def mean_squared_error(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean of the squared loss: the usual measure for regression.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.mean_squared_error([1, 2, 4, 5], [1, 3, 1, 5]))
        2.5
    """
    actual, predicted = _paired(y_true, y_pred)
    return _mean_loss(actual, predicted, _sum_of_squares)


def root_mean_squared_error(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The square root of the mean squared error. This root has the same unit as the labels.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.root_mean_squared_error([10, 20], [11, 27]))
        5.0
    """
    return math.sqrt(mean_squared_error(y_true, y_pred))


def mean_absolute_error(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean of the absolute values of the residuals, often shortened to MAE.

    The MAE is less sensitive to one very large error than the mean squared error is.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.mean_absolute_error([1, 2, 4, 5], [1, 3, 1, 5]))
        1.0
    """
    actual, predicted = _paired(y_true, y_pred)
    return _mean_loss(actual, predicted, _sum_of_absolute_values)


def r_squared(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """R², the fraction of the baseline's squared error that the model removes.

    The baseline always predicts the mean of `y_true`. R² is also called the coefficient of
    determination. It is 1 for perfect predictions, 0 for the baseline, and negative for predictions
    that are worse than the baseline. If `y_true` is constant, the result is NaN, with a warning.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.r_squared([1, 2, 4, 5], [2, 2, 4, 4]))
        0.8
    """
    actual, predicted = _paired(y_true, y_pred)
    mse = _mean_loss(actual, predicted, _sum_of_squares)
    if is_constant(actual):
        warnings.warn("R² is undefined (NaN): every value of y_true is the same.", stacklevel=2)
        return math.nan

    # The baseline predicts the same number, the mean, for every row.
    mean = actual.sum(dtype=np.float64) / len(actual)
    baseline = np.broadcast_to(mean, len(actual))
    baseline_mse = _mean_loss(actual, baseline, _sum_of_squares)
    return 1 - mse / baseline_mse


def error_rate(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The fraction of examples whose predicted label is wrong.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.error_rate([0, 0, 1, 0, 1], [0, 1, 1, 0, 1]))
        0.2
    """
    wrong = _mistakes(y_true, y_pred)
    return int(np.count_nonzero(wrong)) / len(wrong)


def accuracy(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The fraction of examples whose predicted label is right.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.accuracy([0, 0, 1, 0, 1], [0, 1, 1, 0, 1]))
        0.8
    """
    wrong = _mistakes(y_true, y_pred)
    return (len(wrong) - int(np.count_nonzero(wrong))) / len(wrong)
