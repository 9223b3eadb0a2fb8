"""Puts a simulation's results in plain words. A gap is reported only if it is statistically significant."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from boardkit.analysis.estimates import RISK, Estimate, holm, p_of_share, share
from boardkit.analysis.figures import Figures
from boardkit.analysis.lineup import bot_label
from boardkit.analysis.messages import MESSAGES, number, percent
from boardkit.analysis.text_tables import card_name, factor_name, points, square_name
from boardkit.text import Phrase

_MAX_NAMES_LISTED = 6
# A significant gap is called slight if it is less than this fraction of the fair share.
_MAX_WIN_GAP_CALLED_SLIGHT = 0.1
# Finding no gap counts as good news only if the run could have detected this fraction of the fair share.
_MAX_REASSURING_MARGIN = 0.3
_DRAW_SHARE_TO_WARN = 0.1
_MAX_OUTLIERS_NAMED = 3
_MIN_GAMES_WITH_LEADER = 30


class Finding(NamedTuple):
    tone: Literal["good", "note", "warning"]
    text: Phrase


class _WinShareTest(NamedTuple):
    """A seat, a bot or a mission, with its share of wins, the fair share, and the p-value of the gap."""

    group: str
    name: object
    wins: Estimate
    fair: float
    p_value: float


def findings(result: Figures) -> list[Finding]:
    return [
        *_outcome_findings(result),
        *_fairness_findings(result),
        *_outlier_findings(result),
        *_length_findings(result),
        *_lead_findings(result),
        *usage_findings(result),
    ]


def _outcome_findings(result: Figures) -> Iterator[Finding]:
    games = number(result.games)
    if result.interrupted:
        yield Finding("warning", MESSAGES("found.interrupted", games=games, requested=number(result.requested)))
    if failed := result._games_greedy_failed:
        yield Finding("warning", MESSAGES("found.weak_bot", games=number(failed)))
    if result.unfinished.value:
        count, limit = number(result.unfinished.value * result.games), number(result.max_rounds)
        yield Finding("warning", MESSAGES("found.unfinished", count=count, games=games, limit=limit))
    if drawn := result.draws.value - result.lost.value:
        text = MESSAGES("found.draws", count=number(drawn * result.games), games=games, share=percent(drawn))
        yield Finding("warning" if drawn >= _DRAW_SHARE_TO_WARN else "note", text)
    if result.lost.value:
        won = sum(seat.value for seat in result.wins)
        yield Finding("note", MESSAGES("found.lost", lost=percent(result.lost.value), won=percent(won)))


def _test_win_shares(result: Figures) -> Iterator[_WinShareTest]:
    seats, won = len(result.players), sum(seat.value for seat in result.wins)
    decided = round(won * result.games)
    if len(result.sides) == 1 or not decided:
        return

    def among_decided(group: str, name: object, wins: Estimate, part: float) -> _WinShareTest:
        return _WinShareTest(group, name, wins, won * part, p_of_share(share(wins.value * result.games, decided), part))

    # Seats are compared only if the bots are alike or rotate. Otherwise a seat's wins reflect its bot.
    if len(result.bots) == 1 or result.rotate:
        group = "seat" if len(result.sides) == seats else "side"
        for side in result.sides:
            wins = share(sum(result.wins[seat].value for seat in side) * result.games, result.games)
            yield among_decided(group, [seat + 1 for seat in side], wins, 1 / len(result.sides))
    if len(result.bots) > 1:
        for bot, count in Counter(map(bot_label, result.players)).items():
            yield among_decided("bot", bot, result.bots[bot], count / seats)
    if len(result.missions) > 1 and (fair := result.fair_mission_share):
        for card, wins in result.missions.items():
            yield _WinShareTest("mission", card_name(result.pack, card), wins, fair, p_of_share(wins, fair))


def _fairness_findings(result: Figures) -> Iterator[Finding]:
    contenders = list(_test_win_shares(result))
    tested = list(zip(contenders, holm([one.p_value for one in contenders]), strict=True))
    for group in dict.fromkeys(one.group for one in contenders):
        unfair = [one for one, p_value in tested if one.group == group and p_value < RISK]
        if not unfair:
            members = [one for one in contenders if one.group == group]
            margin = max(max(one.wins.high - one.fair, one.fair - one.wins.low) for one in members)
            text = MESSAGES(f"found.{group}.even", margin=number(margin * 100, 1))
            yield Finding("good" if margin < _MAX_REASSURING_MARGIN * members[0].fair else "note", text)
        for one in sorted(unfair, key=lambda one: -one.wins.value / one.fair):
            ratio = one.wins.value / one.fair
            slight = abs(ratio - 1) < _MAX_WIN_GAP_CALLED_SLIGHT
            text = MESSAGES(
                f"found.{'above' if ratio > 1 else 'below'}{'.slightly' if slight else ''}",
                who=MESSAGES(f"who.{group}", name=one.name),
                wins=percent(one.wins.value),
                fair=percent(one.fair),
            )
            yield Finding("note" if slight or group == "bot" else "warning", text)
    if len(result.bots) > 1 and not result.rotate:
        yield Finding("note", MESSAGES("found.not_rotated"))


def _outlier_findings(result: Figures) -> Iterator[Finding]:
    for square, times in list(result._steep_squares.items())[:_MAX_OUTLIERS_NAMED]:
        yield Finding("warning", MESSAGES("found.steep", name=square_name(result.pack, square), times=number(times, 1)))
    outliers = sorted((one for one in result.influences if one.stands_out), key=lambda one: -abs(one.gap))
    for one in outliers[:_MAX_OUTLIERS_NAMED]:
        assert one.effect is not None
        text = MESSAGES(
            "found.strong" if one.gap > 0 else "found.harmful",
            what=factor_name(result.pack, one),
            effect=points(one.effect.value),
            usual=points(one.usual or 0),
        )
        yield Finding("warning", text)
    if not outliers and not result._steep_squares and any(one.usual is not None for one in result.influences):
        yield Finding("note", MESSAGES("found.no_offender", games=number(result.studied)))


def _lead_findings(result: Figures) -> Iterator[Finding]:
    if result.lead_changes and result.comebacks and result.comebacks.count >= _MIN_GAMES_WITH_LEADER:
        changes, comebacks = number(result.lead_changes.value, 1), percent(result.comebacks.value, 0)
        yield Finding("note", MESSAGES("found.lead", changes=changes, comebacks=comebacks))


def _length_findings(result: Figures) -> Iterator[Finding]:
    if result.rounds and result.turns:
        text = MESSAGES(
            "found.length",
            median=number(result.rounds.percentile(50)),
            turns=number(result.turns.percentile(50)),
            low=number(result.rounds.percentile(10)),
            high=number(result.rounds.percentile(90)),
        )
        yield Finding("note", text)
    if result.minutes:
        seconds = {name: number(value) for name, value in result.pack.rules.timing._asdict().items()}
        median, most = (number(max(result.minutes.percentile(percent), 1)) for percent in (50, 90))
        yield Finding("note", MESSAGES("found.minutes", median=median, most=most, **seconds))


def _shorten_list(names: Sequence[object]) -> object:
    if len(names) <= _MAX_NAMES_LISTED:
        return names
    return MESSAGES("and_more", names=names[: _MAX_NAMES_LISTED - 1], count=number(len(names) - _MAX_NAMES_LISTED + 1))


def usage_findings(result: Figures) -> Iterator[Finding]:
    pack = result.pack
    if any(result.landings.values()):
        busiest = max(result.landings, key=result.landings.__getitem__)
        text = MESSAGES("found.busiest", name=square_name(pack, busiest), count=number(result.landings[busiest], 2))
        yield Finding("note", text)
    if result.unused_squares:
        names = _shorten_list([square_name(pack, square) for square in result.unused_squares])
        yield Finding("warning", MESSAGES("found.squares.unused", names=names))
    elif result.landings:
        yield Finding("good", MESSAGES("found.squares.used"))
    if result.unused_cards:
        names = _shorten_list([card_name(pack, card) for card in result.unused_cards])
        yield Finding("warning", MESSAGES("found.cards.unused", names=names))
    elif pack.rules.cards:
        yield Finding("good", MESSAGES("found.cards.used"))
