"""Every stored reason's facts, against the engine and the yardstick's own scoring."""

from game.puzzles.attempt import Attempt
from game.puzzles.puzzle import puzzles_of
from game.scarpe.rules import cards_in
from tools.yardstick import score
from ui.features.puzzles.words import task


def coloretto_facts(puzzle):
    """What the facts of this puzzle's theme should be, given the row and rival that it names."""
    view, reason = Attempt(puzzle).question, puzzle.reason
    me, rival, card = view["seat"], reason.get("rival"), view["drawn"]
    rows = {n: row["cards"] for n, row in enumerate(view["rows"], 1) if row["taken_by"] is None}
    row, answer = reason.get("row"), int(puzzle.best[0].partition(" ")[2] or 0)

    def worth(seat, number, *added):
        held, table = view["collections"][seat], view["options"]["table"]
        return score(held, table, [*rows[number], *added]) - view["scores"][seat]

    def after_placing(seat):
        return sorted(worth(seat, n, *[card] * (n == answer)) for n in rows)

    def odds(holds):
        count = sum(copies for top, copies in view["pile"].items() if holds(top))
        return {"count": count, "unseen": sum(view["pile"].values())}

    def improving():
        now = max(worth(me, n) for n in rows if rows[n])
        roomy = [n for n in rows if len(rows[n]) < 3]
        return now, odds(lambda top: any(worth(me, n, top) > now for n in roomy))

    def spoiling(seat):
        return odds(lambda top: worth(seat, row, top) < worth(seat, row))

    def new_colours(number):
        return set(rows[number]) & set(view["colours"]) - set(view["collections"][me])

    match puzzle.theme:
        case "deny" | "wanted":
            assert worth(rival, row) > max(worth(rival, n) for n in rows if n != row)
            return {"row": answer, "worth": worth(me, row), "theirs": worth(rival, row)}
        case "joker":
            assert {"joker", "golden"} & set(rows[answer])
            return {"row": answer, "worth": worth(me, row)}
        case "best_row":
            others = max(worth(me, n) for n in rows if n != answer)
            assert others < worth(me, answer)
            return {"row": answer, "worth": worth(me, row), "after": others}
        case "enough":
            assert puzzle.ending  # whose win test_endings.py proves
            return {"row": answer, "score": view["scores"][me] + worth(me, answer)}
        case "few_colours":
            assert len(new_colours(answer)) < len(new_colours(reason["other"]))
            return {"row": answer, "other": reason["other"]}
        case "take_early":
            return {"row": answer, "worth": worth(me, row), **spoiling(me)}
        case "alone" | "patience":
            assert (len(rows) == 1) == (puzzle.theme == "alone")
            return {"worth": improving()[0], **improving()[1]}
        case "gamble":
            behind = max(view["scores"]) - view["scores"][me] - improving()[0]
            return {"behind": behind, **improving()[1]}
        case "spoiler":
            return {"row": row, "theirs": worth(rival, row), **spoiling(rival)}
        case "can_wait":
            out = {me, *(taken["taken_by"] for taken in view["rows"])}
            assert all(worth(s, row) <= 0 for s in range(view["players"]) if s not in out)
            return {"row": row, "worth": worth(me, row)}
        case "two_rows":
            return {"worth": after_placing(me)[-2]}
        case "spoil":
            assert worth(rival, row, card) < worth(rival, row)
            return {"row": answer, "before": worth(rival, row), "after": worth(rival, row, card)}
        case "starve":
            return {"row": row, "theirs": worth(rival, row, card), "most": after_placing(rival)[-1]}
        case "keep_clean":
            assert row != answer and worth(me, row, card) < worth(me, row)
            return {"row": row, "before": worth(me, row), "after": worth(me, row, card)}
        case "build":
            assert worth(me, answer, card) > worth(me, answer)
            return {"row": answer, "worth": worth(me, answer, card)}


def test_coloretto_reasons_are_true():
    for puzzle in puzzles_of("coloretto"):
        stated = {k: value for k, value in puzzle.reason.items() if k not in ("theme", "rival")}
        assert stated == coloretto_facts(puzzle), puzzle.id


def scarpe_reason_holds(puzzle):
    attempt, reason = Attempt(puzzle), puzzle.reason
    match, me = attempt.match, attempt.solver
    deck, (card,) = match.deck, cards_in(puzzle.best[0])
    match.play(puzzle.best[0])
    view, taken = match.view(me), match.history[-1]["captured"]
    hidden = set(range(52)).difference(view["hand"], view["table"], *view["piles"])
    partners = deck.matches[card].intersection(view["hand"])
    replies = [other for other in hidden if deck.matches[other].intersection(view["table"])]

    def lacking(seat, *more):
        owned = deck.wardrobe([*view["piles"][seat], *more])
        return set(deck.outfits[reason["character"]]) - owned

    def played_out():
        while not match.is_over:
            match.play(attempt.best_move())
        return match.history[attempt.start :]

    match puzzle.theme:
        case "claim":
            return reason["character"] in match.history[-1]["claimed"]
        case "dress":
            return taken and len(lacking(me)) == reason["count"]
        case "guard":
            hauls = ([c, *deck.matches[c].intersection(view["table"])] for c in replies)
            return all(lacking(reason["rival"], *haul) for haul in hauls)
        case "safe" | "pair":
            waits = partners or puzzle.theme == "safe"
            return not taken and not deck.matches[card] & hidden and waits
        case "bait":
            return not taken and len(partners) == reason["count"]
        case "big_catch":
            return len(taken) == reason["count"] > reason["otherwise"]
        case "less_is_more":
            return len(taken) == reason["count"] < reason["otherwise"]
        case "no_reply":
            return taken and not replies
        case "shed":
            risks = [
                len(deck.matches[other] & hidden)
                for other in view["hand"]
                if deck.matches[other].intersection(view["table"] + taken) == set(taken)
            ]
            return taken and min(risks) < len(deck.matches[card] & hidden) == reason["count"]
        case "sacrifice":
            return card in played_out()[1]["captured"]
        case "set_up":
            return any(reason["character"] in event["claimed"] for event in played_out()[::2])
        case "block":
            return all(reason["character"] not in e["claimed"] for e in played_out()[1::2])
        case "keep_card":
            return any(e["card"] == reason["card"] and e["captured"] for e in played_out()[2::2])


def test_scarpe_reasons_are_true():
    assert [p.id for p in puzzles_of("scarpe") if not scarpe_reason_holds(p)] == []


def test_an_ending_says_how_many_moves_win():
    for puzzle in (p for name in ("coloretto", "scarpe") for p in puzzles_of(name) if p.ending):
        winning = sum(chance == 100 for chance in puzzle.chances.values())
        assert task(puzzle).startswith("One move" if winning == 1 else f"{winning} equal"), (
            puzzle.id
        )
