"""The confusion matrix, and the measures that are computed from its counts."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Array, Indices, Label, between, is_text, listed
from mlnotes._support.labels import (
    cross_table,
    encode,
    matching_labels,
    positives,
    require_two_classes,
)
from mlnotes._support.results import Result, Table, aligned


class ConfusionMatrix(Result):
    """How often each true class was predicted as each class. It prints as a table.

    Attributes:
        labels: The classes, in sorted order.
        counts: The table of counts. The entry `counts[i, j]` is the number of examples whose true
            class is `labels[i]` and whose predicted class is `labels[j]`.
    """

    labels: Array
    counts: Indices

    def __str__(self) -> str:
        rows = [["true \\ predicted", *self.labels]]
        rows += [[label, *row] for label, row in zip(self.labels, self.counts, strict=True)]
        return aligned(rows)

    def _table(self) -> Table:
        names = [f"predicted {label}" for label in self.labels]
        columns = list(zip(names, self.counts.T, strict=True))
        return Table(columns, [f"true {label}" for label in self.labels])


def confusion_matrix(y_true: ArrayLike, y_pred: ArrayLike) -> ConfusionMatrix:
    """Count every pair of true and predicted class. Each row is a true class.

    Classes are in sorted order, so labels 0 and 1 give `[[TN, FP], [FN, TP]]`. A matrix of more
    than ten million cells (more than 3,162 classes) is refused.

    Examples:
        >>> import mlnotes as ml
        >>> matrix = ml.confusion_matrix(["ill", "ill", "well"], ["ill", "well", "well"])
        >>> print(matrix.counts.tolist())
        [[1, 1], [0, 1]]
        >>> print(matrix.labels)
        ['ill' 'well']
    """
    classes, actual, predicted = _encode_both(y_true, y_pred)
    counts = cross_table(actual, predicted, (len(classes), len(classes)), "y_true and y_pred")
    return ConfusionMatrix(classes, counts)


def _encode_both(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[Array, Indices, Indices]:
    """The classes that occur in either argument, and each label's position among them."""
    classes, codes = encode(np.concatenate(matching_labels(y_true=y_true, y_pred=y_pred)))
    actual, predicted = codes.reshape(2, -1)
    return classes, actual, predicted


class Counts(NamedTuple):
    """True positives, false positives and false negatives, for each class that is measured."""

    classes: Array
    tp: Array
    fp: Array
    fn: Array


def class_counts(
    y_true: ArrayLike, y_pred: ArrayLike, positive: Label | None, average: str | None
) -> Counts:
    """The counts for the positive class, for every class ("macro"), or their sums ("micro")."""
    if average is None:
        columns = matching_labels(y_true=y_true, y_pred=y_pred)
        actual, predicted = positives(positive, *columns, otherwise=", or pass average=")
        cells = actual & predicted, ~actual & predicted, actual & ~predicted
        tp, fp, fn = np.array([[np.count_nonzero(cell)] for cell in cells])
        return Counts(np.array([1 if positive is None else positive]), tp, fp, fn)
    if average not in ("micro", "macro"):
        raise ValueError(
            f"average is {average!r}; pass 'micro', 'macro' or, to f_score only, 'macro_pr'."
        )
    if positive is not None:
        raise ValueError("positive= picks one class but average= uses all; pass only one of them.")
    classes, true_codes, predicted_codes = _encode_both(y_true, y_pred)
    tp = np.bincount(true_codes[true_codes == predicted_codes], minlength=len(classes))
    fp = np.bincount(predicted_codes, minlength=len(classes)) - tp
    fn = np.bincount(true_codes, minlength=len(classes)) - tp
    counts = Counts(classes, tp, fp, fn)
    return _summed(counts) if average == "micro" else counts


def _summed(counts: Counts) -> Counts:
    tp, fp, fn = np.sum([counts.tp, counts.fp, counts.fn], axis=1, keepdims=True)
    return Counts(np.array(["positive"]), tp, fp, fn)


UNDEFINED_BECAUSE = {
    "Precision": "no row is predicted as",
    "Recall": "no row is truly",
    "Specificity": "every row is truly",
    "The F-score": "no row is truly, or is predicted as,",
}


def _averaged(top: Array, bottom: Array, classes: Array, measure: str) -> float:
    """The mean of `top / bottom` over the classes. It is NaN, with a warning, if one is 0 / 0."""
    if bottom.all():
        return float((top / bottom).sum()) / len(classes)
    cause = f"{UNDEFINED_BECAUSE[measure]} {listed(classes[bottom == 0])}"
    warnings.warn(f"{measure} is undefined (NaN): {cause}.", stacklevel=3)
    return math.nan


def _harmonic_mean(p: float, r: float, beta: float) -> float:
    """The F-score of a precision and a recall. If either is 0, then so is the F-score."""
    return 0.0 if p == 0 or r == 0 else (1 + beta**2) * p * r / (beta**2 * p + r)


def precision(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    positive: Label | None = None,
    average: Literal["micro", "macro"] | None = None,
) -> float:
    """Among the examples that are predicted to be positive, the fraction that are truly positive.

    If nothing is predicted positive the result is NaN, with a warning. A macro average is also NaN
    if some class is never predicted.

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        positive: The positive class; every other class is negative. It may be left out for
            booleans, for 0 and 1, and for -1 and 1.
        average: If this is given, the function treats each class in turn as the positive class.
            `"macro"` gives the mean of the classes' results. `"micro"` adds up the true positives
            and the false positives of all the classes, and computes one result from these totals.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.precision([1, 1, 1, 1, 0], [1, 0, 0, 0, 1]))
        0.5
        >>> print(ml.precision(["ill", "ill", "well"], ["ill", "well", "well"], positive="ill"))
        1.0
    """
    classes, tp, fp, _ = class_counts(y_true, y_pred, positive, average)
    return _averaged(tp, tp + fp, classes, "Precision")


def recall(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    positive: Label | None = None,
    average: Literal["micro", "macro"] | None = None,
) -> float:
    """The fraction of the truly positive examples that are predicted to be positive.

    If no example is positive the result is NaN, with a warning. `positive` and `average` work as
    in `precision`.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.recall([1, 1, 1, 1, 0], [1, 0, 0, 0, 1]))
        0.25
        >>> print(ml.recall([1, 1, 1, 1, 0], [1, 0, 0, 0, 1], average="macro"))
        0.125
    """
    classes, tp, _, fn = class_counts(y_true, y_pred, positive, average)
    return _averaged(tp, tp + fn, classes, "Recall")


def specificity(y_true: ArrayLike, y_pred: ArrayLike, *, positive: Label | None = None) -> float:
    """The fraction of the truly negative examples that are predicted to be negative.

    It equals TN / (TN + FP), and it is also called the true negative rate. If no example is
    negative, the result is NaN, with a warning. `positive` works as in `precision`.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.specificity([0, 0, 0, 0, 1], [0, 0, 0, 1, 1]))
        0.75
    """
    actual, predicted = positives(positive, *matching_labels(y_true=y_true, y_pred=y_pred))
    tn = np.array([np.count_nonzero(~actual & ~predicted)])
    fp = np.array([np.count_nonzero(~actual & predicted)])
    return _averaged(tn, tn + fp, np.array([1 if positive is None else positive]), "Specificity")


def balanced_accuracy(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean of the recalls of the classes, so that a rare class counts as much as a common one.

    With two classes, it is the mean of recall and specificity. The mean is taken over the classes
    that occur in `y_true`, and there must be at least two of them.

    Examples:
        >>> import mlnotes as ml
        >>> y_true = [0, 0, 0, 0, 1]
        >>> y_pred = [0, 0, 0, 0, 0]
        >>> print(ml.accuracy(y_true, y_pred), ml.balanced_accuracy(y_true, y_pred))
        0.8 0.5
    """
    classes, tp, _, fn = class_counts(y_true, y_pred, None, "macro")
    occurs = tp + fn > 0
    require_two_classes(classes[occurs])
    return float(np.mean(tp[occurs] / (tp + fn)[occurs]))


def f_score(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    beta: float = 1,
    positive: Label | None = None,
    average: Literal["micro", "macro", "macro_pr"] | None = None,
) -> float:
    """The weighted harmonic mean of precision and recall; F1 by default.

    If no label is positive and no prediction is positive, the result is NaN, with a warning. In
    every other case with no true positives, the result is 0.

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        beta: A value above 1 gives more weight to recall, and a value below 1 gives more weight to
            precision.
        positive: The positive class, as in `precision`.
        average: `"macro"` is the mean of each class's F-score, as in scikit-learn. `"macro_pr"` is
            the F-score of macro precision and macro recall, as in the book. `"micro"` adds up the
            counts of all the classes, and computes one F-score from the totals.

    Examples:
        >>> import mlnotes as ml
        >>> print(round(ml.f_score([1, 1, 1, 1, 0], [1, 0, 0, 0, 1]), 4))
        0.3333
        >>> y_true, y_pred = [0, 0, 0, 0, 1, 2], [0, 1, 1, 2, 1, 2]
        >>> print(round(ml.f_score(y_true, y_pred, average="macro"), 4))
        0.5222
        >>> print(round(ml.f_score(y_true, y_pred, average="macro_pr"), 4))
        0.6735
    """
    beta = between(beta, "beta", 0, math.inf)
    if average == "macro_pr":
        classes, tp, fp, fn = class_counts(y_true, y_pred, positive, "macro")
        p = _averaged(tp, tp + fp, classes, "Precision")
        r = _averaged(tp, tp + fn, classes, "Recall")
        return _harmonic_mean(p, r, beta)
    classes, tp, fp, fn = class_counts(y_true, y_pred, positive, average)
    weighted_tp = (1 + beta**2) * tp
    return _averaged(weighted_tp, weighted_tp + beta**2 * fn + fp, classes, "The F-score")


class MatrixAverages(Result):
    """Precision, recall and F-score over several confusion matrices.

    Attributes:
        macro_precision: The mean of each matrix's precision.
        macro_recall: The mean of each matrix's recall.
        macro_f: The F-score of those two means.
        micro_precision: The precision of the summed counts.
        micro_recall: The recall of the summed counts.
        micro_f: The F-score of the summed counts.
    """

    macro_precision: float
    macro_recall: float
    macro_f: float
    micro_precision: float
    micro_recall: float
    micro_f: float


def average_matrices(
    matrices: Iterable[ConfusionMatrix], *, beta: float = 1, positive: Label | None = None
) -> MatrixAverages:
    """The book's macro and micro averages over the confusion matrices of several runs.

    Args:
        matrices: Results of `confusion_matrix`.
        beta: The weight of recall, as in `f_score`.
        positive: The positive class, as in `precision`.

    Examples:
        >>> import mlnotes as ml
        >>> first = ml.confusion_matrix([1, 1, 0, 0], [1, 0, 0, 0])
        >>> second = ml.confusion_matrix([1, 1, 0, 0], [1, 1, 1, 1])
        >>> both = ml.average_matrices([first, second])
        >>> print(both.macro_precision, both.micro_precision)
        0.75 0.6
    """
    beta = between(beta, "beta", 0, math.inf)
    runs = list(matrices) if isinstance(matrices, Iterable) else []
    if not runs or not all(isinstance(run, ConfusionMatrix) for run in runs):
        raise ValueError("matrices must be a non-empty list of results of confusion_matrix.")
    if len({is_text(run.labels) for run in runs}) > 1:
        raise ValueError("matrices have text labels in some and numbers in others; convert them.")
    masks = positives(positive, *(run.labels for run in runs))
    tables = [(run.counts, mask) for run, mask in zip(runs, masks, strict=True)]
    tp = np.array([table[mask, mask].sum() for table, mask in tables])
    fp = np.array([table[:, mask].sum() for table, mask in tables]) - tp
    fn = np.array([table[mask, :].sum() for table, mask in tables]) - tp
    each_run = Counts(
        np.array([f"positive in matrices[{i}]" for i in range(len(runs))]), tp, fp, fn
    )

    averages = []
    for names, tp, fp, fn in (each_run, _summed(each_run)):  # First macro, and then micro.
        p = _averaged(tp, tp + fp, names, "Precision")
        r = _averaged(tp, tp + fn, names, "Recall")
        averages += [p, r, _harmonic_mean(p, r, beta)]
    return MatrixAverages(*averages)
