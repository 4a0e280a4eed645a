# Small words of other languages, as regular expressions on lower-case text. A request with one of the `negations` or
# `conditions` does nothing unless its translation has one too. An answer made of `yes` or `no` words is not translated,
# and only the `yes` words confirm an action.
version: 1
languages:
  de:
    negations: [nicht, nichts, nie, niemals, 'kein(e[mnrs]?)?']
    conditions: [wenn, falls, sobald]
    "yes": [ja, jawohl, 'ja (bitte|gerne?)', genau, richtig, sicher, klar, natürlich, 'ok(ay)?', mach das, "yes"]
    "no": [nein, nee, nein danke, lieber nicht, abbrechen, lass es]
  fr:
    negations: [ne, n(?='), pas, jamais, rien, 'aucune?']
    conditions: [si, lorsque, dès que]
    "yes": [oui, ouais, "oui (merci|s'il (te|vous) plaît)", "d'accord", bien sûr, vas-y, allez-y, je confirme, 'ok(ay)?', "yes"]
    "no": [non, non merci, annule, annuler, laisse tomber]
  zh:
    negations: [不要, 不用, 不许, 不許, 不准, 不能, 不想, 不必, 请勿, 請勿, '(?<![特分区區识識级級告类類])[别別](?![的人墅])', '不[开開关關]']
    conditions: [如果, 要是, 假如]
    "yes": ['是的?', '好的?', '[对對]', 可以, '[确確][认認定]']
    "no": ['不[是要用]?了?', 取消, 算了]
  es:
    negations: ["no", nunca, jamás, 'ningun[oa]', ningún]
    conditions: [si, cuando]
    "yes": [sí, vale, claro, de acuerdo]
    "no": ["no", no gracias, cancela]
  it:
    negations: [non, mai, 'nessun[oa]?']
    conditions: [se, appena]
    "yes": [sì, certo, va bene]
    "no": ["no", no grazie, annulla]
  nl:
    negations: [niet, nooit, geen]
    conditions: [als, zodra, indien]
    "yes": [ja, ja graag, zeker, oké]
    "no": [nee, nee bedankt, laat maar]
  pt:
    negations: [não, nunca, 'nenhuma?']
    conditions: [caso, quando]
    "yes": [sim, claro]
    "no": [não, cancela]
  ru:
    negations: [не, никогда, нельзя]
    conditions: [если]
    "yes": [да, конечно, хорошо]
    "no": [нет, не надо, отмена]
