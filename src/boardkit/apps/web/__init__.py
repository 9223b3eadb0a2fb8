"""The server behind `boardkit serve`. Only the protocol that the manual describes is public."""
