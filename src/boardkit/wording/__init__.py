"""Puts a game into words: names, events, decisions and views."""
