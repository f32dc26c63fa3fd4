"""The parts that every screen shares: phrases, cards, motion and colours."""

import pytest

from cardnight.core.cards import CARDS
from cardnight.core.phrases import phrase
from cardnight.protocol.codec import encode

AA_CONTRAST = 4.5
TEXT_ON_BACKGROUND = [
    *((ink, ground) for ink in ("ink", "ink-soft") for ground in ("page", "surface", "sunken")),
    *((ink, ground) for ink in ("felt-ink", "felt-ink-soft") for ground in ("felt", "felt-edge")),
    *((suit, "paper") for suit in ("spades", "clubs", "diamonds", "hearts", "joker")),
    *((f"on-{ground}", ground) for ground in ("accent", "gold", "alarm")),
    *(("on-alarm", team) for team in ("blue", "green", "red")),
    *(("on-alarm", f"seat-{seat}") for seat in range(6)),
    ("gold", "felt"),
]


@pytest.fixture
def front(new_page):
    page = new_page(reduced_motion="no-preference")
    page.goto("./")
    page.locator(".tiles").wait_for()
    return page


def colour_of(page, token):
    return page.evaluate(
        """(token) => {
            document.body.style.setProperty("outline-color", `var(--${token})`);
            return getComputedStyle(document.body).outlineColor.match(/\\d+/g).map(Number);
        }""",
        token,
    )


def luminance(colour):
    shares = [channel / 255 for channel in colour]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_in_both_themes(front, scheme):
    front.emulate_media(color_scheme=scheme)
    for pair in TEXT_ON_BACKGROUND:
        darker, lighter = sorted(luminance(colour_of(front, token)) for token in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= AA_CONTRAST, pair


def test_a_chosen_theme_outranks_the_devices(front):
    light = colour_of(front, "page")
    front.emulate_media(color_scheme="dark")
    assert colour_of(front, "page") != light
    front.evaluate("document.documentElement.dataset.theme = 'light'")
    assert colour_of(front, "page") == light


def test_the_browser_words_phrases_as_python_does(front):
    for said in (
        phrase("web.lobby.waiting", count=1),
        phrase("web.lobby.waiting", count=0),
        phrase("core.one_of", others="{last} $&", last=phrase("web.seat.bot", number=2)),
    ):
        assert str(said) == front.evaluate(
            """async (json) =>
                (await importClient("ui/phrases.js")).word(JSON.parse(json))""",
            encode(said),
        )


def test_every_card_has_its_own_name_and_its_own_picture(front):
    drawn = front.evaluate(
        """async (cards) => {
            const { cardFace, cardText } = await importClient("cards/card.js");
            return cards.map((card) => {
                const face = cardFace(card);
                return [face.ariaLabel, face.innerHTML, cardText(card)];
            });
        }""",
        list(CARDS),
    )
    names, pictures, texts = zip(*drawn, strict=True)
    assert len(set(names)) == len(set(pictures)) == len(CARDS)
    assert {"10 of hearts", "Queen of spades", "Joker"} <= set(names)
    assert list(texts) == [card.face for card in CARDS.values()]


@pytest.mark.parametrize(("motion", "in_flight"), [("no-preference", 1), ("reduce", 0)])
def test_a_card_flies_unless_motion_is_reduced_and_leaves_nothing_behind(front, motion, in_flight):
    front.emulate_media(reduced_motion=motion)
    counts = front.evaluate(
        """async () => {
            const { cardBack } = await importClient("cards/card.js");
            const { fly } = await importClient("ui/motion.js");
            const flight = fly(cardBack(), ...[...document.querySelectorAll(".cover")].slice(0, 2));
            const during = document.querySelectorAll(".flight").length;
            await flight;
            return [during, document.querySelectorAll(".flight").length];
        }"""
    )
    assert counts == [in_flight, 0]
