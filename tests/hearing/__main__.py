"""Plays each job by keys under real Orcas, and checks what is said. It needs root, for chroot."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from blackjack_mania.system.languages import LANGUAGES
from tests.hearing.jobs import JOBS
from tests.hearing.orca import Desktop

_CACHE = Path(__file__).resolve().parents[2] / ".cache" / "orca"
_SUITES = {"43": "bookworm", "48": "trixie"}
_PACKAGES = (
    "orca,speech-dispatcher,speech-dispatcher-espeak-ng,at-spi2-core,dbus,procps,xkb-data,"
    "x11-xkb-utils,gsettings-desktop-schemas"
)
_QUIET_SECONDS = 0.9  # Longer than the table's guard, and than the game waits for a reader.
_PATIENCE_SECONDS = 20
_MOST_PRESSES = 60
_SHORTEST_SENTENCE = 4  # Words. A shorter one, such as a total, may rightly come twice.


def debian_with(orca):
    root = _CACHE / _SUITES[orca]
    if not (root / "usr/bin/orca").exists():
        print(f"Setting up Orca {orca}. This happens once.", flush=True)
        root.parent.mkdir(parents=True, exist_ok=True)
        options = ("--quiet", "--variant=apt", f"--include={_PACKAGES}")
        subprocess.run(["mmdebstrap", *options, _SUITES[orca], root], check=True)
    return root


def plain(heard):
    return " ".join(" ".join(heard).split())


def holds_in_order(heard, wanted):
    return re.search(".*".join(map(re.escape, wanted.split("|"))), plain(heard)) is not None


def said_twice(heard):
    sentences = [it.strip(" .") for said in heard for it in re.split(r"(?<=[.?!]) ", plain([said]))]
    long = (it for it in sentences if len(it.split()) >= _SHORTEST_SENTENCE)
    return [it for counts in (Counter(long), Counter(heard)) for it in counts if counts[it] > 1]


def take_step(desktop, key, wanted, until_heard):
    """What was said after each press of the key."""
    for _ in range(_MOST_PRESSES if until_heard else 1):
        if key:
            desktop.press(key)
        if until_heard:
            heard = desktop.listen(0.25, bool, _QUIET_SECONDS * 3)
        else:
            heard = desktop.listen(
                _QUIET_SECONDS, lambda it: holds_in_order(it, wanted), _PATIENCE_SECONDS
            )
        yield heard
        if holds_in_order(heard, wanted):
            return


def play(desktop, job, language, tell):
    """Returns the faults."""
    which = ("en", "sk").index(language)
    table = {"cards": job.cards or None, "purse": "100", "language": language, "seed": 1}
    desktop.open_game(json.dumps({**table, **dict(job.options)}))
    faults, secret = [], job.hidden_card[which]
    for step in job.steps:
        key, wanted = (step.key.split("/") * 2)[which], getattr(step, language)
        secret = "" if step.shows_hidden_card else secret
        for heard in take_step(desktop, key, wanted, step.until_heard):
            tell(f"  {key or 'start'}: {' / '.join(heard)}")
            faults += [f"{key}: said twice: {it}" for it in said_twice(heard)]
            if secret and secret in plain(heard):
                faults.append(f"{key}: the hidden card was told")
        if not holds_in_order(heard, wanted):
            return [*faults, f"{key}: wanted {wanted!r}, and heard {heard}"]
    return faults


def play_under(orca, names, languages, verbose):
    root, failed = debian_with(orca), 0
    with ExitStack() as stack:
        # The buses' sockets need one path that is the same folder inside and outside the root.
        inside = Path(stack.enter_context(tempfile.TemporaryDirectory("", "orca-", root / "tmp")))
        home = Path("/tmp", inside.name)
        home.symlink_to(inside)
        stack.callback(home.unlink)
        desktop = stack.enter_context(Desktop(root, home))
        desktop.start()
        for language in languages:
            for name in names:
                said = []
                faults = play(desktop, JOBS[name], language, said.append)
                verdict = f"Orca {orca}, {language}, {name}: {'FAILED' if faults else 'passed'}"
                print("\n".join([verdict, *(said if verbose else ()), *faults]), flush=True)
                failed += bool(faults)
    return failed


def main():
    parser = argparse.ArgumentParser(prog="dev.py listen", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(JOBS)}")
    parser.add_argument("--orca", choices=_SUITES, action="append")
    parser.add_argument("--language", choices=LANGUAGES, action="append")
    parser.add_argument("-v", "--verbose", action="store_true", help="print all that is said")
    asked = parser.parse_args()
    if unknown := set(asked.jobs) - set(JOBS):
        parser.error(f"no such job: {', '.join(unknown)}")
    orcas, jobs = asked.orca or [*_SUITES], asked.jobs or [*JOBS]
    languages = asked.language or ["en", "sk"]
    with ThreadPoolExecutor() as pool:  # Each mostly waits.
        failed = sum(pool.map(lambda it: play_under(it, jobs, languages, asked.verbose), orcas))
    print(f"{len(orcas) * len(jobs) * len(languages) - failed} passed, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
