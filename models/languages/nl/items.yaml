# The English file explains the classes. These words are model-written.
joints: en
determiners: de, het, een, wat
dropped: de, het, wat, nog, ook
links: van, voor, met, zonder, in, uit, op, of
