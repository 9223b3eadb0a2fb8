"""A pack and its games, as programs use them: the engine, together with narration, views and saves."""
