"""Runs a compiled pack on a state. It opens no file and reads no clock."""
