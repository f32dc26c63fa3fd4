from hypothesis import given
from hypothesis import strategies as st

from cardnight.games import GAMES
from cardnight.players.pairing import Seeker, groups_among, rated_table, wait_after
from cardnight.players.recovery import new_phrase, phrase_key


def seeker(name, rating=1500, waited=0.0, game="sequence", **more):
    return Seeker(name, name, name, game, rating, waited, **more)


def grouped(*seekers):
    return ["".join(each.player for each in group) for group in groups_among(seekers)]


def test_the_nearest_rating_is_chosen_and_the_gap_widens_with_the_wait():
    assert grouped(seeker("a", waited=0.1), seeker("b", 1600), seeker("c", 1480)) == ["ac"]
    assert grouped(seeker("a", waited=0.1), seeker("b", 1900)) == []
    assert grouped(seeker("a", waited=0.5), seeker("b", 1900)) == ["ab"]


def test_when_the_wait_is_over_bots_of_the_groups_strength_fill_the_seats():
    pair = [seeker("a", 1230, 0.99, "thirteen"), seeker("b", 1270, 0, "thirteen")]
    assert grouped(*pair) == []
    [group] = groups_among([seeker("a", 1230, 1, "thirteen"), pair[1]])
    table = rated_table("CODE", group)
    assert sorted(table.people.values()) == ["a", "b"]
    assert list(table.bots.values()) == ["random", "random"]


def test_a_block_holds_both_ways_however_long_the_wait():
    for waits in ((2, 0), (0, 2)):
        one, other = seeker("a", waited=waits[0], blocks={"b"}), seeker("b", waited=waits[1])
        assert grouped(one, other) == ["ab"[waits.index(2)]]


NAMES = st.sampled_from("abcdefgh")
SEEKERS = st.builds(
    seeker,
    NAMES,
    st.integers(1000, 2000),
    st.floats(0, 1.5),
    st.sampled_from(list(GAMES)),
    wants_bots=st.booleans(),
    blocks=st.frozensets(NAMES, max_size=2),
)


@given(st.lists(SEEKERS, max_size=8, unique_by=lambda each: each.player))
def test_nobody_is_seated_twice_or_against_their_wish_or_left_past_the_wait(seekers):
    groups = list(groups_among(seekers))
    seated = [each.player for group in groups for each in group]
    assert len(seated) == len(set(seated))
    assert {each.player for each in seekers if each.waited >= 1 or each.wants_bots} <= set(seated)
    for group in groups:
        assert len({each.game for each in group}) == 1
        assert len(group) <= GAMES[group[0].game].default_players
        assert len(group) == 1 or not any(each.wants_bots for each in group)
        assert not any(a.player in b.blocks for a in group for b in group if a is not b)


def test_a_days_first_leave_is_free_and_then_the_wait_doubles_up_to_an_hour():
    waits = [wait_after([1000] * count, 1000) for count in (0, 1, 2, 3, 50)]
    assert waits == [0, 0, 120, 240, 3600]
    assert wait_after([1000, 1000], 1100) == 20
    assert wait_after([0, 90_000], 90_000) == 0


def test_a_phrase_is_read_as_people_write_it_down():
    phrase = new_phrase()
    listed = "\n".join(f"{n}. {word.title()}," for n, word in enumerate(phrase.split(), 1))
    assert phrase_key(listed) == phrase_key(phrase) != phrase_key(new_phrase())
