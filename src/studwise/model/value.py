"""Frozen dataclasses that copy quickly, and that pydantic checks at the boundary."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from functools import reduce, wraps
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeVar, cast, dataclass_transform

from annotated_types import Interval, Len, MaxLen

__all__ = ["Count", "Id", "Name", "Prose", "Tagged", "by_identity", "replace", "tagged", "value", "without"]

T = TypeVar("T")
K = TypeVar("K")
Function = TypeVar("Function", bound=Callable[..., Any])

Id = Annotated[str, Len(1, 100)]
Name = Annotated[str, Len(1, 80)]
Prose = Annotated[str, MaxLen(10_000)]
Count = Annotated[int, Interval(ge=0, le=100_000)]

_REMEMBERED = 128
_CONFIG = {"extra": "forbid", "allow_inf_nan": False}

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        """`dataclasses.replace` without running `__init__` again, which is most of the cost of an event."""
        copy = object.__new__(type(original))
        copy.__dict__.update(original.__dict__, **changes)
        return copy


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: type[T]) -> type[T]:
    setattr(cls, "__pydantic_config__", _CONFIG)  # noqa: B010
    cls = dataclass(frozen=True, init=False)(cls)
    setattr(cls, "__init__", _quick_init(cls))  # noqa: B010
    return cls


def _quick_init(cls: Any) -> Any:
    """A frozen dataclass's own `__init__` makes a slow call for each field. This sets them all at once."""
    scope: dict[str, Any] = {"_set": object.__setattr__, "_FRESH": object()}
    positional: list[str] = []
    named: list[str] = []
    entries = []
    for each in fields(cls):
        name = parameter = given = each.name
        if each.default_factory is not MISSING:
            scope[f"_{name}_default"] = each.default_factory
            parameter, given = f"{name}=_FRESH", f"_{name}_default() if {name} is _FRESH else {name}"
        elif each.default is not MISSING:
            scope[f"_{name}_default"] = each.default
            parameter = f"{name}=_{name}_default"
        (named if each.kw_only else positional).append(parameter)
        entries.append(f"{name!r}: {given}")
    parameters = ", ".join(["self", *positional, *(["*", *named] if named else [])])
    exec(f"def __init__({parameters}): _set(self, '__dict__', {{{', '.join(entries)}}})", scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]


class Tagged:
    """Each direct subclass heads a family, which pydantic reads as the union of its `@tagged` members."""

    members: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls) -> None:
        if Tagged in cls.__bases__:
            cls.members = {}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        if Tagged not in cls.__bases__:
            return handler(source)
        from pydantic import Discriminator

        return handler.generate_schema(Annotated[reduce(or_, cls.members.values()), Discriminator("type")])


Member = TypeVar("Member", bound=Tagged)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def tagged(cls: type[Member]) -> type[Member]:
    """A value whose JSON carries its class name as `type`."""
    if cls.__name__ in cls.members:
        raise TypeError(f"{cls.__name__} is defined twice")
    cls.__annotations__["type"] = Literal[cls.__name__]
    setattr(cls, "type", field(default=cls.__name__, kw_only=True, repr=False))  # noqa: B010
    cls.members[cls.__name__] = value(cls)
    return cls


def without(items: dict[K, T], *keys: K) -> dict[K, T]:
    return {key: item for key, item in items.items() if key not in keys}


def by_identity(function: Function) -> Function:
    """Remember a pure function's latest results for the very same values, which may have no hash."""
    results: dict[tuple[int, ...], tuple[object, object]] = {}

    @wraps(function)
    def remembering(*values: object) -> object:
        key = tuple(map(id, values))
        if (found := results.get(key)) is None:
            if len(results) >= _REMEMBERED:
                results.clear()
            # The values are kept too, so that their ids are not given to others.
            found = results[key] = function(*values), values
        return found[0]

    return cast(Function, remembering)
