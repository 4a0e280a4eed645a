"""How the satellite describes itself and its entities to Home Assistant."""

from importlib.metadata import version
from typing import NamedTuple

from aioesphomeapi import api_pb2 as api
from aioesphomeapi.model import MediaPlayerEntityFeature, VoiceAssistantFeature
from google.protobuf.message import Message

from wakeful.daemon.transports.esphome.hub_protocol import SATELLITE_PROJECT

MEDIA_PLAYER, MUTE, VOLUME, SENSITIVITY = range(1, 5)  # the entities' keys
# Home Assistant decides by this what a device can do, and warns of old firmware.
ESPHOME_RELEASE = "2026.12.0"
_VOICE = ("VOICE_ASSISTANT", "API_AUDIO", "TIMERS", "ANNOUNCE", "START_CONVERSATION")
_MEDIA = ("PLAY", "PAUSE", "STOP", "PLAY_MEDIA", "BROWSE_MEDIA", "VOLUME_SET", "VOLUME_MUTE", "MEDIA_ANNOUNCE")


class States(NamedTuple):
    player: str  # idle, playing or paused
    is_player_muted: bool
    is_muted: bool
    volume: float
    sensitivity: float

    def messages(self) -> list[Message]:
        player = api.MediaPlayerState.Value(f"MEDIA_PLAYER_STATE_{self.player.upper()}")
        return [
            api.MediaPlayerStateResponse(
                key=MEDIA_PLAYER, state=player, volume=self.volume, muted=self.is_player_muted
            ),
            api.SwitchStateResponse(key=MUTE, state=self.is_muted),
            api.NumberStateResponse(key=VOLUME, state=round(100 * self.volume)),
            api.NumberStateResponse(key=SENSITIVITY, state=self.sensitivity),
        ]


def device_info(name: str, title: str, mac: str, area: str, is_for_hub: bool = False) -> Message:
    info: Message = api.DeviceInfoResponse(
        name=name,
        friendly_name=title,
        mac_address=mac,
        suggested_area=area,
        manufacturer="Wakeful",
        model="Voice satellite",
        project_name=SATELLITE_PROJECT,
        project_version=version("wakeful"),
        esphome_version=ESPHOME_RELEASE,
        api_encryption_supported=True,
        voice_assistant_feature_flags=sum(
            VoiceAssistantFeature[one] for one in (*_VOICE, *["WAKE_WORD_AUDIO"] * is_for_hub)
        ),
    )
    return info


def entity_list() -> list[Message]:
    player = {"supports_pause": True, "feature_flags": sum(MediaPlayerEntityFeature[one] for one in _MEDIA)}
    setting = {"entity_category": api.ENTITY_CATEGORY_CONFIG, "mode": api.NUMBER_MODE_SLIDER}
    return [
        api.ListEntitiesMediaPlayerResponse(key=MEDIA_PLAYER, object_id="media_player", name="Media player", **player),
        api.ListEntitiesSwitchResponse(key=MUTE, object_id="mute", name="Mute", icon="mdi:microphone-off"),
        api.ListEntitiesNumberResponse(
            key=VOLUME, object_id="volume", name="Volume", max_value=100, step=1, unit_of_measurement="%", **setting
        ),
        api.ListEntitiesNumberResponse(
            key=SENSITIVITY, object_id="sensitivity", name="Sensitivity", max_value=1, step=0.05, **setting
        ),
        api.ListEntitiesDoneResponse(),
    ]
