"""The subcommands of `boardkit`, grouped by what they are for. The command `play` is the function `play_command`."""
