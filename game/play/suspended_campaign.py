"""Unpacks the campaign that is stored inside a tavern mission's game and saves."""

from pathlib import Path

from game.errors import InputError
from game.play.campaign import Campaign
from game.rules.realm.castles.dealings import EndMission
from game.storage.campaigns import decode_campaign
from game.storage.recording import packed_snapshot, unpacking
from game.storage.saves import SuspendedCampaign


def suspend(campaign: Campaign, stronghold: int) -> SuspendedCampaign:
    save = campaign.packed().as_json()
    return SuspendedCampaign(
        stronghold, packed_snapshot(campaign.realm.minute, 0, save), campaign.level_name
    )


def campaign_in(suspended: SuspendedCampaign) -> Campaign:
    """A copy of the campaign as the mission began. Raises ValueError if it is damaged."""
    with unpacking(suspended.campaign) as document:
        campaign = Campaign(*decode_campaign(document))
        if why := campaign.check(EndMission(suspended.stronghold, won=False)):
            raise ValueError(why)
    return campaign


def check_suspended(suspended: SuspendedCampaign, save: Path) -> None:
    """Check the stored campaign on loading, so that damage is not found only after the mission."""
    try:
        campaign_in(suspended)
    except ValueError as error:
        raise InputError.worded(
            save, "is a damaged save: the realm that its mission returns to cannot be read"
        ) from error
