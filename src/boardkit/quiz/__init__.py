"""Questions put to people: what they look like, and how an answer is marked."""
