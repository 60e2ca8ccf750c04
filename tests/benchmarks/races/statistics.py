"""The intervals and the hypothesis tests, against SciPy, statsmodels and pAUC."""

from functools import partial
from itertools import combinations

import numpy as np
from scipy import stats
from sklearn import metrics as sk
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier
from statsmodels.stats.multitest import multipletests

import mlnotes as ml
from tests.benchmarks.races import Race
from tests.benchmarks.samples import SIZES

ROUNDS = 500


def scipy_bootstrap(statistic, *columns):
    """SciPy's fastest method, with as many rounds as we use."""
    options = {"paired": True, "vectorized": False, "method": "percentile"}
    result = stats.bootstrap(columns, statistic, n_resamples=ROUNDS, rng=0, **options)
    return result.confidence_interval


def similar(ours, theirs, s):
    """Our intervals add two imaginary rows, so their ends differ by a part of their width."""
    np.testing.assert_allclose(tuple(ours), theirs, rtol=0, atol=(ours.high - ours.low) / 4)


def bootstrap_race(name, ours, peer, sizes=(100, 10_000)):
    against = "SciPy with scikit-learn"
    return Race(name, ours, peer, check=similar, sizes=sizes, target=10, against=against)


def one_model(ours, theirs, column):
    return bootstrap_race(
        f"bootstrap_interval of {ours.__name__}",
        lambda s: ml.bootstrap_interval(ours, s.y, getattr(s, column), rounds=ROUNDS, rng=0),
        lambda s: scipy_bootstrap(theirs, s.y, getattr(s, column)),
    )


def f1_difference(y, a, b):
    return sk.f1_score(y, a) - sk.f1_score(y, b)


def scipy_by_group(s):
    members = [np.flatnonzero(s.groups == group) for group in np.unique(s.groups)]

    def f1(drawn):
        rows = np.concatenate([members[group] for group in drawn])
        return sk.f1_score(s.y[rows], s.guess[rows])

    return scipy_bootstrap(f1, np.arange(len(members)))


def other_scores(s):
    return s.y + s.amount


def pauc_test(s):
    import pauc  # Only the `bench` extra installs it.

    return pauc.compare(pauc.ROC(s.y, s.scores), pauc.ROC(s.y, other_scores(s))).p_value


def pauc_interval(s):
    import pauc

    return pauc.ci_auc(pauc.ROC(s.y, s.scores))


def same_pvalue(ours, theirs, s):
    np.testing.assert_allclose(ours.pvalue, theirs, rtol=1e-6)


def compare_by_hand(s):
    """The table of `compare`, as a user of the other libraries would compute it."""
    learners = [DummyClassifier(), DecisionTreeClassifier(max_depth=1)]
    folds = ml.kfold(s.y, 10, rng=0)
    scores = [cross_val_score(learner, s.X, s.y, cv=folds) for learner in learners]
    gaps = [a - b for a, b in combinations(scores, 2)]
    t = [gap.mean() / np.sqrt(gap.var(ddof=1) * (1 / 10 + 1 / 9)) for gap in gaps]
    return multipletests(2 * stats.t.sf(np.abs(t), 9), method="holm")[1]


def our_compare(s):
    learners = {"majority": ml.MajorityVote(), "stump": ml.DecisionTree("gini", max_depth=1)}
    folds = ml.kfold(s.y, 10, rng=0)
    return ml.compare(learners, s.X, s.y, folds, ml.accuracy, higher_is_better=True).pvalues[:1]


scipy_race = partial(Race, against="SciPy")
RACES = [
    one_model(ml.accuracy, sk.accuracy_score, "guess"),
    one_model(ml.f_score, sk.f1_score, "guess"),
    one_model(ml.roc_auc, sk.roc_auc_score, "scores"),
    bootstrap_race(
        "bootstrap_interval of f_score by group",
        lambda s: ml.bootstrap_interval(
            ml.f_score, s.y, s.guess, groups=s.groups, rounds=ROUNDS, rng=0
        ),
        scipy_by_group,
        sizes=[1000],
    ),
    bootstrap_race(
        "difference_interval of f_score",
        lambda s: ml.difference_interval(
            ml.f_score, s.y, s.guess, s.other_guess, rounds=ROUNDS, rng=0
        ),
        lambda s: scipy_bootstrap(f1_difference, s.y, s.guess, s.other_guess),
        sizes=[1000],
    ),
    Race(
        "auc_interval",
        lambda s: ml.auc_interval(s.y, s.scores),
        pauc_interval,
        check=similar,
        against="pAUC",
    ),
    Race(
        "delong_test",
        lambda s: ml.delong_test(s.y, s.scores, other_scores(s)),
        pauc_test,
        check=same_pvalue,
        against="pAUC",
    ),
    scipy_race(
        "wilcoxon_test",
        lambda s: ml.wilcoxon_test(s.amount, s.estimate),
        lambda s: stats.wilcoxon(s.amount, s.estimate).pvalue,
        check=same_pvalue,
        sizes=[30, *SIZES],
    ),
    scipy_race(
        "paired_t_test with its interval",
        lambda s: tuple(ml.paired_t_test(s.amount, s.estimate).interval()),
        lambda s: stats.ttest_rel(s.amount, s.estimate).confidence_interval(),
    ),
    scipy_race(
        "friedman_test",
        lambda s: ml.friedman_test(s.X, higher_is_better=True, tie_correction=True).chi2,
        lambda s: stats.friedmanchisquare(*s.X.T).statistic,
        sizes=[100],
        target=1,  # Its tables are small, so it need only be no slower.
    ),
    Race(
        "holm",
        lambda s: ml.holm(s.proba**20),
        lambda s: multipletests(s.proba**20, method="holm")[1],
        sizes=[100, 10_000],
        against="statsmodels",
    ),
    Race("compare", our_compare, compare_by_hand, sizes=[100, 10_000]),
]
