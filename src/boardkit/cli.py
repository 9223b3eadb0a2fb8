"""The entry point that installed `boardkit` commands import."""

from boardkit.apps.cli import main

__all__ = ["main"]
