"""The front ends, and the host that they share. None of them holds a rule."""
