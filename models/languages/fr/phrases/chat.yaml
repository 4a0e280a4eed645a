# These phrases are model-written.
version: 1
phrases:
  forget: >-
    (oublie|efface|supprime)[z|r] (notre|la|cette) (conversation|discussion) | oublie[z] tout [ça] | oublie[z] [tout]
    ce (que je t'ai dit|que j'ai dit|que je viens de dire|qu'on (a|s'est) dit) | [commence|commençons|démarre] [une]
    nouvelle (conversation|discussion)
  forget_that: "oublie[z] (ça|cela)"
