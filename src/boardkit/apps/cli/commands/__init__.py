"""One module for each command, defining a click command called `command`."""
