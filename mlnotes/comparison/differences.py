"""The differences between paired results, and how much of each may be only rounding error.

In floating point, 0.9 - 0.8 is not equal to 0.8 - 0.7. A test that took such differences at face
value would find a tiny spread, and report a tiny p-value.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Array, Floats, quantities, require_finite, same_rows

SMALLEST_ROUNDING = 1e-12  # A result is computed in many steps, and each step is rounded.
FIRST_FEW = 100


class Differences:
    """Each difference `a - b`, with its own limit on the rounding error in it."""

    def __init__(self, a: Array, b: Array) -> None:
        self.a, self.b = a, b
        self.values: Floats = np.subtract(a, b, dtype=np.float64)

    def rounding(self) -> Floats:
        """How far each difference may be from its true value."""
        return rounding_of(self.a) + rounding_of(self.b)

    def are_zero(self) -> bool:
        """Whether every difference is zero, up to rounding."""
        return all((np.abs(part.values) <= part.rounding()).all() for part in self._few_then_all())

    def are_constant(self) -> bool:
        """Whether all the differences in each row are equal, up to rounding."""
        for part in self._few_then_all():
            rounding = part.rounding()
            lowest, highest = part.values - rounding, part.values + rounding
            if (lowest.max(axis=-1) > highest.min(axis=-1)).any():
                return False
        return True

    def _few_then_all(self) -> Iterator[Differences]:
        """The first few differences usually settle a question, so we look at them first."""
        if len(self.values) > FIRST_FEW:
            yield Differences(self.a[:FIRST_FEW], self.b[:FIRST_FEW])
        yield self

    def require_spread(self, name: str) -> None:
        """Refuse differences that never vary, because a t-test divides by their spread."""
        if self.are_constant():
            raise ValueError(
                f"{name} is constant up to rounding, so the test is degenerate: it would divide by "
                "a spread of zero. Report the difference itself, or measure again on other splits."
            )


def differences(a: ArrayLike, b: ArrayLike) -> Differences:
    """`a` minus `b`, pair by pair."""
    first, second = quantities(a, "a"), quantities(b, "b")
    same_rows(a=a, b=b)
    return Differences(require_finite(first, "a"), require_finite(second, "b"))


def rounding_of(values: Array) -> Floats:
    """How far each number may be from its true value. It depends on the number's size and type."""
    precision = float(np.finfo(values.dtype).eps) if values.dtype.kind == "f" else 0.0
    return max(precision, SMALLEST_ROUNDING) * np.abs(values, dtype=np.float64)
