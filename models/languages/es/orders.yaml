# These words are model-written. en/orders.yaml explains the keys.
version: 1
talking_verbs: >-
  explica explícame describe descríbeme cuenta cuéntame di dime escribe escríbeme nombra enumera define sugiere
  recomienda recomiéndame resume compara traduce deletrea enséñame imagina inventa recita canta adivina piensa habla
  háblame
acting_verbs: >-
  ajusta ajustar atenúa atenuar sube subir baja bajar cambia cambiar pide pedir compra comprar reserva reservar paga
  pagar recuérdame despiértame prepara prepárame preparar limpia limpiar aspira aspirar carga calienta calentar
  precalienta enfría riega regar alimenta enciendas apagues abras cierres pongas
before_the_verb: no nunca jamás tú debes tienes hay que sí me
listener: tú usted
speaker: me nos
definite_articles: el la los las mi mis nuestro nuestra
contrasts: pero sino entonces
