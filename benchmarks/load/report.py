"""Prints figures as Markdown."""

from load.crowd import Figures

TIMES = "Moves made", "Median answer", "p99", "CPU a move"


def heading(title: str, *columns: str) -> None:
    print()
    row(title, *columns)
    print("|---|" + "--:|" * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ms(milliseconds: float) -> str:
    return f"{milliseconds:.{2 if milliseconds < 10 else 0}f} ms"


def times(figures: Figures) -> tuple[str, ...]:
    return f"{figures.share_made:.1%}", ms(figures.median), ms(figures.p99), ms(sum(figures.cpu))


def target(what: str, figure: float, most: float) -> bool:
    met = figure <= most
    print(f"{'Met' if met else 'MISSED'}: {what} is {figure:.2f}; the target is {most} at most.")
    return met
