from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from fivepeaks.core.errors import Invalid


@contextmanager
def as_field(name: str) -> Iterator[None]:
    """Report a Django validator's refusal as a wrong field of the request."""
    try:
        yield
    except ValidationError as error:
        raise Invalid(name, " ".join(error.messages)) from None
