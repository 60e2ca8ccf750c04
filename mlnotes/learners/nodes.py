"""How the stump and the tree check their features, store their nodes, predict and print."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from mlnotes._support.inputs import Array, Indices, numbers
from mlnotes.learners.base import VotingClassifier
from mlnotes.learners.splitting import Impurity, Split, best_splits

MOST_PRINTED_BRANCHES = 100
FEW_VALUES = 8
NUMBER = re.compile(r"\s*[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?\s*")


class Node(NamedTuple):
    """One node of a tree.

    A tree is a list of nodes in the order in which it prints: a node, then all of its first
    branch, then all of its second branch. A list needs no recursion, so a tree can have any depth.

    Attributes:
        depth: How many splits lie above the node. The root has depth 0.
        counts: How many training rows of each class reach the node.
        split: The question that the node asks, or None for a leaf.
    """

    depth: int
    counts: Indices
    split: Split | None = None


def rows_reaching(nodes: list[Node], columns: list[Array]) -> Iterator[Indices]:
    """Send the rows of a table down the tree, and give the rows that reach each node in turn."""
    waiting = [np.arange(len(columns[0]))]
    for node in nodes:
        rows = waiting.pop()
        yield rows
        if node.split:
            waiting += reversed(node.split.divide(columns, rows))


def branches(nodes: list[Node]) -> Iterator[tuple[int, Split, int]]:
    """For each node after the root: its parent's position and split, and its branch's number."""
    waiting: list[tuple[int, Split, int]] = []
    for i, node in enumerate(nodes):
        if waiting:
            yield waiting.pop()
        if node.split:
            waiting += [(i, node.split, branch) for branch in reversed(range(node.split.size))]


def cut_back(nodes: list[Node], new_leaves: Container[int]) -> list[Node]:
    """The tree that remains when the nodes at these positions become leaves."""
    kept: list[Node] = []
    for i, node in enumerate(nodes):
        is_below_a_leaf = kept and not kept[-1].split and node.depth > kept[-1].depth
        if not is_below_a_leaf:
            kept.append(node._replace(split=None) if i in new_leaves else node)
    return kept


class TreeClassifier(VotingClassifier):
    """A row goes down the tree as far as it can, and the training rows of that node vote."""

    nodes_: list[Node]
    _most_classes = 1000

    def __init__(self, categorical: Iterable[int | str] = ()) -> None:
        is_one = isinstance(categorical, str) or not isinstance(categorical, Iterable)
        self.categorical: tuple[Any, ...] = (categorical,) if is_one else tuple(categorical)

    def _features(self, columns: list[Array]) -> list[Array]:
        """Decide which training columns are categorical, and refuse those that would mislead."""
        schema = self._schema
        self._by_value = {schema.position(column, "categorical") for column in self.categorical}
        for j, column in enumerate(columns):
            if j not in self._by_value and (schema.text[j] or schema.declared[j]):
                _check_categories(column, schema.argument(j), schema.declared[j])
                self._by_value.add(j)
            elif column.dtype == bool:
                self._by_value.add(j)
        return [
            column if j in self._by_value else numbers(column, schema.argument(j))
            for j, column in enumerate(columns)
        ]

    def _splits(self, features: list[Array], y: Indices, impurity: Impurity) -> list[Split]:
        """The best split of each feature."""
        return best_splits(features, y, impurity, self._by_value)

    def _count(self, y: Indices) -> Indices:
        return np.bincount(y, minlength=len(self.classes_))

    def _store(self, nodes: list[Node]) -> None:
        self.nodes_ = nodes
        self._votes = np.array([node.counts for node in nodes])

    def _groups(self, columns: list[Array]) -> Indices:
        last_node = np.zeros(len(columns[0]), dtype=np.intp)
        for i, rows in enumerate(rows_reaching(self.nodes_, columns)):
            last_node[rows] = i
        return last_node

    def _describe(self, names: list[str]) -> str:
        root, *others = self.nodes_
        right = sum(node.counts.max() for node in self.nodes_ if not node.split)
        lines = [f"{root.counts.sum() - right} of {root.counts.sum()} training rows wrong"]
        if not root.split:
            lines.append(f"  always{self._verdict(root)}")
        shown = others[:MOST_PRINTED_BRANCHES]
        for node, (_, split, branch) in zip(shown, branches(self.nodes_), strict=False):
            condition = f"{names[split.feature]} {split.test(branch)}"
            lines.append(f"{'  ' * node.depth}if {condition}:{self._verdict(node)}")
        if len(others) > len(shown):
            lines.append(f"  ... and {len(others) - len(shown):,} more branches")
        return "\n".join(lines)

    def _verdict(self, node: Node) -> str:
        correct = f"{node.counts.max()} of {node.counts.sum()} right"
        return "" if node.split else f" predict {self._winner(node.counts)!r} ({correct})"


def _check_categories(column: Array, name: str, declared: bool) -> None:
    """Refuse an ID, and numbers stored as text. A branch for each value would memorize them."""
    values = set(column.tolist())
    otherwise = "If its values really are categories, name the column in categorical=."
    numerals = [] if declared else sorted(filter(NUMBER.fullmatch, values))
    all_decimals = len(numerals) == len(values) and any("." in value for value in numerals)
    if len(numerals) > FEW_VALUES or all_decimals:
        raise ValueError(
            f"{name} holds numbers stored as text, such as {numerals[0]!r}; convert them to "
            f"numbers, or drop the column if it is an ID. {otherwise}"
        )
    # A bootstrap sample keeps about 63% of the IDs, so the limit lies well below 63%.
    if len(column) > 10 and len(values) > max(FEW_VALUES, 0.4 * len(column)):
        raise ValueError(
            f"{name} has {len(values):,} different values in {len(column):,} rows, like an ID, so "
            f"a split on it would only memorize the rows; drop the column. {otherwise}"
        )
