"""A game being run, as primitives and formulas see it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter

from boardkit.components.randomness import BATCH_SIZE, MAX_BATCH_OUTCOMES, pick, picks
from boardkit.components.wallet import payable
from boardkit.engine import cards, limits, visibility
from boardkit.engine.config import GameConfig
from boardkit.engine.events import CardEvent, Event, as_event
from boardkit.engine.history import Outcome, TurnStart
from boardkit.engine.model import BANK, CardRef, Holder, Material, PluginData, Seat, Value
from boardkit.engine.players import Player
from boardkit.engine.program import CHECK_GOAL, CORE_STEP_COUNT, GO_ON, TOP_PICKED, TURN_UP, Block, Program, Step
from boardkit.engine.state import MOVE_FILTER, Ending, OpenChance, OpenDecision, Secret, State
from boardkit.errors import RuleError
from boardkit.text.catalogs import ENGINE as MESSAGES

_GOAL_CHECK = [(CHECK_GOAL, None)]


class Table:
    """What a step reads and changes the game through. A `Runner` is the table that runs the steps.

    A step that calls `ask`, `chance` or `with_top` does so last: the function that it names carries on. `data` is
    handed to that function. It is part of the state, so it must be plain and hashable.
    """

    __slots__ = ("bound", "events", "may_be_home", "me", "players", "rules", "state", "waiting", "work")

    rules: Material
    players: tuple[Player, ...]
    state: State
    me: Seat
    """The seat that the running effect applies to."""
    bound: dict[str, Value]
    """Names that a primitive sets for one formula, such as `card` while it tests each card against `where`."""
    events: list[Event]
    waiting: bool
    """Whether the runner must stop, because a decision is open or the game is over."""
    work: int
    """The work counted by `spend` since the last decision."""

    # The attributes below belong to the runner. Plugins must not use them.
    config: GameConfig
    program: Program
    journal: list[Outcome | TurnStart] | None
    """Collects the outcomes of chance and the starts of turns, for undo and saves. It is None in simulations."""
    script: deque[Outcome] | None
    """During a replay, the recorded outcomes of chance. They are used up before any is drawn from the seed."""
    manual: bool
    """Whether to stop at each chance node and wait for the caller to settle it."""
    auto_roll: bool
    """Whether to roll at once, instead of asking the player to roll."""
    throws_by_total: bool
    """Whether several dice may make one chance node, with one outcome for each total. That makes a search smaller."""
    remembers: bool
    """Whether to track which seat has seen which card. A bot's quick look ahead draws no sample, so need not."""
    may_be_home: bool
    """Whether a piece may have reached its home since the goal was last checked."""
    last_round: int
    """The runner stops before beginning a turn of any later round."""

    # The agenda

    def push(self, step: Step, data: PluginData = None) -> None:
        """Puts a step on the agenda. The last one pushed runs first."""
        self.state.agenda.append((step, data))

    def run(self, effects: Block) -> None:
        """Puts a list of effects on the agenda, to run next."""
        self.state.agenda.extend(effects)

    def end_turn(self) -> None:
        """Drops what the pack still had to do this turn."""
        self.state.agenda[:] = [entry for entry in self.state.agenda if entry[0] < CORE_STEP_COUNT]

    def end_game(self, winners: Iterable[int], *, places: Sequence[int] | None = None, lost: bool = False) -> None:
        """Ends the game, won by the sides of `winners`. `places` ranks the others, the lowest first."""
        state, sides = self.state, self.config.sides
        won = tuple(sorted({seat for winner in winners for seat in sides[winner]}))
        seats, out = self.config.seats, state.order.out
        standings = [
            (0,) if seat in won else (2, -out.index(seat)) if seat in out else (1, places[seat] if places else 0)
            for seat in seats
        ]
        ranking = [[seat for seat in seats if standings[seat] == standing] for standing in sorted(set(standings))]
        state.ending = Ending(won, tuple(map(tuple, ranking)), lost)
        state.agenda.clear()
        state.pending, state.scene, state.masked, state.secrets = (), None, (), ()
        state.locals = {}
        self.waiting = True
        for seat in seats:
            for ref in state.hands[seat]:
                card = self.rules.cards[ref]
                if self.rules.decks[card.deck].secret:
                    self.emit({"type": "show", "seat": seat, "deck": card.deck, "card": card.id})
        together = len(won) > 1 and (won == sides[won[0]] or (len(won) == len(sides) and places is None))
        how = {"lost": True} if lost else {"together": True} if together else {}
        self.emit({"type": "end", "winners": list(won), "ranking": ranking, **how})

    def spend(self, work: int) -> None:
        """Counts work that grows with the pack's data, and raises past a limit, so that no rule can hang the game."""
        self.work += work
        if self.work > limits.WORK:
            raise RuleError(MESSAGES("rule.too_much_work", limit=limits.WORK))

    # Decisions

    def ask(
        self,
        seat: int,
        kind: str,
        moves: tuple[str, ...],
        then: Step = GO_ON,
        data: PluginData = None,
        presenter: Step | None = None,
        free: bool = False,
        again: Step | None = None,
    ) -> None:
        """Opens a decision, which calls `then(table, data, move)`. The agenda waits for all that are open."""
        if not moves:
            raise RuleError(MESSAGES("rule.no_moves", kind=kind))
        state = self.state
        state.asked += 1
        state.acted = self.waiting = True
        # `tuple.__new__` is twice as quick as the named tuple's own constructor.
        state.pending += (
            tuple.__new__(OpenDecision, (state.asked, seat, kind, moves, then, data, presenter, free, again)),
        )
        if MOVE_FILTER in state.locals:
            step, seat_limited = state.locals[MOVE_FILTER]
            self.program.steps[step](self, seat_limited)
        self.work = 0

    def chance(
        self,
        source: str,
        outcomes: tuple[Value, ...],
        then: Step,
        data: PluginData = None,
        weights: tuple[float, ...] | None = None,
    ) -> None:
        """Has chance pick a string, a number or a boolean, then calls `then(table, data, outcome)`."""
        state = self.state
        count = state.draws.get(source, 0)
        if self.script and self.script[0].source == source and self.script[0].value in outcomes:
            value = outcomes[outcomes.index(self.script.popleft().value)]
        elif self.manual:
            state.chance = OpenChance(source, outcomes, weights, then, data)
            self.waiting = True
            return
        else:
            value = outcomes[pick(self.config.keys[source], count, len(outcomes), weights)]
        state.draws[source] = count + 1
        if self.journal is not None:
            self.journal.append(Outcome(len(self.events), source, value))
        self.program.steps[then](self, data, value)

    def _roll_dice_in_one_call(
        self, source: str, sides: tuple[int | str, ...], count: int
    ) -> tuple[int | str, ...] | None:
        """The faces that `chance` would give for several dice, or None if each die must go through `chance`."""
        if self.manual or self.script:
            return None
        draws, throws = self.state.draws, self.config.throws
        done = draws.get(source, 0)
        first, run = throws.get(source) or (0, ())
        if not first <= done <= first + len(run) - count:
            if count > BATCH_SIZE or len(sides) > MAX_BATCH_OUTCOMES:
                return None
            first, run = throws[source] = done, itemgetter(*picks(self.config.keys[source], done, len(sides)))(sides)
        faces = run[done - first : done - first + count]
        draws[source] = done + count
        if self.journal is not None:
            self.journal += [Outcome(len(self.events), source, face) for face in faces]
        return faces

    def by_skill(self, seat: int, then: Step, data: PluginData = None) -> None:
        """Settles a challenge for a seat that has a skill, and calls `then(table, data, passed)`."""
        skill = self.players[seat].skill or 0
        self.chance("skill", (True, False), then, data, (skill, 1 - skill))

    # Events and secrets

    def emit(self, event: Mapping[str, object]) -> None:
        """Logs an event that everybody sees. It must be a dict that is ready for JSON."""
        self.events.append(event)  # type: ignore[arg-type]

    def whisper(self, event: Mapping[str, object], fields: Sequence[str], seats: Iterable[int]) -> None:
        """Logs an event that everybody sees, but in which only `seats` can read the named `fields`."""
        self.events.append(as_event({**event, "secret": {"fields": list(fields), "seats": sorted(seats)}}))

    def hide(self, name: str, value: Value, seats: Iterable[int], candidates: Iterable[Value]) -> None:
        """Keeps a value for this turn that only `seats` know. Another seat's sample picks one of `candidates`."""
        others = (secret for secret in self.state.secrets if secret.name != name)
        listed = candidates if isinstance(candidates, range) else tuple(candidates)
        self.state.secrets = tuple(sorted((*others, Secret(name, value, tuple(seats), listed))))

    def hidden(self, name: str) -> PluginData:
        """The value given to `hide`, or None."""
        return next((secret.value for secret in self.state.secrets if secret.name == name), None)

    def show(self, scene: Step | None, data: PluginData = None, masked: tuple[int, ...] = ()) -> None:
        """Sets what views show of the effect in progress, and whose cards they mask. None ends the scene."""
        self.state.scene = None if scene is None else (scene, data)
        self.state.masked = masked

    # Players and money

    def clockwise(self, seat: int) -> tuple[Seat, ...]:
        """Every seat, starting with this one."""
        return self.config.seats[seat:] + self.config.seats[:seat]

    def pay(self, payer: Holder, payee: Holder, amount: int, cause: str = "rule:plugin") -> int:
        """Pays as much of `amount` as the payer has, and returns what was paid."""
        money, cash = self.rules.money, self.state.cash
        if money is None or payer not in cash or payee not in cash or amount < 0:
            key = "rule.negative_payment" if amount < 0 else "rule.payment"
            raise RuleError(
                MESSAGES(key, amount=amount, payer=self._holder_name(payer), payee=self._holder_name(payee))
            )
        is_unlimited = payer == BANK and money.total is None
        paid = payable(amount, None if is_unlimited else max(cash[payer], 0), money.step)
        if paid and payer != payee:
            cash[payer] -= paid
            cash[payee] += paid
            self.events.append({"type": "pay", "from": payer, "to": payee, "amount": paid, "cause": cause})
        return paid

    def _holder_name(self, holder: Holder) -> object:
        if isinstance(holder, int) and 0 <= holder < len(self.players):
            return self.players[holder].name
        return self.rules.stores.get(str(holder), holder)

    # Cards. These methods call their first parameter `table`, because that name is part of the released signatures.

    def cards_of(table, holder: Holder, deck: str | None = None) -> tuple[CardRef, ...]:
        """The refs of the cards that a player, a store or a deck holds, sorted; or a zone, in order."""
        held = cards.cards_of(table.rules, table.state, holder, deck)
        if holder in table.state.piles:
            table.spend(len(held) // 10)
        return held

    def move_card(
        table, ref: str, source: Holder, target: Holder, discard: bool = False, *, face_up: bool = False
    ) -> bool:
        """Moves a card, and says whether it was there. Given to its deck, it goes under it, or on the discards.

        With `face_up`, everybody sees a secret card go. The goal is checked once this step,
        and whatever it goes on to push or ask, is done.
        """
        state, rules = table.state, table.rules
        card = rules.cards[ref]
        deck = rules.decks[card.deck]
        if target not in state.hands and target != deck.id:
            raise RuleError(MESSAGES("rule.wrong_deck", deck=deck.id, target=target))
        if target in rules.zones and rules.zones[str(target)].seen_by != "all" and not deck.secret:
            raise RuleError(MESSAGES("rule.cannot_hide", deck=deck.id, zone=target))
        was_shown = state.piles[deck.id].shown
        is_secret = deck.secret and table.remembers
        was_open = is_secret and visibility.can_see(rules, state, None, source, ref)
        if not cards.take(rules, state, card.ref, source):
            return False
        cards.put(rules, state, card.ref, target, discard)
        is_shown = state.piles[deck.id].shown
        event: CardEvent = {"type": "card", "deck": deck.id, "card": card.id, "from": source, "to": target}
        if discard and target == deck.id:
            event["discarded"] = True
        if is_secret:
            is_open = face_up or was_open or visibility.shows_all(rules, None, target)
            if is_open:
                visibility.note_shown(state, ref)
            witnesses = [
                seat
                for seat in range(len(table.players))
                if is_open
                or (was_shown and not is_shown)
                or visibility.shows_all(rules, seat, source)
                or visibility.shows_all(rules, seat, target)
            ]
            visibility.follow_card(rules, state, card.ref, source, target, witnesses)
            table.emit(event) if is_open else table.whisper(event, ["card"], witnesses)
        else:
            table.events.append(event)
        if deck.face_up and not is_shown:
            state.agenda.append((TURN_UP, deck.id))
        goal = table.program.goal
        if goal is not None and goal.reads_cards and source != target and state.agenda[-1:] != _GOAL_CHECK:
            state.agenda.append((CHECK_GOAL, None))
        return True

    def with_top(table, deck: str, then: Step, data: PluginData = None) -> None:
        """Calls `then(table, data, ref)` with a deck's top card, left in place, or with None if it has none."""
        pile = table.state.piles[deck]
        if not pile.top and not pile.pool:
            if pile.discards and not pile.bottom:
                table._record_shuffle(deck)
            pile = table.state.piles[deck] = pile.refilled()
        if pile.top or not pile.pool:
            table.program.steps[then](table, data, pile.top[0] if pile.top else None)
        else:
            table.chance(cards.DECK_SOURCE + deck, pile.pool, TOP_PICKED, (deck, then, data))

    def show_top(table, deck: str, ref: str | None) -> None:
        """Turns over the top card that `with_top` gave, for everybody to see."""
        pile = table.state.piles[deck]
        if ref is not None and not pile.shown:
            table.state.piles[deck] = pile.turned_over()
            table.events.append({"type": "reveal", "deck": deck, "card": table.rules.cards[ref].id})

    def shuffle(table, deck: str) -> None:
        """Shuffles a deck with its discards."""
        table.state.piles[deck] = table.state.piles[deck].shuffled()
        table._record_shuffle(deck)
        if table.rules.decks[deck].face_up:
            table.push(TURN_UP, deck)

    def _record_shuffle(self, deck: str) -> None:
        visibility.forget_order(self.state, deck)
        self.events.append({"type": "shuffle", "deck": deck})
