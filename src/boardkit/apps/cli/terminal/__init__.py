"""A game in the terminal. It draws from views, events and decisions, and holds no rule."""

from boardkit.apps.cli.terminal.session import play_in_terminal

__all__ = ["play_in_terminal"]
