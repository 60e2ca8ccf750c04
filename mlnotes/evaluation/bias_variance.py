"""The bias-variance decomposition of squared error, measured by simulation."""

from __future__ import annotations

from dataclasses import field

import numpy as np

from mlnotes._support.fitting import Learner, fitted_copy, predictions
from mlnotes._support.inputs import MOST_ROUNDS, Floats, Seed, whole_number
from mlnotes._support.results import Result
from mlnotes.datasets.populations import SineWave


class BiasVariance(Result):
    """The three parts of a learner's squared error, each averaged over the inputs.

    Attributes:
        bias_squared: How far the mean prediction is from the target function, squared.
        variance: How much the prediction changes from one training set to the next.
        noise: The variance of a label around the target function.
        error: The mean squared error on new noisy labels. These labels are random, so the error is
            close to the sum of the three parts, but it is not exactly equal to that sum.
        X: The evenly spaced test inputs, as a table with one column.
        predictions: The fitted curves: a row for each round and a column for each test input.
    """

    bias_squared: float
    variance: float
    noise: float
    error: float
    X: Floats = field(repr=False)
    predictions: Floats = field(repr=False)


def bias_variance(
    learner: Learner, population: SineWave, m: int, *, rounds: int = 200, rng: Seed = None
) -> BiasVariance:
    """Train on many fresh samples, and split the squared error into bias, variance and noise.

    We can separate the bias from the noise only if we know the target function. So `bias_variance`
    takes a population, and not a data set.

    The mean prediction is estimated from a limited number of rounds. As a result, `bias_squared` is
    too high by about `variance / rounds`, and `variance` is too low by the same amount.

    Args:
        learner: A regression learner, ours or scikit-learn's.
        population: A `datasets.SineWave`. For another target function, define a Python class that
            inherits from `SineWave`, and give it your own method `true_function`.
        m: The size of each training set.
        rounds: The number of training sets, up to 100,000.
        rng: A seed or a NumPy `Generator`.

    Examples:
        >>> import mlnotes as ml
        >>> wave = ml.datasets.SineWave(noise=0.3)
        >>> print(ml.bias_variance(ml.PolynomialRegression(1), wave, m=20, rng=0))
        BiasVariance(bias_squared=0.1968, variance=0.03467, noise=0.09, error=0.3234)
    """
    if not isinstance(population, SineWave):
        raise ValueError("population has no known true function; pass a datasets.SineWave().")
    rounds = whole_number(rounds, "rounds", 2, MOST_ROUNDS)
    generator = np.random.default_rng(rng)
    X = population.grid(200)
    models = (fitted_copy(learner, *population.sample(m, rng=generator)) for _ in range(rounds))
    fits = np.array([predictions(model, X) for model in models], dtype=float)
    true_values = population.true_function(X)
    fresh_labels = true_values + population.noise * generator.standard_normal(fits.shape)
    return BiasVariance(
        bias_squared=float(np.mean((fits.mean(axis=0) - true_values) ** 2)),
        variance=float(fits.var(axis=0).mean()),
        noise=population.noise_variance,
        error=float(np.mean((fits - fresh_labels) ** 2)),
        X=X,
        predictions=fits,
    )
