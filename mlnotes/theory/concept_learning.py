"""Concept learning as search: conjunctions of attribute values, and those that fit the data."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Array, Label, Mask, listed, same_rows, vector
from mlnotes._support.tables import table

ANY = "*"
MOST_HYPOTHESES = 200_000
Domains = Mapping[str, Sequence[Label]]


@dataclass(frozen=True, repr=False)
class Hypothesis:
    """A conjunction, which accepts an example if every attribute has the required value.

    It prints as the book writes it, such as `(*, curly, *)`. The hypothesis that accepts no example
    prints as `∅`.

    Attributes:
        values: The required value of each attribute, or the wildcard `"*"`. It is None for `∅`.
        domains: Each attribute's name and possible values.
    """

    values: tuple[Label, ...] | None
    domains: Domains = field(compare=False)

    def predict(self, X: ArrayLike) -> Mask:
        """Whether the hypothesis accepts each row."""
        columns = _columns(self.domains, X)
        accepted = np.full(len(columns[0]), self.values is not None)
        for value, column in zip(self.values or (), columns, strict=False):
            if value != ANY:
                accepted &= column == value
        return accepted

    def __repr__(self) -> str:
        return "∅" if self.values is None else f"({', '.join(map(str, self.values))})"


def hypothesis_space(domains: Domains) -> list[Hypothesis]:
    """Every conjunction of values and wildcards, and the hypothesis that accepts no example.

    The most general hypothesis comes first, and `∅` comes last. The function raises an error if the
    space would have more than 200,000 hypotheses.

    Args:
        domains: Each attribute's name and all its possible values, in column order.

    Examples:
        >>> import mlnotes as ml
        >>> print(ml.hypothesis_space({"color": ["green", "dark"]}))
        [(*), (green), (dark), ∅]
        >>> print(len(ml.hypothesis_space(ml.datasets.watermelons().domains)))
        65
    """
    domains = _checked(domains)
    return _conjunctions(domains, list(domains.values()), with_empty=True)


def version_space(domains: Domains, X: ArrayLike, y: ArrayLike) -> list[Hypothesis]:
    """The hypotheses that label every training example correctly.

    They come in the order of `hypothesis_space`. The list is empty if no conjunction fits.

    The function first lists the hypotheses that accept all the positive examples. It raises an
    error if that list would have more than 200,000 hypotheses.

    Args:
        domains: Each attribute's name and all its possible values, in column order.
        X: The examples, one in each row. Every value must be listed in `domains`.
        y: Whether each example belongs to the concept: booleans, 0 and 1, or -1 and 1.

    Examples:
        >>> import mlnotes as ml
        >>> melons = ml.datasets.watermelons()
        >>> print(ml.version_space(melons.domains, melons.X, melons.y))
        [(*, *, muffled), (*, curly, *), (*, curly, muffled)]
    """
    domains = _checked(domains)
    columns = _columns(domains, X)
    is_positive = _is_positive(y)
    same_rows(X=X, y=y)

    # A hypothesis must accept every positive example. So it can require a value of an attribute
    # only if all the positive examples have that value.
    allowed = [
        [value for value in values if np.all(column[is_positive] == value)]
        for values, column in zip(domains.values(), columns, strict=True)
    ]
    candidates = _conjunctions(domains, allowed, with_empty=not is_positive.any())

    # It must also reject every negative example.
    negatives = [column[~is_positive] for column in columns]
    too_general = _accepting_any(negatives, allowed)
    return [h for h in candidates if h.values not in too_general]


def _is_positive(y: ArrayLike) -> Mask:
    labels = vector(y, "y")
    found = set(labels.tolist())
    if not (found <= {0, 1} or found <= {-1, 1}):
        raise ValueError(f"y holds {listed(np.unique(labels))}; pass booleans, as in y == 'yes'.")
    return np.asarray(labels == 1)


def _accepting_any(
    columns: list[Array], choices: Sequence[Sequence[Label]]
) -> set[tuple[Label, ...]]:
    """The conjunctions, made from these choices, that accept at least one of the rows.

    Testing every conjunction on every row would be slow. So we start from the most specific
    conjunction that accepts each row. If we replace any of its values by a wildcard, the new
    conjunction also accepts that row.
    """
    kept = [
        [value if value in allowed else ANY for value in column.tolist()]
        for column, allowed in zip(columns, map(set, choices), strict=True)
    ]
    found = set(zip(*kept, strict=True))
    for j in range(len(columns)):
        found |= {(*values[:j], ANY, *values[j + 1 :]) for values in found if values[j] != ANY}
    return found


def _conjunctions(
    domains: Domains, choices: Sequence[Sequence[Label]], *, with_empty: bool
) -> list[Hypothesis]:
    size = math.prod(len(values) + 1 for values in choices) + with_empty
    if size > MOST_HYPOTHESES:
        raise ValueError(
            f"domains give more than the limit of {MOST_HYPOTHESES:,} hypotheses; "
            "use fewer attributes or fewer values."
        )
    conjunctions = product(*([ANY, *values] for values in choices))
    hypotheses = [Hypothesis(values, domains) for values in conjunctions]
    return [*hypotheses, Hypothesis(None, domains)] if with_empty else hypotheses


def _checked(domains: Domains) -> Domains:
    if not isinstance(domains, Mapping) or not domains:
        raise ValueError("domains names no attribute; pass a dict such as {'size': ['S', 'L']}.")
    checked = {name: vector(domains[name], f"domains[{name!r}]").tolist() for name in domains}
    for name, values in checked.items():
        if len({ANY, *values}) <= len(values):
            raise ValueError(f"domains[{name!r}] repeats a value or holds '*'; list each one once.")
    return checked


def _columns(domains: Domains, X: Any) -> list[Array]:
    """The columns of X in the order of the domains, by name if a frame has the same names."""
    columns, schema = table(X)
    if len(columns) != len(domains):
        raise ValueError(
            f"X has {len(columns)} column(s) but domains has {len(domains)}; "
            "pass a column for each attribute, and write a single row as [row]."
        )
    if schema.names and set(schema.names) == set(domains):
        columns = [columns[schema.names.index(name)] for name in domains]
    elif schema.names and any(
        a in domains and a != b for a, b in zip(schema.names, domains, strict=True)
    ):
        raise ValueError(f"X has other column names than domains; pass {listed(list(domains))}.")
    for (name, values), column in zip(domains.items(), columns, strict=True):
        if unknown := {*column.tolist()}.difference(values):
            raise ValueError(
                f"X has {min(unknown)!r} for {name}, whose domain is {listed(values)}; "
                "correct the value or add it to domains."
            )
    return columns
