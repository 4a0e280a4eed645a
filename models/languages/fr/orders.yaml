# These words are model-written. en/orders.yaml explains the keys.
version: 1
talking_verbs: >-
  explique expliquez décris décrivez raconte racontez dis dites écris écrivez cite nomme définis suggère propose
  recommande résume compare traduis épelle apprends imagine invente compose récite chante devine pense parle
acting_verbs: >-
  règle régler tamise tamiser baisse baisser augmente augmenter change changer commande commander achète acheter
  réserve réserver paie payer réveille prépare préparer nettoie nettoyer aspire aspirer charge recharge chauffe
  chauffer préchauffe refroidis arrose arroser nourris
before_the_verb: ne n pas jamais tu dois faut il non oui surtout
listener: tu vous
speaker: moi nous
definite_articles: le la les l mon ma mes notre nos
contrasts: mais donc alors
