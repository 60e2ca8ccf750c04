"""Each difference has its own limit on rounding error."""

import numpy as np
import pytest

from mlnotes.comparison.differences import differences


@pytest.mark.parametrize(
    ("a", "b", "zero", "constant"),
    [
        ([0.1 + 0.2, 0], [0.3, 0], True, True),
        (np.float32([0.3, 0.7]), [0.3, 0.7], True, True),
        ([0.9, 0.8], [0.8, 0.7], False, True),
        (np.float32([1e6 + 0.1, 0.8]), np.float32([1e6, 0.7]), False, True),
        (np.float32([1e6, 0.8, 0.72]), np.float32([1e6, 0.7, 0.7]), False, False),
        ([1e-20, 3e-20], [0, 0], False, False),
        (np.int8([-128, 1]), np.int8([127, 0]), False, False),
        ([True, False], [False, False], False, False),
    ],
)
def test_rounding_is_told_from_a_real_difference(a, b, zero, constant):
    pairs = differences(a, b)
    assert (pairs.are_zero(), pairs.are_constant()) == (zero, constant)


@pytest.mark.parametrize(
    ("first", "last", "zero", "constant"),
    [(0, 0, True, True), (0, 1, False, False), (1, 1, False, True), (1, 2, False, False)],
)
def test_the_last_of_many_differences_counts(first, last, zero, constant):
    pairs = differences([first] * 500 + [last], [0] * 501)
    assert (pairs.are_zero(), pairs.are_constant()) == (zero, constant)
