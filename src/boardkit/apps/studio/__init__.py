"""The studio, where authors edit a game in forms. `page` builds and serves it; the rest runs in the browser."""
