"""What every front end needs around a game: seats, clocks, the bots' pace, pausing, undoing and saving.

The time and the storage are passed in, and nothing here waits or runs by itself, so it also works inside a page.
"""
