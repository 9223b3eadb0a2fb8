"""What the timed modules share. It imports neither boardkit nor a peer."""

import time

COPIES = 3_000


def seconds_each(work):
    """The CPU seconds for one unit, of a function that returns how many units it did."""
    start = time.process_time()
    units = work()
    return (time.process_time() - start) / units


def seconds_to_copy(game, move):
    """With the copy's first move, since a lazy copy does its work then."""

    def work():
        for _ in range(COPIES):
            move(game.copy())
        return COPIES

    return seconds_each(work)
