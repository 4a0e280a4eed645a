negations: [nicht, nichts, nie, niemals, 'kein(e[mnrs]?)?']
conditions: [wenn, falls, sobald]
"yes": [ja, jawohl, 'ja (bitte|gerne?)', genau, richtig, sicher, klar, natürlich, 'ok(ay)?', mach das, "yes"]
"no": [nein, nee, nein danke, lieber nicht, abbrechen, lass es]
