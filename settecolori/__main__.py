import sys
from pathlib import Path

from settecolori import HOME

if __name__ == "__main__":
    # `python -m` looks in the working folder first, where a ui.py or tqdm.py would replace ours.
    if Path(sys.path[0]).resolve() == Path.cwd().resolve() != HOME:
        del sys.path[0]
    from settecolori.cli import main

    sys.exit(main())
