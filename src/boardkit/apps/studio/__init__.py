"""The authors' page. `page` and `serving` make and serve it; the other modules run inside it."""
