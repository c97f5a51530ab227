"""The command line. Each command imports what it needs when it runs, so that all start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from settecolori.errors import CommandError
from settecolori.site.publication import DEFAULT_RELAYS, Publication, checked_address, checked_relay

INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if words is None else words)
    if not words or (words[0].startswith("--") and words[0] != "--help"):
        words.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a player's name may not fit the terminal
    arguments = _parser(words[0]).parse_args(words)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (CommandError, OSError) as error:
        print(f"settecolori: {_in_words(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="settecolori",
        description="Coloretto and Dalle scarpe al cappello. With no command, opens the game.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=f"{does.capitalize()}.")

    serve = command("serve", "serve the game on this machine and open it")
    serve.add_argument("--port", type=_port, metavar="N", help="default 7707; 0 picks a free one")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    _add_relays(serve)
    serve.set_defaults(run=_serve)

    build = command("build", "write the complete static site")
    build.add_argument(
        "target", type=Path, metavar="DIR|FILE.zip", help="new, empty, or an earlier build"
    )
    build.add_argument(
        "--url",
        type=_explained(checked_address),
        metavar="ADDRESS",
        help="where the site will be, so that a shared link shows a picture",
    )
    _add_relays(build)
    build.set_defaults(run=_build)

    replay = command("replay", "check a record and print its moves and scores")
    replay.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    replay.set_defaults(run=_replay)

    arena = command("arena", "play bots against each other")
    if chosen == "arena":
        from settecolori.arena.command import add_arguments, run

        add_arguments(arena)
        arena.set_defaults(run=run)
    return parser


def _add_relays(command: argparse.ArgumentParser) -> None:
    choice = command.add_mutually_exclusive_group()
    choice.add_argument(
        "--relay",
        action="append",
        type=_explained(checked_relay),
        metavar="URL",
        help="a relay for play between devices, in place of the default ones; may be repeated",
    )
    choice.add_argument("--no-relays", action="store_true", help="no play between devices")


def _relays(arguments: argparse.Namespace) -> tuple[str, ...]:
    return () if arguments.no_relays else tuple(dict.fromkeys(arguments.relay or DEFAULT_RELAYS))


def _serve(arguments: argparse.Namespace) -> None:
    import threading
    import webbrowser

    from settecolori.server import DEFAULT_PORT, listen
    from settecolori.site import assemble

    with listen(arguments.port) as server:
        server.files = assemble.site(publication=Publication(_relays(arguments)))
        if arguments.port is None and server.server_port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is in use. Matches saved there won't show on another.")
        print(f"Sette Colori is at {server.address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()


def _build(arguments: argparse.Namespace) -> None:
    from settecolori.site import assemble, folder, upload

    target = arguments.target
    writer = upload if upload.is_meant_by(target) else folder
    writer.check(target)  # before any download
    files = assemble.site(publication=Publication(_relays(arguments), arguments.url))
    writer.write(files, target)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Built the site in {target}: {len(files)} files, {megabytes:.1f} MB.")


def _replay(arguments: argparse.Namespace) -> None:
    from settecolori import replay

    print(replay.transcript(replay.read(arguments.file)))


def _explained(check: Callable[[str], str]) -> Callable[[str], str]:
    """argparse would replace a ValueError's message with its own."""

    def checked(text: str) -> str:
        try:
            return check(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _in_words(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)
