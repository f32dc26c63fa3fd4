"""Rule options. A game declares them once, as the typed fields of its `Rules`."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import folded

Value = bool | int | str
Presets = Mapping[str, Mapping[str, Value]]  # named sets of options
RulesT = TypeVar("RulesT", bound=Struct)


class Option(Struct, frozen=True):
    """Its label and help are the phrases `GAME.option.NAME.label` and `.help`."""

    name: str
    choices: tuple[Value, ...]
    default: Value | None  # None: it follows from the number of players
    bounds: tuple[int, int] | None = None  # of a whole number, whose choices need no phrases

    def read(self, given: object) -> Value | None:
        if given is None and self.default is None:
            return None
        wanted = _as_compared(given)
        for choice in self.choices:
            # True == 1, yet is no count
            if type(choice) is type(wanted) and _as_compared(choice) == wanted:
                return choice
        raise BadArgument(
            "core.refusal.bad_option",
            option=self.name,
            given=quoted(given),
            allowed=one_of(quoted(choice) for choice in self.choices),
        )


def _as_compared(value: object) -> object:
    return folded(value) if isinstance(value, str) else native(value)


def native(given: Any) -> Any:
    """A NumPy scalar as Python's own number or boolean. Anything else stays as it is."""
    return given.item() if getattr(given, "shape", None) == () else given


@cache
def options_of(rules_type: type[Struct]) -> tuple[Option, ...]:
    return tuple(map(_option, structs.fields(rules_type)))


def _option(field: structs.FieldInfo) -> Option:
    if get_origin(field.type) is Annotated:  # as `Annotated[int, Meta(ge=1, le=10)]`
        limits = get_args(field.type)[1]
        low, high = limits.ge, limits.le
        return Option(field.name, tuple(range(low, high + 1)), field.default, (low, high))
    return Option(field.name, _choices(field.type), field.default)


def _choices(annotation: Any) -> tuple[Value, ...]:
    """The values of `bool`, `Literal[...]` or `Literal[...] | None`."""
    if annotation is bool:
        return (False, True)
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return _choices(get_args(annotation)[0])


def presets_of(rules_type: type[Struct]) -> Presets:
    return getattr(rules_type, "presets", {})


def expand_preset(rules_type: type[Struct], given: Mapping[str, object]) -> dict[str, Any]:
    """`given`, with a preset's options in place of its name. An option given beside it wins."""
    presets, options = presets_of(rules_type), dict(given)
    if not presets or "preset" not in options:
        return options
    name = Option("preset", tuple(presets), None).read(options.pop("preset"))
    return {**presets.get(str(name), {}), **options}


def read_rules(rules_type: type[RulesT], given: Mapping[str, object]) -> RulesT:
    given = expand_preset(rules_type, given)
    options = {option.name: option for option in options_of(rules_type)}
    for name in given:
        if name not in options:
            raise BadArgument(
                "core.refusal.unknown_option", given=quoted(name), allowed=one_of(options)
            )
    return rules_type(**{name: options[name].read(value) for name, value in given.items()})
