"""Checks on values that may come from anywhere, so that a bad one is refused at the door."""

from collections.abc import Iterable
from numbers import Integral
from typing import SupportsIndex


def is_whole(value: object) -> bool:
    """Any integer, such as numpy's, but not True or False."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def whole_number(name: str, value: SupportsIndex, allowed: range) -> int:
    """The value as a plain int, or a ValueError that says what is allowed."""
    if not (is_whole(value) and int(value) in allowed):
        raise ValueError(
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {value!r}"
        )
    return int(value)


def listed[T](name: str, values: Iterable[T]) -> tuple[T, ...]:
    """The values as a tuple. Text is refused, or it would be taken a character at a time."""
    if isinstance(values, str) or not hasattr(values, "__iter__"):
        raise ValueError(f"{name} must be a list, not {values!r}")
    return tuple(values)
