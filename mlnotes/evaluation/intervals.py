"""Confidence intervals: how far a number measured on a test set may be from its true value."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Array, Floats, Label, Mask, Seed, between, error_count
from mlnotes._support.labels import scored_rows
from mlnotes._support.results import Result
from mlnotes._support.tails import binomial_tail, first_true, normal_critical
from mlnotes.evaluation.resampling import bootstrap_ends


class Interval(Result):
    """A confidence interval. To get its two ends, you can write `low, high = interval`.

    Attributes:
        low: The lower end.
        high: The upper end.
    """

    low: float
    high: float

    def __iter__(self) -> Iterator[float]:
        return iter((self.low, self.high))


def error_interval(errors: int, m: int, confidence: float = 0.95) -> Interval:
    """A confidence interval for the true error rate, from the number of errors on a test set.

    This is the interval of Clopper and Pearson (1934). It is called exact, because it uses the
    binomial distribution itself and not an approximation. It contains the true error rate at least
    as often as `confidence` promises, even if the test set is tiny or has no errors.

    `errors` is the number of mistakes, and `m` is the number of test examples, up to a billion. In
    the lesson's formula, k is `errors`, α is `1 - confidence`, and a and b are the two ends of the
    interval.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.error_interval(10, 100))
        Interval(low=0.049, high=0.1762)
        >>> print(ml.error_interval(0, 20))
        Interval(low=0.0, high=0.1684)
    """
    errors, m = error_count(errors, m)
    tail = (1 - between(confidence, "confidence", 0, 1)) / 2

    def lowest_rate(count: int) -> float:
        return first_true(lambda rate: binomial_tail(count, m, rate) > tail, 0, 1) if count else 0.0

    return Interval(lowest_rate(errors), 1 - lowest_rate(m - errors))


def bootstrap_interval(
    metric: Callable[[Any, Any], float],
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    groups: ArrayLike | None = None,
    confidence: float = 0.95,
    rounds: int = 2000,
    rng: Seed = None,
) -> Interval:
    """A confidence interval for any measure, from its values on resampled test sets.

    A resample can only repeat rows that the test set has. If a kind of mistake is rare, the test
    set may have no example of it, and a plain bootstrap interval is then too narrow. So this
    function first adds two imaginary rows to the test set. It tries different combinations of a
    label and a prediction, and it adds the combination that lowers the measure the most and the one
    that raises it the most. The function then computes the measure on many resamples. The middle
    95% of these values form the 95% interval, before the correction below.

    Some measures, such as macro-F1 with many classes, tend to be too low or too high on a small
    test set. If the values on the resamples are clearly lower on average than the value on the test
    set, the value on the test set is probably also lower than the true value. So the function moves
    the interval up. In the opposite case, it moves the interval down.

    The interval describes one fitted model. It does not include the randomness of training.

    In regression, no row makes the measure as bad as possible, because a residual can be any size.
    So the two added rows are copies of the rows with the smallest and the largest absolute
    residual. New data may have larger residuals than the test set, so the copy with the largest
    residual has its residual multiplied by a factor. This factor is the largest absolute residual
    divided by the fifth largest, but it is at most 2. If far larger residuals are possible but do
    not appear in the test set, the interval is still too narrow.

    Args:
        metric: A function of `(y_true, y_pred)`. It must not use any other array with an entry for
            each row, such as scikit-learn's `sample_weight`, because that array would not be
            resampled with the rows.
        y_true: The test labels.
        y_pred: The predictions or the scores, whichever `metric` takes.
        groups: The group of each row, such as its patient. Rows of one group are not independent,
            so whole groups are resampled. There must be at least 10 groups.
        confidence: How often the interval should contain the true value.
        rounds: The number of resamples, up to 100,000. A 95% interval needs at least 100.
        rng: A seed or a NumPy `Generator`.

    Raises:
        ValueError: If the test set cannot support an interval. This happens when it has fewer
            than 10 rows, or when its classes are so small that the measure is often undefined or
            strongly biased on the resamples.

    Examples:
        >>> import mlnotes as ml
        >>> y_true = [0] * 50 + [1] * 50
        >>> y_pred = [0] * 45 + [1] * 45 + [0] * 10
        >>> print(ml.bootstrap_interval(ml.accuracy, y_true, y_pred, rng=0))
        Interval(low=0.77, high=0.91)
    """
    data = {"y_true": y_true, "y_pred": y_pred}
    return Interval(*bootstrap_ends(metric, data, groups, confidence, rounds, rng))


def difference_interval(
    metric: Callable[[Any, Any], float],
    y_true: ArrayLike,
    pred_a: ArrayLike,
    pred_b: ArrayLike,
    *,
    groups: ArrayLike | None = None,
    confidence: float = 0.95,
    rounds: int = 2000,
    rng: Seed = None,
) -> Interval:
    """A confidence interval for the measure of model A minus the measure of model B.

    Both models must have been tested on the same rows. Each resample keeps the two predictions for
    a row together, which is called a paired bootstrap. The method and the other arguments are those
    of `bootstrap_interval`. Here one imaginary row favours A, and the other favours B.

    Examples:
        >>> import mlnotes as ml
        >>> y_true = [0] * 50 + [1] * 50
        >>> pred_a = [0] * 48 + [1] * 52
        >>> pred_b = [0] * 45 + [1] * 45 + [0] * 10
        >>> print(ml.difference_interval(ml.accuracy, y_true, pred_a, pred_b, rng=0))
        Interval(low=0.06, high=0.2)
    """
    data = {"y_true": y_true, "pred_a": pred_a, "pred_b": pred_b}
    return Interval(*bootstrap_ends(metric, data, groups, confidence, rounds, rng))


def auc_interval(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    positive: Label | None = None,
    confidence: float = 0.95,
) -> Interval:
    """A confidence interval for the AUC, by a formula and with no resampling.

    In the method of DeLong, DeLong and Clarke-Pearson (1988), a 95% interval is the AUC plus or
    minus 1.96 standard errors. That method alone gives too narrow an interval when one class is
    small or the AUC is near 1. So, as in `bootstrap_interval`, we first add two imaginary examples
    to the smaller class. One is ranked wrongly against every example of the other class, and one is
    ranked correctly against every example of the other class. These two examples move the centre of
    the interval slightly towards 0.5.

    Args:
        y_true: The true labels. Each class needs at least two examples.
        scores: A higher score means that the example is more likely to be positive.
        positive: The positive class. You can leave it out if the labels are booleans, 0 and 1, or
            -1 and 1.
        confidence: How often the interval should contain the true AUC.

    Examples:
        >>> import mlnotes as ml
        >>> y_true = [0] * 60 + [1] * 40
        >>> scores = list(range(60)) + list(range(40, 80))
        >>> print(round(ml.roc_auc(y_true, scores), 3), ml.auc_interval(y_true, scores))
        0.917 Interval(low=0.8317, high=0.9619)
    """
    z = normal_critical(1 - between(confidence, "confidence", 0, 1))
    smaller, larger = sorted(placements(*scored_rows(y_true, scores, positive)), key=len)
    smaller = np.append(smaller, [0, 1])
    centre, margin = float(smaller.mean()), z * auc_standard_error(smaller, larger)
    return Interval(max(0.0, centre - margin), min(1.0, centre + margin))


def placements(is_positive: Mask, scores: Array) -> tuple[Floats, Floats]:
    """For each positive and each negative example, the fraction of its pairs that are in order.

    A pair is one positive and one negative example, and a tie counts half. The mean of either
    array is the AUC. Sorting finds the fractions in m log m time, without listing the pairs.
    """
    pos, neg = scores[is_positive], scores[~is_positive]
    if min(len(pos), len(neg)) < 2:
        raise ValueError(
            "y_true has only one example of a class, so the standard error of the AUC is unknown; "
            "test on more examples of that class."
        )
    return _fraction_below(pos, neg), 1 - _fraction_below(neg, pos)


def auc_standard_error(of_positives: Floats, of_negatives: Floats) -> float:
    """DeLong's standard error, from the placements of the two classes."""
    variance = of_positives.var(ddof=1) / len(of_positives)
    variance += of_negatives.var(ddof=1) / len(of_negatives)
    return math.sqrt(variance)


def _fraction_below(scores: Array, others: Array) -> Floats:
    """For each score, the fraction of the other scores that are below it. A tie counts half."""
    order = scores.argsort()  # Searching for the scores in rising order is much faster.
    rising, others = scores[order], np.sort(others)
    below, below_or_tied = others.searchsorted(rising, "left"), others.searchsorted(rising, "right")
    fractions = np.empty(len(scores))
    fractions[order] = (below + below_or_tied) / (2 * len(others))
    return fractions
