import sys

if __name__ == "__main__":
    # `python -m` looks in the current folder first, where anybody may have left a `signal.py`.
    if not sys.flags.safe_path:
        del sys.path[0]

    from blackjack_mania.cli.main import main

    raise SystemExit(main())
