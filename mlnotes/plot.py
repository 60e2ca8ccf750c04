"""The standard figures. Each draws on `ax`, or on a new figure, and returns the axes.

They need matplotlib, which the `plot` extra installs, and take every colour from its current style.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._support.inputs import Floats, Label, true_or_false
from mlnotes.comparison.many import Results, nemenyi_test
from mlnotes.learners.drawing import draw_tree
from mlnotes.learners.nodes import TreeClassifier
from mlnotes.measures import confusion, costs, ranking

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["confusion_matrix", "cost_curve", "critical_difference", "pr_curve", "roc_curve", "tree"]

MOST_DRAWN_CLASSES = 30
MOST_COST_LINES = 200


class Chart(NamedTuple):
    """One curve and what is drawn with it, as plain data that any chart library can show."""

    x: Floats
    y: Floats
    xlabel: str
    ylabel: str
    baseline: tuple[list[float], list[float]]  # the x and y of a classifier that knows nothing
    label: str | None
    steps: bool = False  # each y holds from the previous x up to its own x
    shaded: bool = False  # the area under the curve is filled
    lines: Sequence[tuple[float, float]] = ()  # thin lines, each as its y at x = 0 and at x = 1


def roc_curve(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    positive: Label | None = None,
    label: str | None = None,
    ax: Axes | None = None,
    **line_options: Any,
) -> Axes:
    """Draw the ROC curve, with the diagonal of random guessing as a dotted line.

    To compare learners, call the function again with the same `ax`.

    Args:
        y_true: The true labels.
        scores: A higher score means that the example is more likely to be positive.
        positive: The positive class. You can leave it out if the labels are booleans, 0 and 1, or
            -1 and 1.
        label: The name of the curve in the legend.
        ax: The axes to draw on. By default the function makes a new figure.
        **line_options: Any of matplotlib's options for a line, such as `color` or `linestyle`.

    Examples:
        >>> import mlnotes as ml
        >>> ax = ml.plot.roc_curve([0, 1, 0, 1], [0.3, 0.3, 0.3, 0.8], label="model", color="red")
        >>> print(ax.lines[-1].get_xydata().tolist())
        [[0.0, 0.0], [0.0, 0.5], [1.0, 1.0]]
    """
    curve = ranking.roc_curve(y_true, scores, positive=positive)
    diagonal = ([0.0, 1.0], [0.0, 1.0])
    chart = Chart(
        curve.fpr, curve.tpr, "False positive rate", "True positive rate", diagonal, label
    )
    return draw_chart(chart, ax, line_options)


def pr_curve(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    positive: Label | None = None,
    label: str | None = None,
    ax: Axes | None = None,
    **line_options: Any,
) -> Axes:
    """Draw precision against recall, with the precision of random guessing as a dotted line.

    The precision of random guessing is the fraction of positive examples. The curve is drawn in
    steps, so the area under it is the average precision. The first step starts at recall 0, and it
    has the precision of the first point. The arguments are those of `roc_curve`.

    Examples:
        >>> import mlnotes as ml
        >>> ax = ml.plot.pr_curve([0, 1, 0, 1], [0.3, 0.3, 0.3, 0.8])
        >>> print(ax.lines[-1].get_xydata().tolist())
        [[0.0, 1.0], [0.5, 1.0], [1.0, 0.5]]
    """
    curve = ranking.pr_curve(y_true, scores, positive=positive)
    recall = np.append(0, curve.recall)  # the first step starts at the left edge
    precision = np.append(curve.precision[0], curve.precision)
    positive_fraction = float(precision[-1])  # the lowest threshold calls every example positive
    baseline = ([0.0, 1.0], [positive_fraction, positive_fraction])
    chart = Chart(recall, precision, "Recall", "Precision", baseline, label, steps=True)
    return draw_chart(chart, ax, line_options)


def cost_curve(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    positive: Label | None = None,
    label: str | None = None,
    lines: bool = False,
    ax: Axes | None = None,
    **line_options: Any,
) -> Axes:
    """Draw the cost curve and shade the area under it.

    The dotted line is the cost of always predicting negative or always predicting positive,
    whichever is lower. With `lines=True`, the function also draws the line of each ROC point, to
    show that the curve follows the lowest of these lines. If there are more than 200 ROC points, it
    draws the lines of only 200 evenly spaced points. The other arguments are those of `roc_curve`.

    Examples:
        >>> import mlnotes as ml
        >>> ax = ml.plot.cost_curve([0, 1, 0, 1], [0.3, 0.3, 0.3, 0.8], lines=True)
        >>> print(ax.lines[-1].get_xydata().round(2).tolist())
        [[0.0, 0.0], [0.67, 0.33], [1.0, 0.0]]
    """
    curve = costs.cost_curve(y_true, scores, positive=positive)
    ends = []
    if true_or_false(lines, "lines"):
        roc = ranking.roc_curve(y_true, scores, positive=positive)
        shown = np.linspace(0, len(roc.fpr) - 1, min(len(roc.fpr), MOST_COST_LINES), dtype=int)
        ends = [(float(roc.fpr[i]), float(1 - roc.tpr[i])) for i in shown]
    xlabel, ylabel = "Probability cost of the positive class", "Normalized cost"
    one_class = ([0.0, 0.5, 1.0], [0.0, 0.5, 0.0])
    chart = Chart(curve.x, curve.y, xlabel, ylabel, one_class, label, shaded=True, lines=ends)
    return draw_chart(chart, ax, line_options)


def draw_chart(chart: Chart, ax: Axes | None, line_options: dict[str, Any]) -> Axes:
    """Draw a chart with matplotlib.

    Every curve goes through this function. A web page has no matplotlib, so the site replaces the
    function with one that hands the chart to the page.
    """
    from matplotlib.collections import LineCollection

    ax = _axes(ax, xlabel=chart.xlabel, ylabel=chart.ylabel)
    ax.update_datalim([(0, 0)])  # Both axes start at zero, so no difference is exaggerated.
    _guide(ax, *chart.baseline)
    label = _plain(chart.label) if chart.label is not None else ""
    (curve,) = ax.plot(chart.x, chart.y, label=label, **line_options)
    colour = curve.get_color()
    if chart.steps:
        curve.set_drawstyle("steps-pre")
    if chart.shaded:
        ax.fill_between(chart.x, chart.y, color=colour, alpha=0.15, linewidth=0)
    if chart.lines:
        segments = [[(0, left), (1, right)] for left, right in chart.lines]
        ax.add_collection(LineCollection(segments, colors=colour, alpha=0.4, linewidths=0.6))
        ax.autoscale_view()
    if label:
        ax.legend(loc="best")  # the place where the legend covers the fewest lines
    return ax


def confusion_matrix(y_true: ArrayLike, y_pred: ArrayLike, *, ax: Axes | None = None) -> Axes:
    """Draw the confusion matrix of up to 30 classes. Each row is a true class.

    A cell with a larger count has a stronger colour.

    Examples:
        >>> import mlnotes as ml
        >>> ax = ml.plot.confusion_matrix(["ill", "ill", "well"], ["ill", "well", "well"])
        >>> print([text.get_text() for text in ax.texts])
        ['1', '1', '0', '1']
    """
    matrix = confusion.confusion_matrix(y_true, y_pred)
    k, names = len(matrix.labels), [_plain(label) for label in matrix.labels]
    if k > MOST_DRAWN_CLASSES:
        raise ValueError(f"y_true and y_pred have {k} classes; draw at most {MOST_DRAWN_CLASSES}.")
    ax = _axes(ax, xlabel="Predicted", ylabel="True", xlim=(-0.5, k - 0.5), ylim=(k - 0.5, -0.5))
    for (row, column), count in np.ndenumerate(matrix.counts):
        x, y = column + np.array([-1, 1, 1, -1]) / 2, row + np.array([-1, -1, 1, 1]) / 2
        ax.fill(x, y, color="C0", alpha=0.05 + 0.5 * count / matrix.counts.max(), linewidth=0)
        ax.text(
            column, row, str(count), ha="center", va="center", size=None if k < 7 else "x-small"
        )
    crowded = k * max(map(len, names)) > 24
    ax.set_xticks(range(k), names, rotation=90 if crowded else 0)
    ax.set_yticks(range(k), names)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    ax.grid(False)
    return ax


def tree(
    model: TreeClassifier,
    *,
    feature_names: Sequence[str] | None = None,
    splits: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a fitted `DecisionTree` or `DecisionStump` that has at most 32 leaves.

    Each leaf shows its prediction, and how many of its training rows have that label.

    Args:
        model: The fitted tree or stump.
        feature_names: The name of each column, if the training table had no names.
        splits: Draw only this many splits, in the order in which the tree was grown. Each node is
            drawn where it would be in the picture of the whole tree, so a series of drawings shows
            the tree growing.
        ax: The axes to draw on.

    Examples:
        >>> import mlnotes as ml
        >>> model = ml.DecisionTree().fit([0.1, 0.2, 0.4], ["bad", "bad", "good"])
        >>> ax = ml.plot.tree(model, feature_names=["sugar"])
        >>> print([text.get_text() for text in ax.texts])
        ['sugar?', '≤ 0.3', 'bad\\n2 of 2', '> 0.3', 'good\\n1 of 1']
    """
    if not isinstance(model, TreeClassifier):
        raise ValueError(
            f"model is of type {type(model).__name__}; pass a DecisionTree from mlnotes."
        )
    axes = _axes(ax)
    draw_tree(model, feature_names, splits, axes)
    if ax is None:  # A new figure is made large enough for all the leaves and levels.
        width, height = np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())
        axes.figure.figure.set_size_inches(1 + 0.8 * width, 0.5 + 0.8 * height)
    return axes


def critical_difference(
    table: Results,
    names: Iterable[object] | None = None,
    *,
    higher_is_better: bool,
    alpha: float = 0.05,
    style: Literal["segments", "bars"] = "segments",
    ax: Axes | None = None,
    **line_options: Any,
) -> Axes:
    """Draw the learners' mean ranks, and show which of them differ by Nemenyi's test.

    The `"segments"` style is the book's. Each mean rank is at the middle of a segment that is one
    critical difference long. Two learners differ when their segments do not overlap.

    The `"bars"` style is that of Demšar (2006), which most papers use. The mean ranks lie along
    one axis. A thick bar joins learners that do not differ significantly.

    Args:
        table: A row for each data set and a column for each learner, as for `nemenyi_test`.
        names: The learners' names. By default they are the names in `table`, or else the numbers
            of the columns.
        higher_is_better: `True` for measures such as accuracy, `False` for errors or ranks.
        alpha: The significance level of the test.
        style: `"segments"` or `"bars"`.
        ax: The axes to draw on. By default the function makes a new figure.
        **line_options: matplotlib's options for the segments or the bars, such as `color`.

    Examples:
        >>> import mlnotes as ml
        >>> table = {"B": [2, 2.5, 2, 2], "A": [1, 1, 1, 1], "C": [3, 2.5, 3, 3]}
        >>> ax = ml.plot.critical_difference(table, higher_is_better=False)
        >>> print([name.get_text() for name in ax.get_yticklabels()])
        ['A', 'B', 'C']
        >>> ax = ml.plot.critical_difference(table, higher_is_better=False, style="bars")
        >>> print([text.get_text().strip() for text in ax.texts])
        ['A (1.00)', 'B (2.12)', 'C (2.88)', 'CD = 1.66']
    """
    if style not in ("segments", "bars"):
        raise ValueError(f"style is {style!r}; pass 'segments' or 'bars'.")
    result = nemenyi_test(table, higher_is_better=higher_is_better, alpha=alpha)
    k = len(result.mean_ranks)
    texts = [_plain(name) for name in ((result.names or range(k)) if names is None else names)]
    if len(texts) != k:
        raise ValueError(f"names has {len(texts)} entries but table has {k} columns; name each.")
    order = result.mean_ranks.argsort(kind="stable")
    draw = _segments if style == "segments" else _joined_bars
    ax = _axes(ax)
    ranks, texts = result.mean_ranks[order], [texts[j] for j in order]
    draw(ax, ranks, texts, result.critical_difference, line_options)
    return ax


def _segments(
    ax: Axes, ranks: Floats, names: list[str], cd: float, options: dict[str, Any]
) -> None:
    """The book's diagram, from mean ranks in rising order. The best learner is at the top."""
    k = len(ranks)
    ax.set(xlabel=f"Mean rank (critical difference {cd:.2f})", ylim=(k - 0.5, -0.5))
    _guide(ax, [ranks[0] + cd / 2] * 2, [-0.5, k - 0.5])  # This is where the best segment ends.
    ax.errorbar(ranks, range(k), xerr=cd / 2, fmt="o", **_with(options, color="C0", capsize=3))
    ax.set_yticks(range(k), names)


def _joined_bars(
    ax: Axes, ranks: Floats, names: list[str], cd: float, options: dict[str, Any]
) -> None:
    """Demšar's diagram, from mean ranks in rising order. The y axis counts lines of text."""
    k = len(ranks)
    thin: dict[str, Any] = {"color": ax.spines["top"].get_edgecolor(), "linewidth": 0.8}
    # A bar runs from a learner to the last one within CD of it, unless a longer bar does so too.
    reach = ranks.searchsorted(ranks + cd, side="right") - 1
    bars = [(i, j) for i, j in enumerate(reach) if i < j and (i == 0 or reach[i - 1] < j)]
    for row, (i, j) in enumerate(bars, start=1):
        bar = _with(options, color="C0", linewidth=4, solid_capstyle="round", zorder=3)
        ax.plot([ranks[i], ranks[j]], [row / 2, row / 2], **bar)
    # The better half of the learners is named on the left, and the other half on the right.
    for i, (rank, name) in enumerate(zip(ranks, names, strict=True)):
        is_left = i < k / 2
        edge, y = (0.9 if is_left else k + 0.1), len(bars) / 2 + 1 + min(i, k - 1 - i)
        ax.plot([rank, rank, edge], [0, y, y], **thin)
        text, side = f" {name} ({rank:.2f}) ", "right" if is_left else "left"
        ax.text(edge, y, text, ha=side, va="center")
    bottom = len(bars) / 2 + 1.5 + (k + 1) // 2
    ax.plot([1, 1 + cd], [bottom, bottom], marker="|", **thin)
    ax.text(1 + cd / 2, bottom - 0.1, f"CD = {cd:.2f}", ha="center", va="bottom")
    ax.set(
        xlim=(0.85, max(k, 1 + cd) + 0.15), ylim=(bottom + 0.4, 0), yticks=[], xlabel="Mean rank"
    )
    ax.set_xticks(range(1, k + 1, 1 + k // 15))
    ax.xaxis.set(ticks_position="top", label_position="top")
    ax.spines[:].set_visible(False)
    ax.spines["top"].set(visible=True, bounds=(1, k))
    ax.grid(False)


def _with(options: dict[str, Any], **defaults: Any) -> dict[str, Any]:
    """The caller's line options on top of our defaults. Short names such as `lw` count too."""
    from matplotlib.cbook import normalize_kwargs
    from matplotlib.lines import Line2D

    return defaults | normalize_kwargs(options, Line2D)


def _axes(ax: Axes | None, **properties: Any) -> Axes:
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    ax.set(**properties)
    return ax


def _guide(ax: Axes, x: list[float], y: list[float]) -> None:
    """A dotted line to compare with, unless the axes already have the same one."""
    from matplotlib import rcParams

    guides = [line for line in ax.lines if line.get_label() == "_guide"]
    if not any(np.array_equal(guide.get_xydata(), np.transpose([x, y])) for guide in guides):
        ax.plot(x, y, ":", color=rcParams["axes.edgecolor"], linewidth=0.8, label="_guide")


def _plain(label: object) -> str:
    """Text that matplotlib shows as typed: no `$` starts math, and no `_` hides a legend entry."""
    from matplotlib import rcParams

    text = str(label).replace("$", r"\$") if rcParams["text.parse_math"] else str(label)
    return f" {text}" if text.startswith("_") else text
