"""faster-whisper and hassil on the held-out orders of `wrong_actions.py`, clean and in the same draw of noise."""

from corpus import argument_parser
from speech import orders_right
from speech_peer import Peer
from wrong_actions import order_clips

if __name__ == "__main__":
    corpus = argument_parser(__doc__).parse_args().corpus
    peer = Peer(corpus.order_intents)
    for name, clips in order_clips(corpus, "held-out").items():
        print(f"orders, {name}: {orders_right(peer, clips)[0]:.1%} right", flush=True)
