-- For WirePlumber 0.4. Bluetooth loudspeakers stay awake, and work while nobody is logged in.
bluez_monitor.properties["with-logind"] = false
table.insert(bluez_monitor.rules, {
  matches = { { { "node.name", "matches", "bluez_output.*" } } },
  apply_properties = { ["session.suspend-timeout-seconds"] = 0 },
})
