import esphome.codegen as cg
import esphome.config_validation as cv
from esphome.components import media_player

Desk = cg.esphome_ns.namespace("desk").class_("Desk", media_player.MediaPlayer, cg.Component)
CONFIG_SCHEMA = media_player.media_player_schema(Desk).extend(cv.COMPONENT_SCHEMA)


async def to_code(config):
    await cg.register_component(await media_player.new_media_player(config), config)
