"""The views of `app`, as Pydantic can describe them.

Before Python 3.12 it takes only the `TypedDict` of `typing_extensions`, which `app` may not import.
"""

import operator
from functools import reduce
from types import UnionType
from typing import (
    Annotated,
    Any,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import typing_extensions
from pydantic import Field

_copies: dict[type, Any] = {}


def described(hint: Any) -> Any:  # noqa: ANN401  # It takes and gives any type.
    """The same type, with each view in it replaced by a copy."""
    if is_typeddict(hint):
        return _copies.get(hint) or _copy(hint)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return Annotated[described(arguments[0]), Field(description=arguments[1])]
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(described, arguments))
    if origin in (list, dict):
        return origin[tuple(map(described, arguments))]
    if origin in (Required, NotRequired):
        return described(arguments[0])
    return hint


def _copy(view: Any) -> Any:  # noqa: ANN401
    hints = get_type_hints(view, include_extras=True)
    fields = {name: NotRequired[Any] if name in view.__optional_keys__ else Any for name in hints}
    make: Any = typing_extensions.TypedDict
    # It is made before its fields' types, since a step holds steps.
    _copies[view] = copy = make(view.__name__, fields)
    copy.__annotations__ = {name: described(hint) for name, hint in hints.items()}
    return copy
