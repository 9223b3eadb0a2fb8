import random
import statistics
from collections import Counter

import pytest
from scipy import stats

from boardkit.analysis import AnalysisError, Length, compare, simulate
from boardkit.analysis.estimates import holm, p_of_means, p_of_shares, share
from support.classics import toss_pack, with_bot


def length(values):
    return Length(dict(sorted(Counter(values).items())))


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (3, 7), (1, 1), (251, 1_000)])
def test_intervals_of_shares_are_wilsons(wins, games):
    assert share(wins, games).interval == pytest.approx(
        list(stats.binomtest(wins, games).proportion_ci(method="wilson"))
    )
    assert wins / games in share(wins, games)


@pytest.mark.parametrize("games", [2, 3, 4, 9, 500])
def test_lengths(games):
    values = random.Random(games).choices(range(1_000, 1_060), k=games)
    low, high = stats.ttest_1samp(values, 0).confidence_interval()
    found = length(values)
    assert found.mean.value == pytest.approx(statistics.mean(values))
    assert found.mean.high - found.mean.low == pytest.approx(high - low, rel=0.002)
    assert found.median == statistics.median(values)
    assert found.percentile(100) == max(values)


def test_p_values_agree_with_scipy():
    assert p_of_shares(share(30, 100), share(90, 200)) == pytest.approx(
        stats.chi2_contingency([[30, 70], [90, 110]]).pvalue
    )
    rng = random.Random(1)
    one, other = rng.choices(range(50), k=900), rng.choices(range(54), k=700)
    expected = stats.ttest_ind(one, other, equal_var=False).pvalue
    assert p_of_means(length(one).mean, length(other).mean) == pytest.approx(expected, rel=0.05)


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])


def lottery(sides):
    """One roll picks the winner among four: fair with 4 faces, and kind to the second seat with 5."""
    return toss_pack(dice={"die": {"faces": sides}}, turn=["roll", {"win": "roll % 4"}])


def test_a_fair_game_seldom_raises_an_alarm():
    pack = lottery(4)
    runs = [simulate(pack, 4, 60, seed=seed, workers=1) for seed in range(100)]
    misses = sum(any(0.25 not in wins for wins in run.wins) for run in runs)
    alarms = sum("No seat shows an advantage" not in run.findings()[0] for run in runs)
    real = sum(any(one.real for one in compare(*pair).differences) for pair in zip(runs[::2], runs[1::2], strict=True))
    assert alarms <= 5 < misses
    assert real <= 2


def test_an_unfair_seat_is_named_and_found_real():
    variant, base = (simulate(lottery(sides), 4, 600, seed=1, workers=1) for sides in (5, 4))
    assert variant.findings()[0].startswith("Seat 2 wins more than its share")
    assert variant.findings("fr")[0].startswith("Place 2")
    comparison = compare(variant, base)
    real = {one.measure: one.change for one in comparison.differences if one.real}
    assert real["wins.1"] == pytest.approx(0.15, abs=0.06)
    assert real.keys().isdisjoint({"turns", "rounds", "draws"})
    assert any(finding.startswith("Wins of seat 2: a real rise") for finding in comparison.findings())


def test_a_longer_game_is_found_real():
    variant, base = (simulate(toss_pack(dice={"die": {"faces": n}}), 1, 200, seed=1, workers=1) for n in (6, 2))
    assert [one.measure for one in compare(variant, base).differences if one.real] == ["rounds", "turns"]


def test_seats_are_not_blamed_for_their_bots():
    pack = with_bot(lambda situation: "pass")
    fixed, rotated = (simulate(pack, ["mine", "random"], 100, seed=1, rotate=turn, workers=1) for turn in (False, True))
    assert not any("Seat" in finding or "No seat" in finding for finding in fixed.findings())
    assert any("--rotate" in finding for finding in fixed.findings())
    assert [wins.value for wins in rotated.wins] == [0.5, 0.5]
    assert "@random wins more than its share: 100.0%, where 50.0% would be fair." in rotated.findings()


def test_runs_with_different_tables_are_not_compared():
    with pytest.raises(AnalysisError, match="2 players"):
        compare(simulate(toss_pack(), 2, 1), simulate(toss_pack(), 3, 1))
