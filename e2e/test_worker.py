"""The worker gives CPython's moves, and so does whatever stands in for it."""

import pytest

import game
from e2e.support import play_move, run_python, wait_for
from e2e.support.app import thinkers
from game.bots import move_for

ASK = """
    from ui.browser import worker
    result = [await worker.ask("game.bots:move_for", **question) for question in questions]
"""
SPY_ON_WORKERS = """
  window.spawned = [];
  window.Worker = class extends Worker {
    constructor(...given) { super(...given); spawned.push(this); }
    postMessage(message) { super.postMessage(message); window.afterPost?.(this, message); }
  };
"""


def position(name, players, moves, **options):
    """The first real choice after so many moves of a casual match."""
    match = game.new(name, players=players, seed=moves, **options)
    while len(match.history) < moves or len(match.legal_moves()) < 2:
        match.play(game.bot("casual").choose(match.view(match.to_move)))
    return match.view(match.to_move)


QUESTIONS = [{"level": "strong", "seed": 1, "view": position(name, 3, 9)} for name in game.GAMES]


def answers(questions=QUESTIONS):
    return [move_for(**question) for question in questions]


@pytest.fixture
def page(page, host):
    page.add_init_script(SPY_ON_WORKERS)
    page.goto(host.url)
    wait_for(page, "menu")
    return page


def test_deals_and_every_levels_moves_are_the_same_as_in_cpython(page):
    setups = [
        {"name": name, "players": players, "seed": seed}
        for name in game.GAMES
        for players in game.new(name).player_counts
        for seed in (0, -7, 2**32, 10**39)
    ]
    dealing = "import game; result = [game.new(**setup).record() for setup in setups]"
    assert run_python(page, dealing, setups=setups) == [game.new(**s).record() for s in setups]

    questions = [
        {"level": level, "seed": moves, "view": position(name, players, moves)}
        for name in game.GAMES
        for players, moves in ((2, 4), (2, 34), (3, 12), (4, 25))
        for level in game.LEVELS
    ]
    assert run_python(page, ASK, questions=questions) == answers(questions)
    assert page.evaluate("spawned.length") == 1


def test_the_master_is_fetched_on_first_use_and_moves_as_in_cpython(page):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    assert run_python(page, ASK, questions=QUESTIONS) == answers()
    for name in game.GAMES:
        assert f"master-{name}.zip" not in fetched
        equip = f"from ui.browser import worker; result = await worker.equip('master-{name}')"
        run_python(page, equip)
        questions = [
            {"level": "master", "seed": 1, "view": position(name, players, moves)}
            for players, moves in ((2, 22), (4, 25))
        ]
        assert run_python(page, ASK, questions=questions) == answers(questions)
        assert f"master-{name}.zip" in fetched
    assert page.evaluate("spawned.length") == 1


def test_an_abandoned_question_is_dropped_and_an_error_is_passed_on(page):
    code = """
        import asyncio, js
        from ui.browser import worker

        def echo(value):
            return asyncio.ensure_future(worker.ask("json:dumps", obj=value))

        await echo("started")
        sent, queued, kept = echo("sent"), echo("queued"), echo("kept")
        js.afterPost = js.Function.new("worker", "message", "(window.posted ??= []).push(message)")
        while not hasattr(js, "posted"):
            await asyncio.sleep(0)
        sent.cancel()
        queued.cancel()
        result = [await kept]
        try:
            await worker.ask("json:loads", s="{")
        except worker.Failed as error:
            result += [str(error), await echo("still alive")]
    """
    kept, error, alive = run_python(page, code)
    assert (kept, alive) == ('"kept"', '"still alive"')
    assert "JSONDecodeError" in error
    assert "queued" not in str(page.evaluate("posted"))
    assert page.evaluate("spawned.length") == 1


def test_a_dead_worker_is_replaced_and_asked_again(page, host):
    kill_in_mid_thought = """window.afterPost = (worker, message) => {
      if (worker === spawned[0] && String(message).includes("move_for")) worker.terminate();
    }; 0"""
    page.evaluate(kill_in_mid_thought)
    run_python(page, "from ui.browser import worker; worker.PATIENCE_SECONDS = 55")
    assert run_python(page, ASK, questions=QUESTIONS) == answers()
    assert page.evaluate("spawned.length") == 2

    page.evaluate("spawned[1].dispatchEvent(new ErrorEvent('error'))")
    assert run_python(page, ASK, questions=QUESTIONS) == answers()
    assert page.evaluate("spawned.length") == 3

    # Where there are no locks to watch, as in a sandbox, a death shows only as silence.
    page.evaluate("""spawned[2].postMessage = () => {
      settecolori.python.runPython("worker.PATIENCE_SECONDS = 55");
    }; 0""")
    run_python(page, "worker.PATIENCE_SECONDS = 0.1")
    assert run_python(page, ASK, questions=QUESTIONS) == answers()
    assert page.evaluate("spawned.length") == 4


def test_when_no_worker_starts_the_page_makes_the_same_moves(page, host, guard):
    guard.allow("worker.js", "thinking.zip")
    host.faults = {"worker.js": "drop", "thinking.zip": "drop"}
    with pytest.raises(Exception, match="Unavailable"):
        run_python(page, ASK, questions=QUESTIONS)
    del host.faults["thinking.zip"]
    assert run_python(page, ASK, questions=QUESTIONS) == answers()
    assert not thinkers(page)


def test_a_match_goes_on_in_a_browser_without_workers(new_page):
    page = new_page()
    page.add_init_script("delete window.Worker")
    page.goto("?game=scarpe&seed=1&seats=strong,human&speed=instant")
    assert play_move(page)
    assert play_move(page)
