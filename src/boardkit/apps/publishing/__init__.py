"""Publishes a game as one HTML file, in which Pyodide runs the engine and the host in a web worker."""
