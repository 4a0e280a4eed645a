"""Stands in for the component of this name, which the device does not use."""

import esphome.codegen as cg

Speaker = cg.esphome_ns.class_("Speaker")
