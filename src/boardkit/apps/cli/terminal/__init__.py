"""The terminal front end. It draws a game from its views, events and decisions, and contains no game rule."""
