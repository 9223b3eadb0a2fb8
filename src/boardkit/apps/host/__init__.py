"""What every front end needs around a game: seats, clocks, the bots' pace, pausing, undoing and saving.

The clock and the storage are passed in, and nothing here blocks or starts a thread, so it also runs in a page.
"""

DEFAULT_BOT = "greedy"
