"""Each module here defines one subcommand of `boardkit`, as a click command named `command`."""
