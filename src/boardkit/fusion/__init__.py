"""The fast path: steps that are derived from the ordinary ones, by reading boardkit's own source of them.

Nothing here knows what any primitive does. A step is rewritten with what is known at load folded in, the functions that
it calls written out in place, the steps that it schedules run straight on, and the events that nobody reads left out.
"""
