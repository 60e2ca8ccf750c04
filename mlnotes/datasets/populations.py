"""Sources of data whose true distribution is known, so that true errors can be computed."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.fitting import Predictor, predictions
from mlnotes._support.inputs import (
    Floats,
    Indices,
    Seed,
    between,
    non_negative,
    numbers,
    whole_number,
)
from mlnotes._support.tables import Schema, matrix, table_like
from mlnotes._support.tails import normal_tail
from mlnotes.learners.stump import DecisionStump
from mlnotes.measures.losses import error_rate, mean_squared_error
from mlnotes.theory.no_free_lunch import MOST_POINTS, all_targets


@dataclass(frozen=True)
class SineWave:
    r"""A regression task, in which the label $y$ is $\sin(2 \pi x)$ plus normal noise.

    The input $x$ is equally likely to be anywhere between 0 and 1.

    Args:
        noise: The standard deviation of the noise, which is $\sigma$ in the lesson's formula.

    Examples:
        >>> import mlnotes as ml
        >>> wave = ml.datasets.SineWave(noise=0.3)
        >>> X, y = wave.sample(50, rng=0)
        >>> model = ml.PolynomialRegression(3).fit(X, y)
        >>> print(X.shape, round(wave.true_error(model), 3), wave.noise_variance)
        (50, 1) 0.096 0.09
    """

    noise: float = 0.3

    def __post_init__(self) -> None:
        non_negative(self.noise, "noise")

    @property
    def noise_variance(self) -> float:
        """The true error of the target function itself. No model has a lower true error."""
        return float(self.noise) ** 2

    def sample(self, m: int, *, rng: Seed = None) -> tuple[Floats, Floats]:
        """Draw `m` independent examples, and return `X` and `y`. The table `X` has one column."""
        generator = np.random.default_rng(rng)
        X = generator.random((whole_number(m, "m", 1), 1))
        return X, self.true_function(X) + self.noise * generator.standard_normal(len(X))

    def true_function(self, X: ArrayLike) -> Floats:
        """The label of each input before noise is added."""
        return np.sin(2 * np.pi * numbers(X, "X"))

    def grid(self, n: int = 200) -> Floats:
        """The midpoints of `n` equal steps from 0 to 1, as a table with one column."""
        return (np.arange(whole_number(n, "n", 1))[:, None] + 0.5) / n

    def true_error(self, model: Predictor) -> float:
        """A fitted model's expected squared error on a new example, averaged over 5,000 inputs."""
        X = self.grid(5000)
        return mean_squared_error(self.true_function(X), model.predict(X)) + self.noise_variance


@dataclass(frozen=True)
class TwoNormals:
    """Two classes, 0 and 1. Within a class, the features are independent and normal.

    Within a class, the variance of every feature is 1. In class 0, the mean of every feature is 0.
    In class 1, the mean of every feature is the argument `shift`. So all the features are equally
    useful.

    The lesson's formula gives the true error of a threshold t on one feature. There, p is `prior`
    and μ is `shift`. Φ(t) is the probability that a normal variable with mean 0 and variance 1 is
    below t.

    Args:
        shift: The distance between the class means on each feature. If it is 0, the features say
            nothing about the class.
        prior: The probability of class 1.
        n_features: The number of features.

    Examples:
        >>> import mlnotes as ml
        >>> normals = ml.datasets.TwoNormals(shift=2)
        >>> print(round(normals.bayes_error, 4), round(normals.threshold_error(0.5), 4))
        0.1587 0.1877
        >>> stump = ml.DecisionStump().fit(*normals.sample(100, rng=0))
        >>> print(round(normals.true_error(stump), 4))
        0.181
    """

    shift: float = 1.0
    prior: float = 0.5
    n_features: int = 1

    def __post_init__(self) -> None:
        non_negative(self.shift, "shift")
        between(self.prior, "prior", 0, 1)
        whole_number(self.n_features, "n_features", 1)

    @property
    def bayes_error(self) -> float:
        """The least true error. The best classifier compares the features' sum with a threshold."""
        distance = self.shift * math.sqrt(self.n_features)
        if distance == 0:
            return min(self.prior, 1 - self.prior)
        best = distance / 2 + math.log((1 - self.prior) / self.prior) / distance
        return TwoNormals(distance, self.prior).threshold_error(best)

    def sample(self, m: int, *, rng: Seed = None) -> tuple[Floats, Indices]:
        """Draw `m` independent examples, as `X` and `y`. The class counts vary by chance."""
        generator = np.random.default_rng(rng)
        y = (generator.random(whole_number(m, "m", 1)) < self.prior).astype(np.intp)
        noise = generator.standard_normal((len(y), int(self.n_features)))
        return noise + self.shift * y[:, None], y

    def threshold_error(self, threshold: float) -> float:
        """The exact true error of predicting 1 when the first feature is above the threshold."""
        threshold = between(threshold, "threshold", -math.inf, math.inf, closed=True)
        fpr, fnr = normal_tail(threshold), normal_tail(self.shift - threshold)
        return self.prior * fnr + (1 - self.prior) * fpr

    def true_error(self, stump: DecisionStump) -> float:
        """The exact true error of a `DecisionStump` that was fitted to a sample."""
        if not isinstance(stump, DecisionStump) or not hasattr(stump, "split_rules"):
            raise ValueError(
                "stump is not a fitted DecisionStump; "
                "for any other model, measure the error on a large fresh sample."
            )
        if not {*stump.classes_.tolist()} <= {0, 1}:
            raise ValueError("stump has classes other than 0 and 1; fit it to a sample's own y.")
        predicted = list(stump.split_rules.values())
        if len(set(predicted)) == 1:
            return 1 - self.prior if predicted[0] else self.prior
        if stump.threshold is None:
            raise ValueError("stump has no threshold; fit it without categorical=.")
        error = self.threshold_error(stump.threshold)
        return error if predicted == [0, 1] else 1 - error


@dataclass(frozen=True)
class Symptoms:
    """Patients whose features are 1 for yes and 0 for no, and whose label says who is allergic.

    Each feature is 1 with probability one half, independently of the other features. As in the
    table of five patients, the label is 1 if the patient sneezes and also has hives or red eyes.
    The other features are irrelevant. Some labels are then flipped at random.

    In the lesson's formula, ν is the argument `noise`, and q is the fraction of the patients on
    whom a model disagrees with the target function.

    Args:
        noise: The probability that a label is flipped, up to 0.5.
        n_features: The number of features, from 3 to 16.

    Examples:
        >>> import mlnotes as ml
        >>> clinic = ml.datasets.Symptoms(noise=0.1)
        >>> X, y = clinic.sample(100, rng=0)
        >>> for learner in (ml.MajorityVote(), ml.Memorizer(), ml.DecisionStump()):
        ...     print(round(clinic.true_error(learner.fit(X, y)), 3))
        0.4
        0.377
        0.2
    """

    noise: float = 0.1
    n_features: int = 10

    def __post_init__(self) -> None:
        between(self.noise, "noise", 0, 0.5, closed=True)
        whole_number(self.n_features, "n_features", 3, MOST_POINTS)

    @property
    def feature_names(self) -> list[str]:
        """The name of each column."""
        names = ["hives", "sneezing", "red_eye", "has_cat"]
        return [*names, *(f"other_{j}" for j in range(4, MOST_POINTS))][: int(self.n_features)]

    @property
    def inputs(self) -> Indices:
        """Every possible patient, one in each row. All of them are equally likely."""
        return all_targets(self.n_features)

    @property
    def bayes_error(self) -> float:
        """The least true error of any classifier: that of the target function itself."""
        return float(self.noise)

    def sample(self, m: int, *, rng: Seed = None) -> tuple[Indices, Indices]:
        """Draw `m` independent patients, as `X` and `y`. The same row may occur twice."""
        draws = np.random.default_rng(rng).random(
            (whole_number(m, "m", 1), int(self.n_features) + 1)
        )
        X = (draws[:, 1:] < 0.5).astype(np.intp)
        return X, self.true_function(X) ^ (draws[:, 0] < self.noise)

    def true_function(self, X: ArrayLike) -> Indices:
        """The label of each patient, before any label is flipped."""
        no = [False] * int(self.n_features)
        schema = Schema(names=None, text=no, declared=no)
        hives, sneezing, red_eye = matrix(table_like(X, schema), schema).T[:3] > 0
        return np.asarray(sneezing & (hives | red_eye), dtype=np.intp)

    def true_error(self, model: Predictor) -> float:
        """A fitted model's exact true error, which is computed by trying every possible patient."""
        X = self.inputs
        disagrees = error_rate(self.true_function(X), predictions(model, X))
        return disagrees * (1 - self.noise) + (1 - disagrees) * self.noise
