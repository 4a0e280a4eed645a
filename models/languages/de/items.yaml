# The English file explains the classes. These words are model-written.
joints: und, sowie
determiners: ein, eine, einen, der, die, das, den, etwas
dropped: der, die, das, den, etwas, noch, auch
links: von, für, mit, ohne, in, im, zum, zur, aus, oder
signs: capitals
