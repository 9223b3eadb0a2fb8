"""Defines quiz questions, and marks the answers that players type."""
