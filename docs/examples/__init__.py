"""The manual's example packs, which are installed with boardkit."""
