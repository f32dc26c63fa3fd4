"""Rule options. A game declares them once, as the typed fields of its `Rules`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import folded

Value = bool | int | str
RulesT = TypeVar("RulesT", bound=Struct)


class Option(Struct, frozen=True):
    """Its label and help are the phrases `GAME.option.NAME.label` and `.help`."""

    name: str
    choices: tuple[Value, ...]
    default: Value | None  # None: it follows from the number of players

    def read(self, given: object) -> Value | None:
        if given is None and self.default is None:
            return None
        wanted = folded(given) if isinstance(given, str) else native(given)
        for choice in self.choices:
            if type(choice) is type(wanted) and choice == wanted:  # True == 1, yet is no count
                return choice
        raise BadArgument(
            "core.refusal.bad_option",
            option=self.name,
            given=quoted(given),
            allowed=one_of(quoted(choice) for choice in self.choices),
        )


def native(given: Any) -> Any:
    """A NumPy scalar as Python's own number or boolean. Anything else stays as it is."""
    return given.item() if getattr(given, "shape", None) == () else given


@cache
def options_of(rules_type: type[Struct]) -> tuple[Option, ...]:
    return tuple(
        Option(field.name, _choices(field.type), field.default)
        for field in structs.fields(rules_type)
    )


def _choices(annotation: Any) -> tuple[Value, ...]:
    """The values of `bool`, `Literal[...]` or `Literal[...] | None`."""
    if annotation is bool:
        return (False, True)
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return _choices(get_args(annotation)[0])


def read_rules(rules_type: type[RulesT], given: Mapping[str, object]) -> RulesT:
    options = {option.name: option for option in options_of(rules_type)}
    for name in given:
        if name not in options:
            raise BadArgument(
                "core.refusal.unknown_option", given=quoted(name), allowed=one_of(options)
            )
    return rules_type(**{name: options[name].read(value) for name, value in given.items()})
