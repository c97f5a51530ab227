"""The signs, maxims and hindsight of Scarpe's `master`, each against plain code on the engine."""

import json
from collections import Counter
from pkgutil import get_data

import numpy as np
import pytest

import game
from game.chance import Chance
from game.scarpe import DECKS, Scarpe
from game.scarpe.bots.master import hindsight
from game.scarpe.bots.master.maxims import STAGES, MaximPlayout, maxims_for, stage_of
from game.scarpe.bots.master.signs import SIGNS, deciding_pieces
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.deals import imagined_deals
from game.scarpe.bots.search.knowledge import Knowledge, Place
from game.scarpe.bots.search.lanes import Coins, at_least
from game.scarpe.bots.search.tells import doubts
from tools.scarpe.train_maxims import features, guesses, memory
from tools.scarpe.train_maxims.distil import WEIGHT_UNIT, Distiller
from tools.scarpe.train_maxims.lessons import Lessons
from tools.scarpe.train_maxims.nets import Net

each_table = pytest.mark.parametrize(("deck", "players"), [(DECKS[0], 4), (DECKS[1], 3)])


def played(deck, players, moves, seed=1):
    match, chance = game.new("scarpe", players, seed, deck=deck), Chance(seed)
    while len(match.moves) < moves:
        match.play(chance.choice(match.legal_moves()))
    return match


def true_deal(match, viewer):
    """In a single lane."""
    seats = [seat for seat in range(match.players) if seat != viewer]
    return {card: {Place(seat, 0): 1} for seat in seats for card in match.view(seat)["hand"]}


def signs_of(match):
    """For each card in the mover's hand, the signs that hold."""
    view = match.view(match.to_move)
    batch = MatchBatch(Knowledge(view), true_deal(match, view["seat"]), 1)
    signs = MaximPlayout(batch, [], Chance(), []).signs()
    places = {card: signs.kinds.index(batch.kinds.of[card]) for card in view["hand"]}
    return {card: {n for n in SIGNS if signs.sign(n)[place]} for card, place in places.items()}


@each_table
@pytest.mark.parametrize("moves", range(0, 44, 4))
def test_signs_say_what_their_names_do(deck, players, moves):
    match = played(deck, players, moves)
    view, matches = match.view(match.to_move), match.deck.matches
    knowledge, hand, table = Knowledge(view), set(view["hand"]), set(view["table"])
    unseen, kinds = set(knowledge.unseen), knowledge.kinds

    def pieces(cards):
        return {piece for card in cards for piece in kinds.pieces_on[card]} & deciding_pieces(kinds)

    def wanted(seat, most):
        missing = deciding_pieces(kinds) - pieces(view["piles"][seat % players])
        free = [n for n, owner in enumerate(view["characters"]) if owner is None]
        outfits = [{piece for piece in missing if piece // 7 == n} for n in free]
        in_play = pieces(hand | table | unseen)
        return {p for own in outfits if own <= in_play and len(own) <= most for p in own}

    seat = view["seat"]
    for card, signs in signs_of(match).items():
        taken, takers = matches[card] & table, matches[card] & unseen
        expected = {
            "bears_exposed": bool(takers),
            "bears_twin": any(kinds.of[other] == kinds.of[card] for other in unseen),
            "unseen_matches_3": len(takers) >= 3,
            "unseen_matches_4": len(takers) >= 4,
            "own_matches_2": bool(matches[card] & hand),
            "bears_wanted_me": bool(pieces([card]) & wanted(seat, 7)),
            "bears_near_next": bool(pieces([card]) & wanted(seat + 1, 2)),
            "invites_last_next": bool(pieces(takers) & wanted(seat + 1, 1)),
            "takes_wanted_next": bool(pieces(taken) & wanted(seat + 1, 7)),
            "takes_safe": any(not matches[other] & unseen for other in taken),
        }
        assert {name: name in signs for name in expected} == expected


def test_every_table_has_maxims_made_of_known_signs():
    learned = json.loads(get_data("game.scarpe.bots.master", "maxims.json"))
    assert list(learned) == list(DECKS)
    for tables in learned.values():
        assert sorted(map(int, tables)) == list(Scarpe.player_counts)
        for stages in tables.values():
            maxims = [maxim for stage in stages for phase in stage.values() for maxim in phase]
            assert len(stages) == STAGES
            assert {word.lstrip("-") for maxim in maxims for word in maxim.split()} <= SIGNS.keys()


@each_table
def test_hindsight_counts_the_gaps_to_the_cards_that_rivals_passed_over(deck, players):
    match, expected = played(deck, players, 24), 0
    view = match.view(match.to_move)
    for turn, event in enumerate(match.history):
        if event["seat"] == view["seat"]:
            continue
        then, kind_of = match.rewound(turn), Knowledge(view).kinds.of
        phase = maxims_for(view)[stage_of(48 - turn)]["capture" if event["captured"] else "lay"]
        weights = {
            kind_of[card]: sum(
                weight
                for maxim, weight in phase.items()
                if all((word.lstrip("-") in signs) != ("-" in word) for word in maxim.split())
            )
            for card, signs in signs_of(then).items()
            if f"play {card}" in then.legal_moves()
        }
        own = weights.pop(kind_of[event["card"]])
        expected += sum(max(weights.values(), default=-999) - own >= gap for gap in hindsight.GAPS)
    deal = true_deal(match, view["seat"])
    assert hindsight.doubts_by_lane(Knowledge(view), deal, 1, maxims_for(view)) == [expected]


def test_deals_are_redrawn_whole_and_as_often_as_their_odds_say():
    knowledge, chance = Knowledge(played(DECKS[0], 4, 8).view(0)), Chance(1)
    deals = imagined_deals(doubts(knowledge, {}), knowledge.room, Coins(chance, 3), chance)

    def in_lane(deals, lane):
        return tuple(place for at in deals.values() for place in at if at[place] >> lane & 1)

    redrawn = hindsight.redrawn(deals, [7, 5, 6], 61)
    drawn = Counter(in_lane(redrawn, lane) for lane in range(61))
    assert [drawn[in_lane(deals, lane)] for lane in range(3)] == [16, 25, 20]


@pytest.mark.parametrize("least", range(-1, 10))
def test_numbers_are_compared_in_every_lane(least):
    numbers = [[0b10101010], [0b11001100], [0b11110000]]  # each lane holds its own number
    assert at_least(numbers, least, [0b11101111]) == [
        sum(1 << lane for lane in range(8) if lane >= least and lane != 4)
    ]


@each_table
def test_the_trainers_memory_follows_the_engine_and_its_guesses_fill_the_hands(deck, players):
    match, seen, guessed = played(deck, players, 48), memory.Memory(), guesses.Guesses()
    facts = memory.DeckFacts(match.deck, players)
    memory.begin(seen, sum(1 << card for card in match.rewound(0).table))
    for turn, event in enumerate(match.history):
        view = match.rewound(turn).view(event["seat"])
        hand = sum(1 << card for card in view["hand"])
        guesses.guess_hands(facts, seen, hand, guessed)
        shares = np.reshape(guessed.holds, (4, -1))[:players] / guesses.SURE
        assert shares.sum() == pytest.approx(sum(view["cards_left"]), rel=0.02)
        inputs = [0] * features.INPUTS
        features.describe(facts, seen, hand, event["card"], guessed, inputs)
        assert inputs[features.MOVE + 3] == guesses.SURE * len(event["claimed"])
        memory.observe(facts, seen, event["card"])
    assert seen.scores[:players] == match.scores()


def test_a_net_learns_what_no_straight_line_fits():
    rng = np.random.default_rng(1)
    net, inputs = Net((2, 16, 1), rng), rng.normal(size=(64, 2)).astype(np.float32)
    targets = abs(inputs[:, :1] - inputs[:, 1:])
    for _ in range(300):
        units = net.run(inputs)
        net.blame(units, units[-1] - targets)
        net.improve(0.02)
    assert abs(net.run(inputs)[-1] - targets).mean() < 0.05


def test_distilling_finds_the_maxims_behind_the_lessons():
    names, signs = list(SIGNS), np.random.default_rng(1).random((3000, len(SIGNS))) < 0.5
    odds = np.exp(WEIGHT_UNIT * (16 * signs[:, 3] - 8 * signs[:, 20])).reshape(-1, 3)
    odds = (odds / odds.sum(axis=1, keepdims=True)).ravel().astype(np.float32)
    found = Distiller(Lessons(signs, odds, np.full(1000, 3))).distil(2)
    plain = {m.lstrip("-"): -weight if "-" in m else weight for m, weight in found.items()}
    assert plain == {names[3]: 16, names[20]: -8}
