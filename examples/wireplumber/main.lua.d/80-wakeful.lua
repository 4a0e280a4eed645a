-- For WirePlumber 0.4, as in Debian 12 and Ubuntu 24.04. Loudspeakers stay awake.
table.insert(alsa_monitor.rules, {
  matches = { { { "node.name", "matches", "alsa_output.*" } } },
  apply_properties = { ["session.suspend-timeout-seconds"] = 0 },
})
