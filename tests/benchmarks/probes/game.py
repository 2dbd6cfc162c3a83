"""The real program, which also prints a line once its first frame is on the screen."""

from blackjack_mania.cli.main import main
from blackjack_mania.sound.speaker import Speaker

start = Speaker.start  # The first thing that waits for that frame.


def announce_and_start(speaker):
    print("drawn", flush=True)
    start(speaker)


Speaker.start = announce_and_start
raise SystemExit(main())
