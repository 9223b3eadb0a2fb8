"""The ways out when a rule of the pack fails in mid-game."""

from __future__ import annotations

from boardkit import BoardkitError, RuleError
from boardkit.apps.cli.terminal.menus import Item, Menu
from boardkit.apps.cli.terminal.prompts import Prompter
from boardkit.apps.cli.terminal.saving import Saver
from boardkit.apps.cli.terminal.wording import line
from boardkit.apps.host.hosting import Host
from boardkit.apps.host.pack_changes import mended_pack


def rescue(error: RuleError, host: Host, prompter: Prompter, saver: Saver | None) -> None:
    """Offers ways to recover from a failed rule. Re-raises the error if the players stop, or if input is piped."""
    say, screen, failure = prompter.say, prompter.screen, host.failure
    if not screen.attended:
        if saver is not None:
            screen.show(line(say("rescue.later")))
        raise error
    decision = failure and failure.decision
    ways = {
        "give_up": failure is not None,
        "pack": saver is not None,
        "again": decision is not None and decision.seat in host.people and len(decision.moves) > 1,
        "stop": True,
    }
    menu = Menu([Item(say(f"rescue.{way}"), way) for way, is_open in ways.items() if is_open])
    cause: BoardkitError = error
    # The usual commands, such as undo, also work at this menu.
    while (
        way := prompter.choose([line(cause.text(say.lang), "red"), line(say("rescue.what"), "bold")], menu)
    ) != "stop":
        try:
            if way == "give_up":
                host.give_up_turn()
            elif way == "pack" and saver is not None:
                source = saver.pack_source or prompter.ask([], str, label=say("rescue.where"), free=True)
                host.replace_pack(mended_pack(host.game, source))
                saver.pack_source = source
            return
        except BoardkitError as refusal:
            cause = refusal
    raise error
