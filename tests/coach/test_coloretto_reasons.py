"""Every reason is true, as found by playing the move on the real engine."""

from collections import Counter
from types import SimpleNamespace

from game.coloretto import score
from game.coloretto.coach import arguments
from ui.games.coloretto.coach_words import REASONS


def worth(match, seat, row, *added):
    held, rules = match.collections[seat], (match.options["table"], match.colours)
    cards = Counter([*match.rows[row - 1].cards, *added])
    return score(held + cards, *rules) - score(held, *rules)


def worths(match, seat):
    return [worth(match, seat, n) for n, row in enumerate(match.rows, 1) if row.cards]


def is_true(now, then, move, fact):
    """`now` is the match before the move, and `then` after it."""
    me, target = now.to_move, move.split()[-1]
    rivals = set(range(now.players)) - {me, *(row.taken_by for row in now.rows)}
    with_room = [n for n, row in enumerate(now.rows, 1) if row.has_room]
    pile = list(Counter(now.view(me)["pile"]).elements())
    chosen = now.rows[int(target) - 1] if target.isdigit() else None
    if hasattr(fact, "worth"):
        assert fact.worth == worth(then if now.drawn else now, me, fact.row)
        assert move == "draw" or fact.row == int(target)
    assert getattr(fact, "unseen", len(pile)) == len(pile)
    assert not hasattr(fact, "rival") or fact.rival in rivals

    def improving():
        return sum(max(worth(now, me, n, card) for n in with_room) > fact.worth for card in pile)

    match fact.kind:
        case "fresh_colour":
            return not any(held[target] for held in now.collections)
        case "could_improve":
            return fact.count == improving() > len(pile) / 2
        case "must_improve":
            return improving() == len(pile)
        case "alone":
            return not rivals and fact.count == improving() > len(pile) / 2
        case "free_draw":
            return not rivals and improving() == len(pile)
        case "nothing_to_take":
            return max(worths(now, me)) <= 0
        case "would_cost":
            return fact.worth < 0 and move == "draw"
        case "can_wait":
            return all(max(worths(now, r)) > worth(now, r, fact.row) for r in rivals)
        case "wins_now":
            second, first = sorted(then.scores())[-2:]
            return then.is_over and then.winners() == [me] and fact.lead == first - second
        case "best_row":
            return fact.worth == max(worths(now, me)) > 0
        case "least_harm":
            return fact.worth == max(worths(now, me)) <= 0
        case "better_row":
            return fact.worth > fact.after == worth(now, me, fact.other)
        case "no_new_colour":
            return all(now.collections[me][c] or not then.collections[me][c] for c in now.colours)
        case "joker":
            return "joker" in chosen.cards or "golden" in chosen.cards
        case "full_row":
            return not chosen.has_room
        case "could_spoil":
            spoilers = sum(worth(now, me, fact.row, card) < fact.worth for card in pile)
            helpers = sum(worth(now, me, fact.row, card) > fact.worth for card in pile)
            return chosen.has_room and fact.count == spoilers > fact.fewer == helpers
        case "wanted":
            return fact.theirs == worth(now, fact.rival, fact.row) == max(worths(now, fact.rival))
        case "builds":
            return worth(now, me, fact.row) < fact.worth == max(worths(then, me))
        case "keeps_clean":
            spoiled = worth(now, me, fact.row, now.drawn)
            return worth(then, me, fact.row) == fact.before > fact.after == spoiled
        case "spoils":
            before, after = (worth(match, fact.rival, fact.row) for match in (now, then))
            return before == fact.before > fact.after == after
        case "starves":
            gift = worth(now, fact.rival, fact.row, now.drawn)
            most = max(worths(then, fact.rival))
            return fact.row in with_room and gift == fact.theirs > fact.most == most
        case "suits_me":
            return fact.worth > fact.theirs == max(worth(then, r, fact.row) for r in rivals)
        case "spreads":
            return not chosen.cards
        case "fills":
            return not then.rows[fact.row - 1].has_room
        case "keeps_empty":
            return any(row.has_room and not row.cards for row in then.rows)
        case "single_card":
            return move == "draw" and len(now.rows[fact.row - 1].cards) == 1


def test_whatever_is_said_for_any_move_is_true(choices):
    said = set()
    for match in choices("coloretto", share=0.2):
        view, legal = match.view(match.to_move), match.legal_moves()
        for move in legal:
            then = match.copy()
            then.play(move)
            others = [other for other in legal if other != move]
            for instead in (others, others[-1:]):
                reasons = [argument.reason for argument in arguments(view, move, instead)]
                for reason in reasons:
                    assert is_true(match, then, move, SimpleNamespace(**reason)), (move, reason)
                    said.add(reason["kind"])
    assert said == REASONS.keys()
