"""A game as one HTML file: the engine, the host and the page of `serve`, run by Pyodide in a worker."""
