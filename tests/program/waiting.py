import time


def wait_until(condition, what, seconds=30):
    """`what` names the thing waited for, or is a function that describes it after a failure."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited for {what() if callable(what) else what}"
        time.sleep(0.05)
