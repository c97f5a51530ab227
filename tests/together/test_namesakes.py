"""A seat on another device is never a profile of this one."""

from tests.page.keeping import add_players, play_as
from tests.together.test_page import invitation, join, play_out


def test_a_guest_with_the_hosts_name_keeps_his_own_score(device):
    home = device()
    add_players(home, "Marco", "Ada")
    host = device().open("game=coloretto&seats=human,remote&seed=5&name1=Marco&speed=instant")
    guest = join(home, invitation(host), "Marco")
    play_out(host, guest)
    theirs, his = guest.scores
    assert theirs != his
    record = play_as(home, "Marco", "page=record")
    assert record.text(".past-scores strong").split() == ["You", str(his)]
    assert record.texts(".headlines strong")[:2] == ["1", str(int(his > theirs))]
    assert not record.all(".rating")
