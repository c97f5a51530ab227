"""The daily deal's scores: the expert's, one's own, and friends' from their links."""

from tests.page.keeping import add_players, exported, finish, imported, play_as
from ui.model import days

DAILY = "daily=coloretto&speed=instant"


def sent_by(browser, name):
    tab = browser.open(DAILY)
    score = finish(tab)[tab.session.here[0]]
    tab.press("Share")
    tab.fill("#sign", name)
    return score, tab.text("textarea").splitlines()[-1]


def rows(tab):
    return [[cell.text() for cell in row.css("th, td")] for row in tab.all(".friends tbody tr")]


def test_a_friends_link_fills_the_table_once_however_often_it_is_opened(fake):
    score, link = sent_by(fake.another(), "<b>Bea")
    fake.open(link)
    tab = fake.open(link)
    mine = finish(tab, strong=tab.session.here)[tab.session.here[0]]
    expected = [["You", str(mine), str(mine), "1"], ["<b>Bea", str(score), str(score), "1"]]
    expected.sort(key=lambda row: -int(row[2]))  # who leads depends on the day's deal
    assert rows(tab) == expected
    calendar = fake.open("page=daily")
    assert rows(calendar) == expected
    assert calendar.text(".days .kept b") == str(mine)
    assert (
        rows(imported(other := fake.another(), exported(fake)) and other.open("page=daily"))
        == expected
    )


def test_ones_own_link_makes_no_friend_and_another_profile_has_its_own_table(fake):
    _score, link = sent_by(fake, "Ada")
    assert not rows(fake.open(link))
    fake.open(f"daily=coloretto&date={days.today()}&by=Cy&beat=30&assisted=1")
    assert ["Cy", "30*", "30*", "1"] in rows(fake.open("page=daily"))
    add_players(fake, "Ada", "Bo")
    assert not rows(play_as(fake, "Bo", "page=daily"))


def test_the_experts_score_opens_its_match(fake):
    tab = fake.open(DAILY)
    finish(tab)
    seat, said = tab.session.here[0], tab.text(".callout [role=status]")
    tab.press("Watch the expert")
    assert said.endswith(f"the expert scored {tab.scores[seat]}.")
