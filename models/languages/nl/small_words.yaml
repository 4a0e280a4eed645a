negations: [niet, nooit, geen]
conditions: [als, zodra, indien]
"yes": [ja, ja graag, zeker, oké]
"no": [nee, nee bedankt, laat maar]
