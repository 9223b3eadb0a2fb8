"""The sizes past which boardkit refuses its input. Each is well above real use."""

FILE_BYTES = 5_000_000
PICTURE_BYTES = 50_000_000
"""The largest photo that is read. It is shrunk afterwards."""
SOUND_BYTES = 2_000_000
"""The largest sound on a card: about two minutes of MP3."""
WORKBOOK_FILE_BYTES = 500_000_000
"""The largest workbook file, counting the photos inserted in it."""
NESTING = 60
VALUES = 200_000
"""The most values in one pack, once its YAML aliases are expanded."""
CARDS = 20_000
"""The most cards in one pack, counting each copy."""
SQUARES = 5_000
DICE_PER_ROLL = 100
NUMBER = 10**12
"""The largest number that a pack may write or a formula may compute."""
SAVED_NUMBER = 2**63
"""The largest number in a save or a position. It exceeds `NUMBER`, since cash adds up over a game."""
MOVE_LENGTH = 10_000
STEPS = 20_000
"""The most steps that may run between two decisions, and the most that may be waiting on the agenda."""
WORK = 2_000_000
"""The most work allowed between two decisions, counted in list items visited and squares entered."""
UNATTENDED = 250_000
"""A game between bots is stopped after this many moves and events."""
BOT_BUDGET = 100_000
"""The largest search budget that a bot's name may give, as in `search-200`."""
NAME_LENGTH = 40
ANSWER_LENGTH = 500
CHARACTERS = 20_000_000
"""The most characters in one pack, once its aliases are expanded and its pictures embedded."""
EXPORT_BYTES = 50_000_000
"""The size of an exported pack, which holds all its files."""
SIGNS_IN_A_ROW = 500
"""The longest run of non-ASCII accents and symbols allowed in a text."""
BASES = 20
"""The longest chain of packs that extend one another."""
FAULTS = 500
"""A check stops after reporting this many faults."""
WORKBOOK_BYTES = 25_000_000
"""The size of an xlsx or ods file once unpacked, without its pictures."""
WORKBOOK_TAGS = 300_000
"""The XML tags in an xlsx file: enough for about 35,000 filled cells."""
ZIP_BYTES = 60_000_000
UNZIPPED_BYTES = 200_000_000
ZIPPED_FILES = 10_000
SAVE_BYTES = 60_000_000
SAVE_VALUES = 5_000_000
"""The most JSON keys and values in a save. `game/saves/checks.py` says how they are counted."""
BIDS = 10_000
"""The most moves in one decision among bids, numbers or sets of dice to keep."""
PIECES = 100
"""The most kinds of piece, and the most pieces of one kind that a player may have."""
ROUTES = 24
ZONES = 100
ITEMS = 200
"""The longest list, or the largest zone, from which a player can choose by position."""
