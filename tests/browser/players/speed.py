"""Plays Speed by clicking."""


def act(page):
    """Makes one move, and says whether there was one to make."""
    for choice in (
        "[data-call=speed].primary",
        ".speed-hand [data-playable]",
        "[data-call=flip].primary",
    ):
        # Nobody waits in Speed, so the click goes where the button was, come what may.
        if places := page.locator(choice).evaluate_all(
            "(buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON())"
        ):
            box = places[0]
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            return True
    return False
