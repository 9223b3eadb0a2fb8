"""Tools for authors: start a new pack, and try out one of its cards."""

from boardkit.authoring.scaffold import new_pack
from boardkit.authoring.trial import card_trial

__all__ = ["card_trial", "new_pack"]
