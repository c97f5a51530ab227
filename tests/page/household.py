"""Two devices worked at random, beside a plain model of who played what on each.

The model knows a person by a number, and never reads storage. Every match has one line of play,
so all that a device can know of it is how far it has got.
"""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from game.chance import Chance
from game.code import to_code
from tests.page.keeping import FIXTURES, add_players, exported, offered, play_as
from ui.features.record.arrivals import NEW
from ui.model import links

NAMES = ["Ada", "Bo", "Cy", "Dina", "Eli", "Fra"]
"""So few that they pass from one person to another."""
FIRST = 0
"""The person who has both devices, and made a profile on each."""
MOVES_LEFT = 14


class Game(NamedTuple):
    id: str
    link: str
    people: tuple
    """In the order of their seats."""


@dataclass
class Model:
    names: dict = field(default_factory=lambda: {FIRST: NAMES[0]})
    moves: dict = field(default_factory=dict)
    """How many each game has had."""
    scores: dict = field(default_factory=dict)
    """Of each finished game."""
    title: tuple = (0, "")
    """When the deck was last given one, and which."""

    def has_a_player_in(self, game):
        return bool(self.names.keys() & game.people)

    def learn(self, game, moves, scores):
        self.moves[game] = max(moves, self.moves.get(game, 0))
        if scores:
            self.scores[game] = scores

    def remove(self, person):
        del self.names[person]
        self.moves = {g: n for g, n in self.moves.items() if self.has_a_player_in(g)}
        self.scores = {g: s for g, s in self.scores.items() if g in self.moves}

    def record_of(self, person):
        own = (game for game in self.scores if person in game.people)
        return {f"{game.id}-1": self.scores[game][game.people.index(person)] for game in own}

    def unfinished_of(self, person):
        own = (game for game in self.moves if person in game.people and game not in self.scores)
        return {game.id: self.moves[game] for game in own}


class Device:
    def __init__(self, browser, chance, numbers, files):
        self.browser, self.chance, self.numbers, self.files = browser, chance, numbers, files
        self.model, self.tables, self.ratings = Model(), [], {}
        add_players(browser, NAMES[0])
        deck = json.loads((FIXTURES / "deck-1.json").read_bytes())
        browser.shelf["deck:1"] = json.dumps(deck | {"title": ""})

    # The steps. Each does nothing if it has nothing to work on.

    def add(self):
        if len(self.model.names) < 4:
            self.model.names[next(self.numbers)] = name = self._free_name()
            add_players(self.browser, name)

    def rename(self):
        person, name = self.chance.choice([*self.model.names]), self._free_name()
        tab = self._editing(person)
        tab.fill("[data-field=name]", name)
        tab.press("Save")
        tab.close()
        self.model.names[person] = name

    def remove(self):
        if others := [person for person in self.model.names if person != FIRST]:
            tab = self._editing(person := self.chance.choice(others))
            tab.press("Remove")
            tab.press("Remove the player")
            tab.close()
            self.model.remove(person)

    def begin(self):
        """Close to its end, by a link that carries the earlier moves."""
        names, seed = self.model.names, next(self.numbers)
        people = self.chance.sample([*names], self.chance.randint(1, min(2, len(names))))
        link = f"game=coloretto&seed={seed}&seats=human,beginner"
        if len(people) == 2:
            first, second = (names[person] for person in people)
            link = f"game=coloretto&seed={seed}&seats=human,human&name1={first}&name2={second}"
        game = Game(f"{seed:x}", f"{link}&match={seed:x}&speed=instant", tuple(people))
        played = to_code(_nearly_over(link))
        tab = play_as(self.browser, names[people[0]], f"{game.link}&played={played}")
        self.tables.append((game, tab))
        self._move(game, tab, 1)

    def play(self):
        if self.tables:
            self._move(*self.chance.choice(self.tables), 1)

    def finish(self):
        if self.tables:
            self._move(*self.chance.choice(self.tables), 99)

    def second_tab(self):
        if games := [game for game in self.model.moves if game not in self.model.scores]:
            self._move(*self._another_tab(self.chance.choice(games)), 1)

    def edit(self):
        tab = self.browser.open("page=decks&draft=1")
        self._give_a_title(tab)
        tab.close()

    def export(self):
        self.files.append((exported(self.browser), deepcopy(self.model)))

    def import_(self):
        """Any file so far, however old, from either device."""
        if not self.files:
            return
        (data, theirs), ours = self.chance.choice(self.files[-3:]), self.model
        if len(ours.names | theirs.names) >= len(NAMES):
            return
        tab = offered(self.browser, data)
        by_name = {name: person for person, name in theirs.names.items()}
        for index, profile in enumerate(json.loads(data)["profiles"]):
            self._say_who(tab, index, by_name[profile["name"]], profile["name"])
        tab.click("#confirm-import")
        assert not tab.alerts
        tab.close()
        for game, moves in theirs.moves.items():
            ours.learn(game, moves, theirs.scores.get(game))
        ours.title = max(ours.title, theirs.title)

    def play_while_full(self):
        if tables := [one for one in self.tables if self.model.has_a_player_in(one[0])]:
            game, tab = self.chance.choice(tables)
            if tab.phase != "over" and game in self.model.moves:
                self.browser.shelf.full = True
                for _ in range(self.chance.choice([1, 99])):
                    tab.play_move()
                self._make_room(tab, lambda: self._move(*self._another_tab(game), 2))
                self._move(game, tab, 0)

    def edit_while_full(self):
        tab = self.browser.open("page=decks&draft=1")
        self.browser.shelf.full = True
        self._give_a_title(tab)
        self._make_room(tab, self.edit)
        tab.close()

    # What the page must then show.

    def check(self, may_change_ratings):
        model, tab = self.model, self.browser.open("page=players")
        assert sorted(tab.texts(".profile")) == sorted(model.names.values())
        ratings = {}
        for person, name in model.names.items():
            tab.visit("page=players")
            tab.press(name)
            saves = tab.app.context.saves
            begun = (saves.open(save.id) for save in saves.own() if save.is_in_progress)
            assert {s.id: len(s.match.moves) for s in begun} == model.unfinished_of(person), name
            tab.visit("page=record")
            rows = {row.attributes["data-value"]: row for row in tab.all(".reopen")}
            scores = {key: _own_score(row) for key, row in rows.items()}
            assert (scores, tab.alerts) == (model.record_of(person), []), name
            ratings[person] = tab.texts(".rating figcaption strong")
            assert bool(ratings[person]) == bool(scores), name
            assert may_change_ratings or ratings[person] == self.ratings.get(person, []), name
        self.ratings = ratings
        tab.visit("page=decks&draft=1")
        assert tab.find("#deck-title").attributes["value"] == model.title[1]
        tab.close()

    def _free_name(self):
        return self.chance.choice([name for name in NAMES if name not in self.model.names.values()])

    def _editing(self, person):
        tab = self.browser.open("page=players")
        tab.press(f"Edit: {self.model.names[person]}")
        return tab

    def _another_tab(self, game):
        name = next(self.model.names[p] for p in game.people if p in self.model.names)
        self.tables.append((game, play_as(self.browser, name, game.link)))
        return self.tables[-1]

    def _move(self, game, tab, moves):
        has_moved = sum(bool(tab.play_move()) for _ in range(moves)) or not moves
        is_over = tab.phase == "over"
        if has_moved and self.model.has_a_player_in(game):
            self.model.learn(game, len(tab.moves), is_over and tab.scores)
        if is_over:
            self.tables.remove((game, tab))
            tab.close()

    def _give_a_title(self, tab):
        when = next(self.numbers)
        self.model.title = (when, f"Zoo {when}")
        tab.fill("#deck-title", self.model.title[1])

    def _make_room(self, tab, meanwhile):
        """The tab sleeps on what it couldn't save, while another may get ahead of it."""
        assert "Storage is full" in tab.alerts[0]
        tab.is_asleep, self.browser.shelf.full = True, False
        if self.chance.random() < 0.7:
            meanwhile()
        tab.is_asleep = False
        tab.reload()
        assert not tab.alerts

    def _say_who(self, tab, index, person, name):
        names = self.model.names
        if tab.all(choice := f"#who-{index}"):
            options = {o.text(): o.attributes["value"] for o in tab.all(f"{choice} option")}
            tab.fill(choice, options[names[person]] if person in names else NEW)
        if person not in names:
            if tab.all(f"#name-{index}"):
                tab.fill(f"#name-{index}", name := f"{name} {next(self.numbers)}")
            names[person] = name


def two_devices(browser, chance):
    numbers, files = count(FIRST + 1), []
    return [Device(one, chance, numbers, files) for one in (browser, browser.another())]


def _nearly_over(link):
    match, chance = links.read_setup(links.parse(link)).deal(), Chance(link)
    while not match.is_over:
        match.play(chance.choice(match.legal_moves()))
    return match.rewound(len(match.moves) - MOVES_LEFT)


def _own_score(row):
    return int(row.css_first(".past-scores strong b").text().replace("−", "-"))
