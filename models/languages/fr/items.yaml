# The English file explains the classes. These words are model-written.
joints: et
determiners: le, la, les, l, un, une, du, des
dropped: le, la, les, l, du, des, de, d, aussi, encore
links: à, au, aux, pour, avec, sans, en, ou, d, de, chez, dans
