"""Reads and writes decks, boards and whole packs as CSV, xlsx and ods sheets."""
