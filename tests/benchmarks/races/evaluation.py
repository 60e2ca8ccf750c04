"""Splits, learning curves and tuning, against scikit-learn."""

import numpy as np
from sklearn import model_selection as ms

import mlnotes as ml
from tests.benchmarks.races import Race, close
from tests.benchmarks.samples import INTEGERS, PLAIN, RARE, SIZES


def fold_sizes(splits):
    return [len(test) for _, test in splits]


def drawn(splits):
    """Splits are lazy, so make every one of them."""
    fold_sizes(splits)
    return splits


def sound_splits(stratified):
    """Random splits cannot equal the peer's: check their sizes, coverage and class shares."""

    def check(splits, sizes, s):
        codes = np.unique(s.y, return_inverse=True)[1]
        m, tested = len(codes), np.zeros(len(codes))
        assert sorted(fold_sizes(splits)) == sorted(sizes)
        for train, test in splits:
            assert (np.bincount(np.concatenate([train, test]), minlength=m) == 1).all()
            gap = np.bincount(codes[test], minlength=2) - np.bincount(codes) * len(test) / m
            assert not stratified or abs(gap).max() <= 1
            tested[test] += 1
        assert len(sizes) == 1 or (tested == 1).all()

    return check


def holdout_race(stratify):
    options = {} if stratify else {"stratify": False}

    def peer(s):
        rows, y = np.arange(len(s.y)), s.y if stratify else None
        return fold_sizes([ms.train_test_split(rows, test_size=1 / 3, stratify=y, random_state=0)])

    return Race(
        "holdout" + ("" if stratify else ", unstratified"),
        lambda s: [ml.holdout(s.y, **options, rng=0)],
        peer,
        [*PLAIN, RARE] if stratify else INTEGERS,
        sound_splits(stratify),
    )


def kfold_race(stratify):
    options = {} if stratify else {"stratify": False}
    splitter = ms.StratifiedKFold if stratify else ms.KFold
    return Race(
        "kfold" + ("" if stratify else ", unstratified"),
        lambda s: drawn(ml.kfold(s.y, **options, rng=0)),
        lambda s: fold_sizes(splitter(10, shuffle=True, random_state=0).split(s.X, s.y)),
        [*PLAIN, RARE] if stratify else INTEGERS,
        sound_splits(stratify),
    )


def groups_stay_apart(splits, sizes, s):
    assert len(splits) == len(sizes)
    for train, test in splits:
        assert len(train) + len(test) == len(s.y)
        assert not np.isin(s.groups[test], s.groups[train]).any()


def grouped_race(name, ours, splitter, sizes=SIZES):
    def peer(s):
        return fold_sizes(splitter.split(s.X, s.y, s.groups))

    return Race(name, lambda s: drawn(ours(s)), peer, check=groups_stay_apart, sizes=sizes)


# In the last three races both sides fit the same learner, so only the work around the fits differs.
LINE, DEGREES, FIVE_FOLDS = ml.PolynomialRegression(1), [1, 2, 3], ms.KFold(5)
MSE, NEGATIVE_MSE = ml.mean_squared_error, "neg_mean_squared_error"


def our_validation_in_time(s):
    return ml.cross_validate(*curve_arguments(s), ml.time_splits(s.amount), MSE)


def their_validation_in_time(s):
    return -ms.cross_val_score(*curve_arguments(s), cv=ms.TimeSeriesSplit(), scoring=NEGATIVE_MSE)


def curve_arguments(s):
    return LINE, s.X[:, :1], s.amount


def curve_sizes(s):
    return [len(s.y) * fifths // 5 for fifths in (1, 2, 4)]


def our_curve(s):
    return ml.learning_curve(*curve_arguments(s), FIVE_FOLDS, MSE, curve_sizes(s), rng=0)


def their_curve(s):
    options = {"cv": FIVE_FOLDS, "scoring": NEGATIVE_MSE, "shuffle": True, "random_state": 0}
    return ms.learning_curve(*curve_arguments(s), train_sizes=curve_sizes(s), **options)


def same_on_all_rows(ours, theirs, s):
    """The two shuffle differently, so only the largest size uses the same training rows."""
    _, train, test = theirs
    close([ours.train[-1], ours.test[-1]], [-train[-1].mean(), -test[-1].mean()])


def our_search(s):
    learner = ml.TunedLearner(ml.PolynomialRegression, DEGREES, MSE, higher_is_better=False, rng=0)
    return learner.fit(s.X[:, :1], s.amount).scores_


def their_search(s):
    folds = ml.kfold(s.amount, 5, rng=0)
    search = ms.GridSearchCV(LINE, {"degree": DEGREES}, cv=folds, scoring=NEGATIVE_MSE)
    return -search.fit(s.X[:, :1], s.amount).cv_results_["mean_test_score"]


RACES = [
    *(race(stratify) for race in (holdout_race, kfold_race) for stratify in (True, False)),
    Race(
        "leave_one_out",
        lambda s: drawn(ml.leave_one_out(s.y)),
        lambda s: fold_sizes(ms.LeaveOneOut().split(s.X)),
        check=sound_splits(False),
        sizes=SIZES[:2],
    ),
    grouped_race(
        "holdout, grouped",
        lambda s: [ml.holdout(s.y, stratify=False, groups=s.groups, rng=0)],
        ms.GroupShuffleSplit(1, test_size=1 / 3, random_state=0),
    ),
    grouped_race(
        "kfold, grouped",
        lambda s: ml.kfold(s.y, 5, stratify=False, groups=s.groups, rng=0),
        ms.GroupKFold(5, shuffle=True, random_state=0),
    ),
    grouped_race(
        "kfold, grouped and stratified",
        lambda s: ml.kfold(s.y, 5, groups=s.groups, rng=0),
        ms.StratifiedGroupKFold(5, shuffle=True, random_state=0),
        SIZES[:2],
    ),
    Race(
        "time_splits",
        lambda s: fold_sizes(ml.time_splits(s.y)),
        lambda s: fold_sizes(ms.TimeSeriesSplit().split(s.X)),
    ),
    Race("cross_validate with time_splits", our_validation_in_time, their_validation_in_time),
    Race("learning_curve", our_curve, their_curve, check=same_on_all_rows, sizes=SIZES[:2]),
    Race("TunedLearner", our_search, their_search, sizes=SIZES[:2]),
]
