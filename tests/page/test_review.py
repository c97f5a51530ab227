"""The review through the real controllers: values, other lines, second tries and habits."""

import asyncio
import json
from pathlib import Path
from statistics import mean

import pytest

import game
from game import coach
from game.code import to_code
from ui.features.coach.study import findings_of
from ui.games.coloretto.coach_words import PUZZLE_THEMES
from ui.play.values import figure

SAMPLE = Path(__file__).parents[1] / "fixtures" / "review-1.json"
OPENING = (
    "start red",
    "start green",
    "start brown",
    "draw",
    "place 1",
    "take 1",
    "draw",
    "place 2",
)
EARLY_TAKE = OPENING.index("take 1")


def recorded(name="coloretto", moves=OPENING, players=3, **options):
    match = game.new(name, players, 4, **options)
    for move in moves:
        match.play(move or match.legal_moves()[-1])
    return match


def review(fake, match, seats="casual,human,casual", more=""):
    return fake.open(f"replay={to_code(match)}&seats={seats}&review=1&speed=instant{more}")


def test_every_legal_move_shows_its_value_and_a_mistake_its_better_move(fake):
    match = recorded()
    tab = review(fake, match)
    assert tab.text(".prompt") == f"Before move {EARLY_TAKE + 1}"
    values = coach.step(match.rewound(EARLY_TAKE).view(1), "take 1")["values"]
    shown = {move: tab.text(f'[data-move="{move}"] .value') for move in values}
    assert shown == {move: figure(value) for move, value in values.items()}
    assert "Draw a card" in tab.text(".option.better")
    grades = [coach.step(match.rewound(at).view(1), OPENING[at])["grade"] for at in (1, EARLY_TAKE)]
    assert tab.texts(".accuracies b")[:2] == ["–", str(round(mean(g for g in grades if g)))]


def test_another_line_is_played_taken_back_and_left_for_the_match(fake):
    tab = review(fake, recorded())
    before = tab.text(".stage")
    tab.click("[data-move=draw]")
    assert tab.text(".prompt") == f"Another line from move {EARLY_TAKE + 1}"
    assert len(tab.all(".value")) == 3
    tab.press("Play the best move")
    assert not tab.all(".drawn")
    tab.press("Take the move back")
    assert tab.all(".drawn")
    tab.press("Back to the match")
    assert tab.text(".stage") == before
    tab.reload()
    assert tab.text(".at-the-table .stage") == before

    tab.click('[data-move="take 1"]')
    assert tab.text(".prompt") == f"Move {EARLY_TAKE + 1} of {len(OPENING)}"


def test_a_line_can_be_played_to_the_end_of_the_match(fake):
    whole = recorded(moves=(), players=2)
    while not whole.is_over:
        whole.play(whole.legal_moves()[0])
    tab = review(fake, recorded(moves=whole.moves[:2], players=2), "human,casual", "&move=2")
    for move in whole.moves[2:]:
        tab.click(f'[data-move="{move}"]')
    assert not tab.all("[data-move], .value")
    tab.press("Back to the match")
    assert tab.text(".prompt") == "Move 2 of 2"


def test_a_mistake_is_tried_again_until_the_move_is_good_enough(fake):
    tab = review(fake, recorded())
    tab.press("Try the mistake again")
    assert "Find a better move." in tab.text("#lesson")
    assert not tab.all(".value, .option")
    tab.click('[data-move="take 1"]')
    assert "Taking a row too early" in tab.text("#lesson")
    tab.reload()
    tab.click("[data-move=draw]")
    assert tab.text("#lesson").startswith("As good as the best (")
    assert not tab.all("[data-move]")
    tab.press("Next")
    tab.reload()
    assert tab.text("#status") == "You found a best move in 1 of 1 position."
    tab.click("#done")
    assert tab.all(".report")


def test_the_answer_can_be_asked_for_and_a_computers_mistakes_are_not_set(fake):
    tab = review(fake, recorded(), more="&retry=1")
    tab.press("Show a better move")
    assert "Draw a card" in tab.text(".option.better")
    tab.press("Next")
    assert "0 of 1" in tab.text("#status")
    tab = review(fake, recorded(), "casual,casual,casual", "&retry=1")
    assert tab.text("#status") == "There is no mistake to try again."


@pytest.fixture(scope="module")
def scarpe():
    return recorded("scarpe", [None] * 3, players=2, capture="one")


def test_a_computers_cards_are_not_called_yours(fake, scarpe):
    tab = review(fake, scarpe, "casual,casual", "&move=2")
    for card in [element.attributes["id"] for element in tab.all("#hand button")][-3:]:
        tab.click(f"#{card}")
        assert "you" not in tab.find(".stage").html.lower()


def test_a_card_is_tried_by_tapping_it_as_at_the_table(fake, scarpe):
    tab = review(fake, scarpe, "human,human", "&retry=1")
    tab.click("[data-select]")
    tab.click("[data-move]")
    assert "%" in tab.text(".attempt")


def take_at_once(fake, seed):
    """A quick way to lose, and a habit that is hard to miss."""
    tab = fake.open(f"game=coloretto&seats=human,beginner&setup=rulebook&seed={seed}&speed=instant")
    while tab.phase != "over":
        tab.click(tab.all("[data-move]")[-1])
    tab.press("Review")
    return tab


def test_habits_add_up_over_a_players_own_reviewed_matches(fake):
    first = take_at_once(fake, 1)
    assert "in this match" in first.text(".report")
    (key,) = [key for key in fake.shelf if key.startswith("review:")]
    stored = json.loads(fake.shelf.get(key))
    assert stored["format"] == 1
    assert {slip["seat"] for slip in stored["mistakes"]} == {0}

    stored = json.loads(SAMPLE.read_text(encoding="utf-8")) | {"scores": stored["scores"]}
    fake.shelf.put(key, json.dumps(stored))
    second = take_at_once(fake, 2)
    assert "the last 2 matches" in second.text(".report")
    assert second.texts(".habit h3")[0].startswith("Drawing once too often")
    assert second.texts(".habit h3")[1].startswith("Taking a row too early")

    fake.shelf.put(key, json.dumps(stored | {"mistakes": [{"cost": "dear"}]}))
    second.reload()
    assert 'Its "cost" can’t be' in second.alerts[0]
    assert "in this match" in second.text(".report")

    fake.shelf.put(key, json.dumps(stored))
    second.reload()
    second.click(".habit button")
    assert second.app.screen.playback.match.moves == first.app.screen.playback.match.moves
    assert "move=4" in second.link
    assert second.all(".at-the-table")


def test_a_review_whose_download_failed_can_be_tried_again(fake):
    tab = fake.open(f"replay={to_code(game.new('coloretto', seed=77))}")
    tab.bundles.unreachable.add("thinking")
    tab.press("Review")
    assert "couldn’t be downloaded" in tab.alerts[0]
    tab.bundles.unreachable.clear()
    tab.press("Try again")
    assert "no costly decision" in tab.text(".report")


def test_hands_that_were_made_up_for_a_link_are_not_reviewed(fake, scarpe):
    assert "only one hand" in review(fake, scarpe, more="&viewer=1").text()


@pytest.mark.parametrize(("aid", "named"), [("", True), ("&count=1", False)])
def test_a_hint_leaves_the_total_to_a_child_who_counts(fake, aid, named):
    tab = fake.open(f"game=scarpe&seed=11&seats=human,casual,casual,casual&speed=instant{aid}")
    tab.press("Hint")
    assert tab.all(".marked")
    assert tab.text(".advice p").startswith("Play the marked card.") is not named


def test_somebody_elses_match_leaves_no_habits(fake):
    tab = review(fake, recorded())
    assert not tab.all(".habit")
    assert not [key for key in fake.shelf if key.startswith("review:")]


def test_the_record_shows_progress_and_leads_to_mistakes_until_they_are_put_right(fake):
    review = take_at_once(fake, 1)
    accuracy, habit = review.text(".accuracies b"), review.text(".habit h3")
    tab = fake.open("page=record&speed=instant")
    assert (tab.text(".accuracy strong"), tab.text(".habit h3")) == (accuracy, habit)
    left = int(tab.text("[data-action=mend]").split()[0])
    tab.click("[data-action=mend]")
    board = tab.app.screen.board
    tab.click(f'[data-move="{coach.hint(board.scene().view)["move"]}"]')
    tab.press("Back to the review")
    assert tab.text("[data-action=mend]").startswith(f"{left - 1} mistake")

    tab.click(".habit .button")
    for _ in range(3):
        assert tab.app.screen.puzzle.theme in PUZZLE_THEMES["takes_early"]
        tab.reload()
        tab.do(tab.app.screen.on_next_puzzle)


def test_a_review_shows_a_persons_mistakes_before_it_has_finished(fake):
    findings_of.cache_clear()
    tab = fake.open(f"replay={to_code(recorded())}&seats=casual,human,casual")
    thinker, asked = tab.app.context.thinker, []
    ask = thinker.ask

    async def slowly(function, **arguments):
        asked.append(function)
        await asyncio.sleep(1)
        return await ask(function, **arguments)

    thinker.ask = slowly
    tab.press("Review", wait=3.9)
    assert tab.all(".reviewing progress")
    assert tab.text(".lessons .note").startswith(f"Move {EARLY_TAKE + 1}")
    tab.wait()
    assert tab.all(".graph")
