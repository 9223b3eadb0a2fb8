"""Runs a compiled pack on a state. It opens no file, reads no clock and words nothing but its refusals."""
