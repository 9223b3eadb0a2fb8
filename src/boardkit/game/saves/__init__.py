"""The format of a save, and the file that holds one."""
