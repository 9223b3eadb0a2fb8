"""`balance`, and its result in words, as JSON and as a variant on disk."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from boardkit.analysis.balancing.search import Search
from boardkit.analysis.balancing.settings import dropped_cards, edits_for
from boardkit.analysis.balancing.trials import FAIR_RATIOS, Trial, is_fair
from boardkit.analysis.lineup import Lineup
from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.simulation import Simulation, simulate
from boardkit.analysis.text_tables import Sections, Summarised, TextTable, card_name, columns, side_name
from boardkit.components.randomness import key_of
from boardkit.game.pack import Pack
from boardkit.loading.chain import find_pack
from boardkit.loading.exporting import export_sheets, write_folder
from boardkit.loading.files import MAIN_FILES
from boardkit.loading.plugins import named_packs
from boardkit.loading.yaml.writer import as_yaml
from boardkit.text import Phrase

MAX_ROUNDS = 300
_FOLDER_FOR_COPY_OF_BASE = "original"


def balance(
    pack: Pack,
    minutes: float | None = None,
    players: Lineup = None,
    *,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    plugins: Mapping[str, object] | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Balance:
    """Searches the pack's `tuning` for few and small changes that make it fair, and about `minutes` long if given.

    It plays at most about 6,000 games. `progress` is called with the number played so far. `plugins` are those that
    were passed to `load_pack`. The other arguments are as for `simulate`.
    """
    if minutes is not None and not (isfinite(minutes) and minutes > 0):
        raise AnalysisError(MESSAGES("error.count", name="minutes", value=repr(minutes)))

    def play(variant: Pack, games: int) -> Simulation:
        played = sum(trial.run.games for trial in search.trials)
        run = simulate(
            variant,
            players,
            games,
            seed=seed_of_trial(seed, len(search.trials)),
            options=options,
            max_rounds=MAX_ROUNDS,
            workers=workers,
            executor=executor,
            progress=progress and (lambda done: progress(played + done)),
            study=1,
        )
        if run.interrupted:
            raise KeyboardInterrupt
        return run

    search = Search(pack, minutes, plugins or {}, play)
    after = search.run()
    return Balance(pack, minutes, search.trials[0], after, sum(trial.run.games for trial in search.trials))


def seed_of_trial(seed: int, number: int) -> int:
    return key_of("balance", seed, number) % 10**9


class Change(NamedTuple):
    setting: str
    """Its path in the pack."""
    before: int
    after: int
    text: Phrase


class Balance(Summarised):
    """The result of `balance`. `before` and `after` are runs of the pack and of its variant."""

    def __init__(self, pack: Pack, minutes: float | None, before: Trial, after: Trial, games: int) -> None:
        self._original_pack, self._target_minutes, self._first_trial, self._final_trial = pack, minutes, before, after
        self.before: Simulation = before.run
        #: A run on seeds that the search did not use.
        self.after: Simulation = after.run
        #: The pack with the changes made.
        self.pack: Pack = after.run.pack
        #: Whether `after` is fair and has the length asked for.
        self.met: bool = after.meets(minutes)
        #: How many games were played in all.
        self.games: int = games
        self.changes: list[Change] = list(self._list_changes())
        #: What a variant says to make the changes.
        self.edits: dict[str, Any] = edits_for(pack, after.values)
        if minutes is not None and after.has_length(minutes):
            self.edits.setdefault("players", {})["minutes"] = max(round(minutes), 1)

    def _list_changes(self) -> Iterator[Change]:
        dropped = dropped_cards(self._original_pack, self._final_trial.values)
        for setting, value in self._final_trial.values.items():
            if value != setting.original:
                cards = [card_name(self._original_pack, ref) for ref in dropped.get(setting, ())]
                key = "balance.dropped" if cards else "balance.changed"
                text = MESSAGES(key, name=setting.name, old=number(setting.original), new=number(value), cards=cards)
                yield Change(".".join(setting.path), setting.original, value, text)

    def advice(self) -> Iterator[Phrase]:
        """Yields what is still wrong, and what the author could change by hand."""
        after, minutes = self._final_trial, self._target_minutes
        if not self.met and not after.values:
            yield MESSAGES("balance.no_tuning")
        if not isfinite(after.minutes):
            yield MESSAGES("balance.endless", limit=MAX_ROUNDS)
        elif not after.has_length(minutes):
            key = "balance.too_long" if after.length_gap(minutes) > 0 else "balance.too_short"
            yield MESSAGES(key, minutes=number(after.minutes))
        for mission, ratio in after.mission_ratios.items():
            if not is_fair(ratio):
                key = "balance.too_easy" if ratio > 1 else "balance.too_hard"
                yield MESSAGES(key, mission=card_name(self.pack, mission), ratio=number(ratio, 2))
        for seat, ratio in enumerate(after.seat_ratios):
            if not is_fair(ratio):
                yield MESSAGES("balance.seat", seat=side_name([seat]), ratio=number(ratio, 2))
        values = after.values.items()
        stuck = [
            one.name for one, value in values if value != one.original and value in (one.allowed[0], one.allowed[-1])
        ]
        if not self.met and stuck:
            yield MESSAGES("balance.at_bounds", names=stuck)

    def _sections(self) -> Sections:
        trials = self._first_trial, self._final_trial
        rows: list[list[object]] = [[MESSAGES("minutes"), *(_minutes_cell(trial) for trial in trials)]]
        for seat, ratios in enumerate(zip(*(trial.seat_ratios for trial in trials), strict=True)):
            rows.append([side_name([seat]), *(number(ratio, 2) for ratio in ratios)])
        for mission in self._final_trial.mission_ratios:
            cells = (number(trial.mission_ratios.get(mission, 0), 2) for trial in trials)
            rows.append([card_name(self.pack, mission), *cells])
        low, high = (number(ratio, 2) for ratio in FAIR_RATIOS)
        table = TextTable(MESSAGES("balance.table", low=low, high=high), ["", *columns("before", "after")], rows)
        verdict = "balance.not_met" if not self.met else "balance.met" if self.changes else "balance.met.unchanged"
        title = MESSAGES(verdict, pack=self.pack.name, games=number(self.after.games))
        return Sections(title, {"figures": table}, [*(change.text for change in self.changes), *self.advice()])

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `boardkit balance --json` prints."""
        return {
            "pack": self._original_pack.id,
            "met": self.met,
            "changes": [change._asdict() | {"text": change.text.render(lang)} for change in self.changes],
            "before": self._first_trial.to_dict(),
            "after": self._final_trial.to_dict(),
            "advice": [line.render(lang) for line in self.advice()],
            "games": self.games,
        }

    def write(self, folder: str | PathLike[str], source: str | PathLike[str] | None = None, lang: str = "en") -> Path:
        """Writes the variant in a new folder, and returns its main file.

        It extends `source`, the name or the folder of the original, if that is installed or lies beside it. Otherwise
        it holds a copy of the original.
        """
        base = _name_of_base(source, Path(folder))
        comments = "".join(f"# {' '.join(change.text.render(lang).split())}\n" for change in self.changes)
        text = comments + as_yaml({"extends": base or _FOLDER_FOR_COPY_OF_BASE, **self.edits})
        [main] = write_folder(Path(folder), {MAIN_FILES[0]: text.encode("utf-8")})
        if base is None:
            export_sheets(self._original_pack, Path(folder) / _FOLDER_FOR_COPY_OF_BASE, format="csv", lang=lang)
        return main


def _minutes_cell(trial: Trial) -> object:
    return number(trial.minutes) if isfinite(trial.minutes) else "–"


def _name_of_base(source: str | PathLike[str] | None, folder: Path) -> str | None:
    """How a variant in this folder can name the original after `extends`, or None if it cannot reach it."""
    if source is None:
        return None
    main = find_pack(source)
    if main.parent == named_packs().get(os.fspath(source)):
        return os.fspath(source)
    is_beside = main.name in MAIN_FILES and main.parent.resolve().parent == folder.resolve().parent
    return f"../{main.parent.resolve().name}" if is_beside else None
