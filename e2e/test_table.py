"""What the tables show, and how they feel."""

import pytest
from playwright.sync_api import expect

from e2e.support import phase, play_move, wait_for
from e2e.support.app import after, press, saved_match, session_where, sit_down
from game.coloretto import breakdown
from game.scarpe.rules import cards_in
from ui.games.scarpe import aids, names

COUNT_FLIGHTS = """() => {
  window.flights = 0;
  new MutationObserver((changes) => changes.forEach((c) => (flights += c.addedNodes.length)))
    .observe(document.getElementById("flights"), { childList: true });
}"""


FAKE_VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = [], later = [
    { lang: "it-IT", name: "remote", localService: false, default: true },
    { lang: "it_IT", name: "local", localService: true, default: false },
  ];
  const speak = ({ voice, text }) => said.push(`${voice.name}: ${text}`);
  const idle = { speaking: false, pending: false, onvoiceschanged: null };
  const speech = { ...idle, getVoices: () => voices, speak, cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  window.listVoices = () => (voices.push(...later), speech.onvoiceschanged({}));
"""
CRAMPED = """() => {
  const parts = [...document.querySelectorAll(".scarpe > *")].map((e) => e.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    overlaps: parts.filter((a, i) => parts.slice(0, i).some((b) => meet(a, b))).length,
    tooWide: parts.filter((part) => part.right > innerWidth).length,
    cut: all(".desk, .plate").filter((e) => e.scrollHeight > e.clientHeight + 1).length,
    nameless: all(".plate bdi")
      .filter((e) => e.clientWidth < Math.min(40, e.lastChild.scrollWidth)).length,
  };
}"""


@pytest.fixture
def table(page):
    page.goto("")
    wait_for(page, "menu")
    return page


def move_that(match, happens):
    return next((m for m in match.legal_moves() if after(match, m).history[-1].get(happens)), None)


def test_coloretto_shows_its_sums_and_its_big_moments(table):
    people = "game=coloretto&seats=human,human,human"
    session = session_where(
        people, lambda match: move_that(match, "extra") and not match.last_round
    )
    match, seat = session.match, session.match.to_move
    sit_down(table, session)
    expect(table.locator(".countdown strong")).to_have_text(str(match.view(0)["until_last_round"]))
    move = move_that(match, "extra")
    table.click(f'[data-move="{move}"]')
    match = after(match, move)
    expect(table.locator(".moment")).to_contain_text("Golden joker")
    stacks = breakdown(match.collections[seat])
    player = table.locator(f"#player-{seat}")
    expect(player.locator(".score")).to_contain_text(str(match.scores()[seat]))
    expect(player.locator(".stack.against")).to_have_count(sum(s.points < 0 for s in stacks))
    joined = next(stack.colour for stack in stacks if stack.jokers)
    expect(table.locator(f"#stack-{seat}-{joined} .jokers")).to_be_visible()
    expect(table.locator(".player.out")).to_have_count(
        sum(r.taken_by is not None for r in match.rows)
    )

    sit_down(table, session_where(people, lambda match: move_that(match, "last_round") == "draw"))
    table.click("[data-move=draw]")
    expect(table.locator(".moment")).to_contain_text("Last round!")
    expect(table.locator(".felt.last-round")).to_be_visible()
    press(table, "Score table and unseen cards")
    expect(table.get_by_role("row", name="Points")).to_have_text("Points136101521")


def test_scarpe_explains_each_card_and_proves_a_claim_unless_from_memory(table):
    def interesting(match):
        return (
            move_that(match, "claimed")
            and len(match.legal_moves()) < match.view(0)["cards_left"][0]
        )

    session = session_where("game=scarpe&players=2", interesting)
    match, view = session.match, session.match.view(0)
    move = move_that(match, "claimed")
    [card], deck = cards_in(move), match.deck
    useless = next(c for c in view["hand"] if not aids.matched_by(view, c))
    sit_down(table, session)
    table.click(f"#hand-{useless}")
    expect(table.locator(".picked")).to_contain_text("whoever can capture must")
    expect(table.locator("[data-move]")).to_have_count(0)
    table.click(f"#hand-{card}")
    targets = aids.matched_by(view, card)
    expect(table.locator(".target .on-card")).to_have_count(len(targets))
    item = aids.shared_item(deck, card, targets[0])
    expect(table.locator(".picked")).to_contain_text(
        names.item_name(*item) if item else "same total"
    )
    expect(table.locator(".needs .coming").first).to_be_visible()
    press(table, "Put it back")
    table.click("#sort")
    expect(table.locator("#sort")).to_have_text("By items")

    table.click(f"#hand-{card}")
    table.click(f"#hand-{card}")
    character = after(match, move).history[-1]["claimed"][0]
    wait_for(table, "your-turn", "over")
    assert saved_match(table).moves[len(match.moves)] == move
    table.click(f"#character-{character}")
    expect(table.locator("dialog")).to_contain_text(f"You claimed {names.the_character(character)}")
    expect(table.locator("dialog .card-list .card").first).to_be_visible()
    press(table, "Close")

    press(table, "Undo")
    press(table, "Settings")
    table.get_by_role("group", name="From memory").get_by_role("button", name="On").click()
    press(table, "Close")
    table.click(f"#hand-{card}")
    expect(table.locator(".target, .dimmed, .worn-bar, .coming")).to_have_count(0)
    expect(table.locator(".log li")).to_have_count(1)
    expect(table.locator("[data-move]")).to_have_attribute("data-move", move)


def test_a_childs_table_fits_any_screen_and_counts_aloud_with_a_local_voice(page):
    page.add_init_script(FAKE_VOICES)
    seats = f"seats=human,human,casual,casual&name1=Niccolò&name2={'W' * 20}"
    page.goto(f"?game=scarpe&{seats}&seed=1&count=1&faceup=1&aloud=1&lang=it&speed=fast")
    wait_for(page, "your-turn")
    page.wait_for_function("!!speechSynthesis.onvoiceschanged")
    page.evaluate("listVoices()")
    page.locator(".hand [data-select]").first.click()
    fonts = page.context.new_cdp_session(page)
    for width, height, font in (320, 568, 16), (240, 427, 16), (568, 320, 16), (360, 640, 24):
        fonts.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(CRAMPED)
        assert not any(faults.values()), (width, font, faults)
    page.locator(".table-cards [data-action]").first.click()
    page.wait_for_function("said.includes('local: 3')")
    assert page.evaluate("said")[:5] == [
        "local: Niccolò: scegli una delle tue carte",
        "local: Tocca una carta che può prendere. Se non c’è, tocca la freccia.",
        *(f"local: {number}" for number in (1, 2, 3)),
    ]


def test_undo_marks_the_match_and_the_computer_answers_as_before(table):
    session = session_where(
        "game=coloretto", lambda match: match.drawn and len(match.legal_moves()) > 1
    )
    sit_down(table, session)
    play_move(table)
    wait_for(table, "your-turn")
    later = saved_match(table).moves
    press(table, "Undo")
    assert saved_match(table).moves == session.match.moves
    expect(table.locator(".titles")).to_contain_text("Assisted")
    play_move(table)
    wait_for(table, "your-turn")
    assert saved_match(table).moves == later


def test_cards_travel_and_no_second_click_moves_meanwhile(table):
    session = session_where(
        "game=coloretto&seats=human,human", lambda match: match.legal_moves() == ["draw"]
    )
    sit_down(table, session, "speed=slow")
    table.evaluate(COUNT_FLIGHTS)
    table.evaluate(
        "['pile', 'row-1', 'row-2'].forEach((id) => document.getElementById(id).click())"
    )
    wait_for(table, "your-turn")
    assert saved_match(table).moves[len(session.match.moves) :] == ["draw"]
    assert table.evaluate("flights") == 1

    table.emulate_media(reduced_motion="reduce")
    table.click('[data-move="place 1"]')
    wait_for(table, "your-turn")
    assert table.evaluate("flights") == 1

    # With no animation to wait for, the second click would take the row just added to.
    session.match.play("draw")
    sit_down(table, session)
    table.dblclick('[data-move="place 1"]')
    assert saved_match(table).moves[len(session.match.moves) :] == ["place 1"]


def test_a_computer_shows_its_card_before_it_lands(page):
    page.goto("?game=scarpe&seats=casual,human&seed=1&speed=slow")
    shown = page.wait_for_function("document.querySelector('.arriving')?.id").json_value()
    wait_for(page, "your-turn")
    assert saved_match(page).moves == [shown.replace("table-", "play ")]


def test_a_forced_placing_is_made_for_a_person_except_at_instant_speed(table):
    def forced(match):
        return match.drawn and len(match.legal_moves()) == 1

    session = session_where("game=coloretto&seats=human,human", forced)
    sit_down(table, session)
    table.evaluate("new Promise(requestAnimationFrame)")
    assert (phase(table), saved_match(table).moves) == ("your-turn", session.match.moves)
    sit_down(table, session, "speed=fast")
    expect(table.locator(".last-move")).to_contain_text("placed")


def test_sound_is_off_until_asked_for(table):
    table.evaluate(
        """() => {
          window.notes = 0;
          const start = OscillatorNode.prototype.start;
          OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
        }"""
    )
    sit_down(table, session_where("game=coloretto&seats=human,human", bool))
    play_move(table)
    assert table.evaluate("notes") == 0
    press(table, "Settings")
    table.get_by_role("group", name="Sound").get_by_role("button", name="On").click()
    press(table, "Close")
    table.evaluate("notes = 0")
    play_move(table)
    assert table.evaluate("notes") > 0
