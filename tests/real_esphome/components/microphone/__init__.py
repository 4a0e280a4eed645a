"""Stands in for ESPHome's microphone. The `desk` component feeds it."""

import esphome.codegen as cg
import esphome.config_validation as cv

CONFIG_SCHEMA = cv.Schema({})


def microphone_source_schema(**_):
    return cv.Schema({})


def final_validate_microphone_source_schema(*_, **__):
    return lambda config: config


async def microphone_source_to_code(*_, **__):
    return cg.RawExpression("&microphone::the_microphone")
