"""Finite fields, for the designs. An element is a polynomial, as its digits in a prime base."""

from functools import cache


class Field:
    def __init__(self, prime: int, order: int) -> None:
        self.prime, self.order = prime, order
        self._powers = next(filter(None, map(self._powers_of_x, range(1, order))))
        self._logarithms = {element: exponent for exponent, element in enumerate(self._powers)}

    def add(self, one: int, other: int, times: int = 1) -> int:
        total, unit = 0, 1
        while unit < self.order:
            total += (one // unit + times * (other // unit)) % self.prime * unit
            unit *= self.prime
        return total

    def multiply(self, one: int, other: int) -> int:
        return self.power(self.logarithm(one) + self.logarithm(other)) if one and other else 0

    def power(self, exponent: int) -> int:
        """Of an element whose powers are all the others but zero."""
        return self._powers[exponent % (self.order - 1)]

    def logarithm(self, element: int) -> int:
        return self._logarithms[element]

    def _powers_of_x(self, overflow: int) -> list[int] | None:
        """If they run through the whole field, given that the first power too high for it is `overflow`."""
        powers = [1]
        for _ in range(self.order - 1):
            carried, shifted = divmod(powers[-1] * self.prime, self.order)
            powers.append(self.add(shifted, overflow, carried))
        return powers[:-1] if powers[-1] == 1 and len(set(powers)) == self.order - 1 else None


def least_factor(number: int) -> int:
    return next((factor for factor in range(2, number) if number % factor == 0), number)


@cache
def field_of(order: int) -> Field | None:
    """There is one for each power of a prime."""
    if order < 2:
        return None
    prime = least_factor(order)
    return Field(prime, order) if prime ** order.bit_length() % order == 0 else None
