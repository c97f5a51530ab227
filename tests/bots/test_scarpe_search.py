"""The parts of Scarpe's search, each against the engine or against brute force."""

from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.bots.search import lanes, learned
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.deals import imagined_deals
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending, TooDeep
from game.scarpe.bots.search.knowledge import Knowledge, Place
from game.scarpe.bots.search.line_tester import LineTester
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.bots.search.playout import ForcedMoves, Habits, Playout
from game.scarpe.bots.search.tells import TELLS, doubts, tells
from game.scarpe.bots.search.traits import Turn
from game.scarpe.rules import cards_in

OPTIONS = [dict(zip(Scarpe.choices, v, strict=True)) for v in product(*Scarpe.choices.values())]
every_option = pytest.mark.parametrize("options", OPTIONS, ids=lambda o: "-".join(o.values()))
every_count = pytest.mark.parametrize("players", Scarpe.player_counts)
WIDTH = 8


def few(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None)


def after_random_moves(moves, players, seed, options):
    match, chance = game.new("scarpe", players, seed, **options), Chance(seed)
    for _ in range(moves):
        match.play(chance.choice(match.legal_moves()))
    return match


def number(digits, thing, lane):
    return sum((row[thing] >> lane & 1) << place for place, row in enumerate(digits))


def cards_at(cards, lane):
    return sorted(card for card, where in cards.items() if where >> lane & 1)


def rebuilt(match, knowledge, deals, lane):
    """The match that a lane imagines, replayed by the engine, which refuses a wrong deal."""
    view, players = knowledge.view, match.players
    place_of = {c: p for c, where in deals.items() for p, at in where.items() if at >> lane & 1}
    assert Counter(place_of.values()) == Counter(knowledge.room)
    cards = list(match.deal["cards"])
    for seat in range(players):
        known = view["hand"] if seat == view["seat"] else []
        known = known + [event["card"] for event in view["history"] if event["seat"] == seat]
        share = [card for card in cards[4 + seat :: players] if card in known]
        share = [card for card in share if card not in place_of]
        guessed = [card for card, place in place_of.items() if place.seat == seat]
        cards[4 + seat :: players] = share + sorted(guessed, key=place_of.get)
    imagined = Scarpe(players, match.options, {**match.deal, "cards": cards}, None)
    for move in match.moves:
        imagined.play(move)
    assert imagined.view(view["seat"]) == view
    return imagined


def imagine(match, seat, chance):
    knowledge, coins = Knowledge(match.view(seat)), lanes.Coins(chance, WIDTH)
    deals = imagined_deals(doubts(knowledge, learned.tell_weights()), knowledge.room, coins, chance)
    matches = [rebuilt(match, knowledge, deals, lane) for lane in range(WIDTH)]
    tosses = [coins.toss() for _ in range(52)]
    return Playout(MatchBatch(knowledge, deals, coins.everywhere), tosses, chance), matches


@few(40)
@given(st.lists(st.tuples(st.integers(0, 70), st.tuples(*[st.integers(0, 255)] * 3)), max_size=12))
def test_lanes_add_and_compare_as_plain_numbers_do(terms):
    sums = lanes.weighted_sum((weight, list(row)) for weight, row in terms)
    tally = lanes.counts([row[thing] for _, row in terms] for thing in range(3))
    best = lanes.highest(sums, [255] * 3, 255)
    one = lanes.first(best, 1, 255)
    for lane in range(WIDTH):
        held = [[weight for weight, row in terms if row[t] >> lane & 1] for t in range(3)]
        totals = list(map(sum, held))
        assert [number(sums, t, lane) for t in range(3)] == totals
        assert [number(tally, t, lane) for t in range(3)] == list(map(len, held))
        top = [t for t in (1, 2, 0) if totals[t] == max(totals)]
        assert cards_at(dict(enumerate(best)), lane) == sorted(top)
        assert cards_at(dict(enumerate(one)), lane) == top[:1]


@every_option
@every_count
@few(4)
@given(seed=st.integers(0, 10**6), moves=st.integers(0, 47))
def test_imagined_deals_fit_the_history_and_play_out_as_in_the_engine(
    players, options, seed, moves
):
    match = after_random_moves(moves, players, seed, options)
    playout, matches = imagine(match, seed % players, Chance(seed))
    batch, kind_of = playout.batch, playout.batch.kinds.of
    habits = [Habits(learned.habit_weights(match.view(0)), batch.everywhere)]
    while batch.turns_left:
        legal, unplayed, table = Turn(batch).legal, batch.unplayed[:], batch.table[:]
        playout.step(habits, ForcedMoves({}, {}))
        for lane, real in enumerate(matches):
            playable = {kind_of[cards_in(move)[0]] for move in real.legal_moves()}
            assert cards_at(legal, lane) == sorted(playable)
            (card,) = cards_at({c: unplayed[c] ^ batch.unplayed[c] for c in range(52)}, lane)
            taken = cards_at({c: table[c] & ~batch.table[c] for c in range(52)}, lane)
            chosen = taken if options["capture"] == "one" else []
            real.play(" take ".join([f"play {card}", *map(str, chosen)]))
            assert (
                real.history[-1]["captured"] == [] or sorted(real.history[-1]["captured"]) == taken
            )
            for seat, denied in enumerate(batch.denied):
                hand = real.view(seat)["hand"]
                assert not any(denied[kind_of[card]] >> lane & 1 for card in hand)
    scores, outcomes = batch.scores(), [Outcome(batch, seat) for seat in range(players)]
    for lane, real in enumerate(matches):
        assert [number(scores, seat, lane) for seat in range(players)] == real.scores()
        for seat, outcome in enumerate(outcomes):
            others, winners = real.scores(), real.winners()
            assert outcome.margin(1 << lane) == others.pop(seat) - max(others)
            assert outcome.wins(1 << lane) == (seat in winners) * WHOLE_WIN // len(winners)


@every_count
@few(6)
@given(seed=st.integers(0, 10**6), moves=st.integers(0, 47))
def test_traits_say_what_a_capture_does(players, seed, moves):
    match = after_random_moves(moves, players, seed, {})
    playout, matches = imagine(match, 0, Chance(seed))
    turn, kind_of = Turn(playout.batch), playout.batch.kinds.of
    for lane, real in enumerate(matches[:3]):
        for move in real.legal_moves():
            after = real.rewound(moves)
            after.play(move)
            event = after.history[-1]
            kinds = len({kind_of[card] for card in event["captured"]})
            expected = {"takes_several": kinds > 1}
            if event["captured"]:
                sweeps = not after.table and kinds < 3
                expected |= {"sweeps": sweeps, "claims": bool(event["claimed"])}
            kind = turn.kinds.index(kind_of[event["card"]])
            assert {name: number(turn.trait(name), kind, lane) for name in expected} == expected


@every_option
def test_the_true_deal_is_never_ruled_out(options):
    match = after_random_moves(30, 3, 5, options)
    knowledge, cards = Knowledge(match.view(0)), match.deal["cards"]
    assert any(map(any, knowledge.not_before))
    for card, places in knowledge.places.items():
        position, seat = divmod(cards.index(card) - 4, 3)
        assert Place(seat, max(0, position - 5) if knowledge.short else 0) in places


def test_deals_come_as_often_as_their_odds_say():
    a, b, c = places = [Place(seat, 0) for seat in range(3)]
    # The first three cards can only move all together.
    for odds in (
        {0: {a: 0, b: 0}, 1: {b: 0, c: 0}, 2: {c: 0, a: 0}},
        {0: {a: 0, b: 1, c: 0}, 1: {a: 0, b: 0, c: 2}, 2: {a: 0, b: 0, c: 0}},
    ):
        chance = Chance("odds")
        deals = imagined_deals(odds, dict.fromkeys(places, 1), lanes.Coins(chance, 8000), chance)
        weights = {
            order: 2 ** -sum(odds[card].get(place, 99) for card, place in enumerate(order))
            for order in permutations(places)
        }
        for order, weight in weights.items():
            x, y, z = (deals[card].get(place, 0) for card, place in enumerate(order))
            share = (x & y & z).bit_count() / 8000
            assert share == pytest.approx(weight / sum(weights.values()), abs=0.025)


def test_tells_concern_rivals_and_unseen_cards_and_all_have_weights():
    knowledge = Knowledge(after_random_moves(30, 3, 1, {}).view(1))
    found = list(tells(knowledge))
    assert {when.seat for _, when, _ in found} == {0, 2}
    assert {card for card, _, _ in found} <= set(knowledge.unseen)
    assert {tell for _, _, tell in found} <= set(TELLS) == set(learned.tell_weights())


@every_option
def test_a_trial_follows_each_line_in_its_own_lanes(options):
    match = after_random_moves(38, 2, 3, options)
    ends = [match.rewound(38) for _ in range(4)]
    for seed, end in enumerate(ends):
        while not end.is_over:
            end.play(Chance(seed, len(end.moves)).choice(end.legal_moves()))
    tester = LineTester(Knowledge(match.view(0)), Chance(), WIDTH)
    batch, blocks = tester.run([end.moves[38:] for end in ends], WIDTH, [[learned.PLAIN]] * 2)
    margins = [WIDTH * (end.scores()[0] - end.scores()[1]) for end in ends]
    assert list(map(Outcome(batch, 0).margin, blocks)) == margins


@every_option
@few(3)
@given(seed=st.integers(0, 10**6))
def test_a_duel_plays_as_the_engine_does(options, seed):
    match = after_random_moves(0 if options["hand"] == "whole" else 36, 2, seed, options)
    knowledge, chance = Knowledge(match.view(0)), Chance(seed)
    duel = Duel(knowledge)
    position = duel.start
    while len(match.moves) < 47:  # the leftovers are for the ending to count
        steps, seat = duel.steps(position), match.to_move
        assert {duel.move(step) for step in steps} <= set(match.legal_moves())
        step, before = chance.choice(steps), match.scores()[seat]
        match.play(duel.move(step))
        assert match.scores()[seat] - before == step.gain
        position = step.after
        assert position[2] == sum(1 << card for card in match.table)


def best_margin(match, move):
    """The mover's final lead after this move and perfect play, by trying everything."""
    seat, after = match.to_move, match.copy()
    after.play(move)
    if after.is_over:
        return after.scores()[seat] - after.scores()[1 - seat]
    return -max(best_margin(after, reply) for reply in after.legal_moves())


@every_option
@few(8)
@given(seed=st.integers(0, 10**6), moves=st.integers(39, 47))
def test_the_ending_agrees_with_brute_force(options, seed, moves):
    match = after_random_moves(moves, 2, seed, options)
    knowledge = Knowledge(match.view(match.to_move))
    assert knowledge.is_complete
    ending = Ending(Duel(knowledge), 10**6)
    for move in match.legal_moves():
        margin = best_margin(match, move)
        assert ending.secures(move, margin)
        assert not ending.secures(move, margin + 1)


def test_the_ending_gives_up_after_its_nodes():
    match = game.new("scarpe", 2, 1)
    with pytest.raises(TooDeep):
        Ending(Duel(Knowledge(match.view(0))), 50).secures(match.legal_moves()[0], 1)
