"""The studio, where authors edit a game in forms. `page` and `serving` run here; the rest runs in the browser."""
