"""Fitting our learners, against scikit-learn's learners on the same data."""

from functools import cache

import numpy as np
from sklearn import linear_model as lm
from sklearn import model_selection as ms
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

import mlnotes as ml
from tests.benchmarks.races import Race, close
from tests.benchmarks.samples import RARE, TIED, Kind

SIZES = [100, 10_000, 100_000]


@cache
def table(rows, correlated):
    """Twenty features, with a quantity and two classes that depend on them."""
    rng = np.random.default_rng(rows)
    X = rng.normal(size=(rows, 20))
    amount = X @ rng.normal(size=20) / 4 + rng.logistic(size=rows)
    if correlated:  # The columns share a common factor, and their scales run from 1 to 10.
        X = (X + X.mean(axis=1, keepdims=True) * 4) * np.geomspace(1, 10, 20)
    return X.astype(np.float32).astype(float), amount, amount > 0  # A tree works in float32.


def fit(model, correlated=False, classes=True):
    def call(s):
        X, amount, y = table(len(s.y), correlated)
        return model.fit(X, y if classes else amount)

    return call


def same_weights(ours, theirs, s):
    """Equal accuracy: the peer's tolerance is set so that its weights agree with ours to 1e-5."""
    np.testing.assert_allclose(ours.coef_, theirs.coef_.ravel(), rtol=0, atol=1e-5)


def logistic_race(solver, tolerance, correlated):
    peer = lm.LogisticRegression(solver=solver, tol=tolerance, max_iter=1000)
    return Race(
        f"LogisticRegression.fit, {'correlated' if correlated else 'independent'} features",
        fit(ml.LogisticRegression(penalty=0.5), correlated),
        fit(peer, correlated),
        check=same_weights,
        sizes=SIZES,
        against=f"scikit-learn, {solver}",
    )


def same_tree(ours, theirs, s):
    X, _, _ = table(len(s.y), False)
    close(ours.predict_proba(X), theirs.predict_proba(X))


def fit_and_predict(model):
    def call(s):
        X, _, y = table(len(s.y), False)
        return model.fit(X, y).predict_proba(X[:1000])

    return call


def least_errors(X, y):
    """Try every value of every column as a threshold, with either class on either side."""
    is_first = np.asarray(y) == y[0]
    least = min(is_first.sum(), (~is_first).sum())
    for x in X.T:
        cuts, first, second = np.unique(x), np.sort(x[is_first]), np.sort(x[~is_first])
        wrong = first.searchsorted(cuts, "right") + len(second) - second.searchsorted(cuts, "right")
        least = min(least, wrong.min(), len(x) - wrong.max())
    return least


def best_stump(stump, tree, s):
    """A tree minimizes impurity, not error, so the stump is checked by exhaustive search."""
    errors = np.sum(stump.predict(s.X) != s.y)
    assert errors == least_errors(s.X, s.y) <= np.sum(tree.predict(s.X) != s.y)


def first_fold_by_hand(ours, theirs, s):
    train, test = next(iter(ml.kfold(s.y, rng=0)))
    close(ours[0], ml.DecisionStump().fit(s.X[train], s.y[train]).score(s.X[test], s.y[test]))
    assert len(ours) == len(theirs)


def one_level():
    return DecisionTreeClassifier(max_depth=1, random_state=0)


RACES = [
    Race(
        "LinearRegression.fit",
        fit(ml.LinearRegression(), classes=False),
        fit(lm.LinearRegression(), classes=False),
        check=lambda ours, theirs, s: close(ours.coef_, theirs.coef_),
        sizes=SIZES,
    ),
    logistic_race("lbfgs", 1e-7, correlated=False),
    logistic_race("lbfgs", 1e-7, correlated=True),
    logistic_race("newton-cholesky", 1e-6, correlated=True),
    Race(
        "DecisionTree.fit, depth 5",
        fit(ml.DecisionTree(max_depth=5)),
        fit(DecisionTreeClassifier(criterion="entropy", max_depth=5, random_state=0)),
        check=same_tree,
        sizes=SIZES,
        target=1,
    ),
    Race(
        "KNearestNeighbors, predicting up to 1,000 rows",
        fit_and_predict(ml.KNearestNeighbors(5)),
        fit_and_predict(KNeighborsClassifier(5)),
        sizes=SIZES[:2],
    ),
    Race(
        "DecisionStump.fit",
        lambda s: ml.DecisionStump().fit(s.X, s.y),
        lambda s: one_level().fit(s.X, s.y),
        [Kind(), Kind("text"), RARE, TIED],
        best_stump,
        SIZES,
    ),
    Race(
        "cross_validate, stump",
        lambda s: ml.cross_validate(
            ml.DecisionStump(), s.X, s.y, ml.kfold(s.y, rng=0), ml.accuracy
        ),
        lambda s: ms.cross_val_score(
            one_level(), s.X, s.y, cv=ms.StratifiedKFold(10, shuffle=True, random_state=0)
        ),
        check=first_fold_by_hand,
        sizes=SIZES[:2],
        target=2.5,
    ),
]
