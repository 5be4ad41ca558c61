"""Write reference.json: expected values for the statistics tests.

The values come from SciPy routines, root finding and full enumeration, so they
share no closed form with the code under test.

    pip install scipy statsmodels
    python test/data/reference.py
"""

import json
from functools import reduce
from itertools import combinations
from pathlib import Path

import numpy as np
import scipy
import statsmodels
from scipy import stats
from scipy.optimize import brentq
from statsmodels.stats.proportion import score_test_proportions_2indep

Z95 = 1.959964
rng = np.random.default_rng(1985)


def first_crossing(excess, grid):
    """The root where excess first turns positive along the grid, or None."""
    for inside, outside in zip(grid, grid[1:]):
        if excess(outside) > 0:
            return brentq(excess, inside, outside, xtol=1e-13)
    return None


# A table is (arm passed, arm n, baseline passed, baseline n).
def as_strata(tables):
    return [{"arm": {"passed": a, "n": na}, "baseline": {"passed": b, "n": nb}} for a, na, b, nb in tables]


def random_tables(count, lift, n=None):
    tables = []
    for p in rng.beta(1.2, 1.2, count):
        na, nb = (n, n) if n else rng.integers(1, 13, 2).tolist()
        tables.append((int(rng.binomial(na, np.clip(p + lift, 0, 1))), na, int(rng.binomial(nb, p)), nb))
    return tables


def pairs(wins, losses, both, neither):
    return [(1, 1, 0, 1)] * wins + [(0, 1, 1, 1)] * losses + [(1, 1, 1, 1)] * both + [(0, 1, 0, 1)] * neither


SINGLE = [
    (1, 3, 0, 3), (3, 3, 0, 3), (5, 5, 0, 5), (0, 5, 5, 5), (5, 5, 5, 5), (0, 5, 0, 5), (1, 1, 0, 1),
    (9, 10, 3, 10), (5, 10, 5, 10), (6, 7, 2, 7), (2, 9, 11, 14), (10, 10, 0, 20), (0, 10, 0, 20),
    (56, 70, 48, 80), (230, 400, 200, 400),
]
PAIRED = [pairs(8, 1, 6, 5), pairs(3, 7, 5, 5), pairs(4, 4, 10, 2), pairs(20, 0, 0, 0), pairs(1, 0, 19, 0)]
STRATIFIED = [
    *(random_tables(3, lift, 3) for lift in (0, 0.3, -0.3)),
    *(random_tables(10, lift, 5) for lift in (0, 0.25, -0.15)),
    *(random_tables(50, lift, 10) for lift in (0, 0.15)),
    *(random_tables(count, lift) for count, lift in ((2, 0.3), (6, -0.2), (12, 0.1))),
    [(5, 5, 5, 5)] * 4,
    [(0, 5, 0, 5)] * 4,
    [(5, 5, 0, 5)] * 4,
    [(0, 3, 3, 3)] * 3,
    [(5, 5, 5, 5), (0, 5, 0, 5)],
    [(5, 5, 5, 5), (0, 5, 0, 5), (4, 5, 1, 5)],
    [(230, 400, 200, 400), (1, 3, 2, 3), (4, 5, 0, 2)],
    pairs(0, 0, 12, 8),
]


def exact_tests():
    def case(tables, less, greater):
        return {"strata": as_strata(tables), "pLess": min(1.0, less), "pGreater": min(1.0, greater)}

    sides = ("less", "greater")
    for a, na, b, nb in SINGLE:
        table = [[a, na - a], [b, nb - b]]
        yield case([(a, na, b, nb)], *(stats.fisher_exact(table, alternative=s).pvalue for s in sides))
    for tables in PAIRED:
        discordant = [a for a, _, b, _ in tables if a != b]
        yield case(tables, *(stats.binomtest(sum(discordant), len(discordant), alternative=s).pvalue for s in sides))
    for tables in STRATIFIED:
        law = reduce(np.convolve, (stats.hypergeom.pmf(range(na + 1), na + nb, a + b, na) for a, na, b, nb in tables))
        observed = sum(table[0] for table in tables)
        yield case(tables, law[: observed + 1].sum(), law[observed:].sum())


def constrained_variance(table, d):
    """Miettinen and Nurminen's variance, at the rates of greatest likelihood with qa - qb = d."""
    a, na, b, nb = table

    def slope(qb):  # of the log-likelihood, which is concave
        return a / (qb + d) - (na - a) / (1 - qb - d) + b / qb - (nb - b) / (1 - qb)

    low, high = max(0, -d) + 1e-14, min(1, 1 - d) - 1e-14
    qb = low if slope(low) <= 0 else high if slope(high) >= 0 else brentq(slope, low, high, xtol=1e-14)
    qa = qb + d
    return (qa * (1 - qa) / na + qb * (1 - qb) / nb) * (na + nb) / (na + nb - 1)


def score_interval(tables, z):
    estimate = np.mean([a / na - b / nb for a, na, b, nb in tables])

    def excess(d):
        return abs(estimate - d) - z * np.sqrt(sum(constrained_variance(t, d) for t in tables)) / len(tables)

    def end(limit):
        if estimate == limit:
            return limit
        # Start beside the estimate, where the variance can be zero.
        return first_crossing(excess, np.linspace(estimate + limit * 1e-9, limit * (1 - 1e-9), 50))

    return {"strata": as_strata(tables), "z": z, "low": end(-1), "high": end(1)}


def check_against_statsmodels():
    """Only at d = 0: elsewhere the cubic in statsmodels 0.15.0 misses the maximum of the likelihood."""
    for table in SINGLE:
        a, na, b, nb = table
        if 0 < a + b < na + nb:
            theirs = score_test_proportions_2indep(*table, value=0, compare="diff", correction=True).variance
            assert abs(theirs - constrained_variance(table, 0)) < 1e-12


def permutation_variance(arm, baseline):
    values = np.concatenate([arm, baseline])
    arm_sums = values[list(combinations(range(len(values)), len(arm)))].sum(axis=1)
    return np.var(arm_sums / len(arm) - (values.sum() - arm_sums) / len(baseline))


def permutation(strata):
    arm_mean, baseline_mean = np.mean([[np.mean(a), np.mean(b)] for a, b in strata], axis=0)

    def z(r):
        variance = sum(permutation_variance(a, r * np.array(b)) for a, b in strata) / len(strata) ** 2
        return (arm_mean - r * baseline_mean) / np.sqrt(variance)

    def end(factor):
        return first_crossing(lambda r: abs(z(r)) - Z95, arm_mean / baseline_mean * np.geomspace(1, factor, 400))

    return {
        "strata": [{"arm": a, "baseline": b} for a, b in strata],
        "z": z(1),
        "low": end(1e-9) or 0,
        "high": end(1e9),
    }


def skewed(sizes, ratio):
    def draw(scale, n):
        return (scale * rng.lognormal(0, 0.6, n)).round(2).tolist()

    return [(draw(ratio * s, na), draw(s, nb)) for s, (na, nb) in zip(rng.lognormal(3, 0.8, len(sizes)), sizes)]


SAMPLES = [
    skewed([(1, 1)] * 3, 0.7),  # unbounded: |z| cannot exceed sqrt(3)
    skewed([(1, 1)] * 8, 0.7),
    skewed([(1, 1)] * 20, 1.3),
    skewed([(5, 5)], 0.5),
    skewed([(6, 3)], 2),
    skewed([(3, 3)] * 3, 1),
    skewed([(3, 3)] * 3, 0.5),
    skewed([(4, 4)] * 10, 1.5),
    skewed([(2, 5), (4, 1), (1, 1), (3, 6), (5, 2)], 0.8),
    skewed([(1, 4), (1, 3), (2, 5), (1, 6)], 1.2),
    [([2, 2, 3, 9], [2, 3, 3, 3]), ([5, 5, 5], [5, 5, 5]), ([1, 1], [1, 4, 4])],  # ties
    [([1, 2, 8], [1, 2, 8]), ([3, 4, 20], [3, 4, 20])],  # identical arms
    [([1, 1.2, 90], [1.1, 1.3, 0.9]), ([2, 3, 2.5], [2.2, 2.9, 3.1])],  # an outlier
    [([30], [1, 2, 1.5, 3, 1, 2])],  # bounded below only
    [([1, 2, 1.5, 3, 1, 2], [30])],  # bounded above only
]


def boundaries(fractions, alpha):
    t = np.array(fractions)
    correlation = np.sqrt(np.minimum.outer(t, t) / np.maximum.outer(t, t))
    spend = np.diff(alpha * t**2, prepend=0)
    z = [stats.norm.isf(spend[0] / 2)]
    for k in range(1, len(t)):

        def excess(c):
            # By symmetry, twice the chance of staying inside until now and then leaving below.
            below = stats.multivariate_normal.cdf(
                [*z, -c],
                lower_limit=[*np.negative(z), -np.inf],
                cov=correlation[: k + 1, : k + 1],
                abseps=spend[k] * 1e-4,
                maxpts=200_000,
                rng=np.random.default_rng(0),
            )
            return 2 * below - spend[k]

        z.append(brentq(excess, 1.5, 4.5, xtol=1e-6))
    return {"fractions": fractions, "alpha": alpha, "z": [round(c, 5) for c in z]}


def pass_at_k(n, passed, k):
    law = stats.hypergeom(n, passed, k)
    return {"n": n, "passed": passed, "k": k, "any": law.sf(0), "all": law.pmf(k)}


def dump(value, indent=""):
    """JSON with one case a line."""
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {dump(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list):
        lines = [inner + json.dumps(case, separators=(",", ":"), allow_nan=False) for case in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value)


PROBABILITIES = [
    1e-10, 1e-8, 1e-6, 1e-4, 0.000625, 0.001, 0.01, 0.024, 0.025, 0.05, 0.1, 0.25, 0.4, 0.499, 0.5,
    0.6, 0.75, 0.8, 0.9, 0.95, 0.975, 0.99, 0.999, 1 - 1e-4, 1 - 1e-6,
]
SCHEDULES = [[1], [0.5, 1], [1 / 3, 2 / 3, 1], [0.2, 0.4, 0.6, 0.8, 1], [2 / 7, 3 / 7, 5 / 7, 6 / 7, 1]]
DRAWS = [
    (1, 0, 1), (1, 1, 1), (3, 1, 2), (5, 0, 3), (5, 5, 3), (5, 2, 1), (5, 2, 3), (5, 2, 4), (5, 3, 3),
    (5, 4, 5), (5, 5, 5), (10, 3, 5), (10, 7, 5), (50, 20, 10), (400, 3, 100), (400, 390, 200), (2000, 1000, 8),
]

if __name__ == "__main__":
    check_against_statsmodels()
    xs = sorted([*np.arange(-9, 9.5, 0.5).tolist(), -Z95, -0.01, 1e-8, 0.3, Z95, 2.8])
    designs = [[table] for table in SINGLE] + PAIRED + STRATIFIED
    reference = {
        "versions": {library.__name__: library.__version__ for library in (scipy, statsmodels, np)},
        "normal": {
            "cdf": [{"x": x, "p": stats.norm.cdf(x)} for x in xs],
            "quantile": [{"p": p, "x": stats.norm.ppf(p)} for p in PROBABILITIES],
        },
        "exactTest": list(exact_tests()),
        "scoreInterval": [score_interval(tables, z) for tables in designs for z in (Z95, 2.8)],
        "permutation": [permutation(strata) for strata in SAMPLES],
        "boundaries": [boundaries(t, alpha) for t in SCHEDULES for alpha in (0.05, 0.035, 0.00125)],
        "passAtK": [pass_at_k(*draw) for draw in DRAWS],
    }
    Path(__file__).with_suffix(".json").write_text(dump(reference) + "\n")
