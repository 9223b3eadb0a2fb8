"""The offline atlas, and the geometry that maps need: outlines, projections and road networks.

A position on the globe is the complex number `longitude + latitude * 1j`, in degrees.
"""
