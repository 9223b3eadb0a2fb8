"""What a plugin needs in order to adapt its pack's starter to a real region, for `boardkit new --region`."""

from boardkit.authoring.regions.draft import RegionalDraft
from boardkit.authoring.regions.kinds import deal_kinds
from boardkit.authoring.regions.questions import QuestionWriter, offset_km
from boardkit.authoring.regions.region import Region, Site

__all__ = ["QuestionWriter", "Region", "RegionalDraft", "Site", "deal_kinds", "offset_km"]
