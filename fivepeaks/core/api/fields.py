"""Fields of requests. Those of a body refuse a wrong JSON type, where DRF's own would convert it."""

from typing import Any

from rest_framework import serializers


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Integer(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, bool) or not isinstance(data, int | float):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


class List(serializers.ListField):
    """Checks its length before its items, since a body full of bad items takes seconds to go through."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Choices(serializers.ChoiceField):
    """A query's choices, separated by commas or repeated. To the schema it is one choice, as released."""

    def to_internal_value(self, data: Any) -> Any:
        check = super().to_internal_value
        return [check(choice) for choice in dict.fromkeys(data.split(","))]

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        is_empty, value = super().validate_empty_values(data)
        return is_empty, [value] if is_empty else value
