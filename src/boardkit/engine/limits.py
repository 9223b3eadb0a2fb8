"""The sizes past which boardkit refuses its input. Each is well above real use."""

FILE_BYTES = 5_000_000
PICTURE_BYTES = 50_000_000
"""A photo, before it is shrunk."""
WORKBOOK_FILE_BYTES = 500_000_000
"""A workbook, with the photos inserted in it."""
NESTING = 60
VALUES = 200_000
"""Values in one pack, once aliases are expanded."""
CARDS = 20_000
"""Cards in one pack, counting copies."""
SQUARES = 5_000
DICE_PER_ROLL = 100
NUMBER = 10**12
"""The size of any number, written or computed."""
SAVED_NUMBER = 2**63
"""A number in a save or a position, where sums of cash have had a whole game to grow."""
MOVE_LENGTH = 10_000
STEPS = 20_000
"""Steps run with no decision in between, and steps still to run at a decision."""
WORK = 2_000_000
"""List items that formulas visit, and squares entered, with no decision in between."""
UNATTENDED = 250_000
"""Moves and events after which bots left to themselves are stopped."""
BOT_BUDGET = 100_000
"""The number in a bot's name, as in `search-200`."""
NAME_LENGTH = 40
ANSWER_LENGTH = 500
CHARACTERS = 20_000_000
"""Characters in one pack, once aliases are expanded and pictures embedded."""
EXPORT_BYTES = 50_000_000
"""The size of an exported pack, which holds all its files."""
SIGNS_IN_A_ROW = 500
"""Accents and symbols, other than ASCII, with no letter or space between them."""
BASES = 20
"""Packs that one pack inherits through."""
FAULTS = 500
"""Faults reported before a check gives up."""
WORKBOOK_BYTES = 25_000_000
"""The size of an xlsx or ods file once unpacked, without its pictures."""
WORKBOOK_TAGS = 300_000
"""The XML tags in an xlsx file: enough for about 35,000 filled cells."""
ZIP_BYTES = 60_000_000
UNZIPPED_BYTES = 200_000_000
ZIPPED_FILES = 10_000
SAVE_BYTES = 60_000_000
SAVE_VALUES = 5_000_000
"""Names and values in a save. A list or a mapping counts for five, and a position for its pack's material too."""
BIDS = 10_000
"""The different sums that an auction can offer, and the numbers or the sets of dice of one choice."""
PIECES = 100
"""Pieces of one kind, for one player, and kinds of piece."""
ROUTES = 24
ZONES = 100
ITEMS = 200
"""The items of a list, or the cards of a zone, that a player can choose among by their place."""
