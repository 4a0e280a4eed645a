"""Stands in for the component of this name, which the device does not use."""

import esphome.codegen as cg

MicroWakeWord = cg.esphome_ns.class_("MicroWakeWord")
