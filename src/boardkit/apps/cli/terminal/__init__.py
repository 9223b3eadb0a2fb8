"""The terminal front end. It draws a game from its views, events and decisions, and contains no game rule."""

from boardkit.apps.cli.terminal.session import play_in_terminal

__all__ = ["play_in_terminal"]
