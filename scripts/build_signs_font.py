"""Cuts the bundled font of maths signs out of DejaVu Sans: `python scripts/build_signs_font.py FOLDER`.

FOLDER holds DejaVuSans.ttf and DejaVuSans-Bold.ttf, from https://dejavu-fonts.github.io/.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "src" / "boardkit" / "text" / "fonts"
# Powers and indices, the commonest arrows, and Unicode's block of mathematical operators.
RANGES = "2070-208E,2190-2199,21A6,21C4,21CB-21D5,2200-22C6,22EE-22F1,2308-230B,27E6-27E9,27F5-27FC,2A7D-2A7E"
SINGLE_SIGNS = "²³¹ᵉ±×÷·•…′″‴‖ℂℏℑℓℕℙℚℜℝℤℵϑϕϖϱ△□"

for source, style in (("DejaVuSans", "Regular"), ("DejaVuSans-Bold", "Bold")):
    font = TTFont(Path(sys.argv[1]) / f"{source}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], drop_tables=["MATH", "FFTM", "kern"]))
    cutter.populate(unicodes=subset.parse_unicodes(RANGES), text=SINGLE_SIGNS)
    cutter.subset(font)
    # The licence asks that a changed font take another name.
    for name_id, name in ((1, "Signs"), (3, f"Signs {style}"), (4, f"Signs {style}"), (6, f"Signs-{style}")):
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(FONTS / f"Signs-{style}.ttf")
