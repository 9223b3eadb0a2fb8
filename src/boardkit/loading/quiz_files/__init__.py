"""Reads the files of other quiz tools as decks."""
