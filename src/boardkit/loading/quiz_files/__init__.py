"""The files of other quiz tools, read as decks."""
