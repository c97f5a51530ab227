import game


def test_coloretto_prints_its_table():
    match = game.new("coloretto", players=3, seed=7)
    for move in ("start red", "start green", "start red", "draw", "place 2", "draw", "place 1"):
        match.play(move)
    match.play("take 2")
    match.play("draw")
    first, second, drawn = (event["card"] for event in match.history if event["move"] == "draw")
    assert first == "plus2"
    assert str(match).splitlines() == [
        "coloretto, move 10, seat 0 to play",
        "Cards until the last round: 54",
        f"Drawn: {drawn}",
        f"Row 1: {second}, -, -",
        "Row 2: taken by seat 2",
        "Row 3: -, -, -",
        "Seat 0: score 1; 1 red",
        "Seat 1: score 1; 1 green",
        "Seat 2: score 3; 1 red, 1 plus2",
    ]


def test_the_text_gives_nothing_hidden_away_and_ends_with_the_winner():
    for name in game.GAMES:
        match = game.new(name, 3, 2)
        while not match.is_over:
            if len(match.moves) % 20 == 0:
                assert {str(game.imagine(match.view(seat), 1)) for seat in (0, 1)} == {str(match)}
            match.play(game.bot("greedy").choose(match.view(match.to_move)))
        assert str(match).startswith(f"{name}, won by seat {match.winners()[0]}")


def test_scarpe_prints_the_faces_on_its_table():
    match = game.new("scarpe", 2, 1)
    for card in match.view(0)["table"]:
        quarter = game.scarpe.deck()["cards"][card][0]
        [line] = (line for line in str(match).splitlines() if f"card {card:2}," in line)
        assert "{count} {colour} {garment}".format(**quarter) in line
