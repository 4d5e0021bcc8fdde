"""How endpoints describe themselves in the OpenAPI file."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from drf_spectacular import openapi
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework import serializers

from fivepeaks.core.api import problems, views
from fivepeaks.core.scopes import READ

Handler = TypeVar("Handler", bound=Callable[..., Any])


class FieldError(serializers.Serializer):
    field = serializers.CharField(help_text="Such as `seats[1].level`.")
    message = serializers.CharField()


class Problem(serializers.Serializer):
    """An error, after RFC 9457. Branch on `code`, and show `detail`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable. Each reply lists its codes; more may be added.")
    detail = serializers.CharField(help_text="The cause, for a person, in the request's language.")
    field = serializers.CharField(required=False, help_text="`invalid_request`: the first wrong field.")
    errors = FieldError(many=True, required=False, help_text="`invalid_request`: each wrong field.")  # type: ignore[assignment]
    current_version = serializers.IntegerField(required=False, help_text="`stale_version`: the game's.")
    action = serializers.CharField(required=False, help_text="The action that was refused.")
    action_index = serializers.IntegerField(required=False, help_text="Its place in `actions`, from 0.")
    turn_index = serializers.IntegerField(required=False, help_text="In a plan: its turn's place, from 0.")


def operation(
    operation_id: str,
    summary: str,
    *,
    tag: str,
    responses: Mapping[Any, Any],
    request: Any = None,
    example: dict[str, Any] | None = None,
    errors: Mapping[int, str] | None = None,
    parameters: list[Any] | None = None,
    examples: list[OpenApiExample] | None = None,
) -> Callable[[Handler], Handler]:
    """Describe an endpoint; its docstring is the long description.

    `example` is a request body. `errors` gives this endpoint's own codes by status, as in
    `{409: "username_taken"}`; the errors that any endpoint can give are added by `AutoSchema`.
    """
    declared = dict(responses)
    for status, codes in (errors or {}).items():
        declared[status, problems.MEDIA_TYPE] = OpenApiResponse(Problem, description=codes)
    samples = [OpenApiExample("Example", value=example, request_only=True)] if example else []
    describe = extend_schema(
        operation_id=operation_id,
        summary=summary,
        tags=[tag],
        request=request,
        responses=declared,
        parameters=parameters,
        examples=samples + (examples or []),
    )

    def decorate(handler: Handler) -> Handler:
        handler.request_form = request  # type: ignore[attr-defined]  # For `codec.JsonParser`.
        return describe(handler)

    return decorate


class AutoSchema(openapi.AutoSchema):
    """Adds what follows from a view's `access`: its security, and the errors that it shares with others."""

    @property
    def _rule(self) -> str:
        return cast(views.ApiView, self.view).access[self.method]

    def get_auth(self) -> list[Any]:
        if self._rule == views.PUBLIC:
            return []
        scopes = {views.ANY_TOKEN: [], views.READ_OR_ANONYMOUS: [READ]}.get(self._rule, [self._rule])
        anonymous: list[Any] = [{}] if self._rule == views.READ_OR_ANONYMOUS else []
        return [{"bearer": []}, {"oauth": scopes}, *anonymous]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        described = super().get_operation(*args, **kwargs)
        if described is None:
            return None
        reference = self.resolve_serializer(Problem, "response").ref
        responses = described["responses"]
        own = {int(status): reply["description"] for status, reply in responses.items() if int(status) >= 400}
        shared = self._shared_errors()
        for status in own.keys() | shared.keys():
            codes = f"{shared.get(status, '')} {own.get(status, '')}".split()
            responses[str(status)] = {
                "description": ", ".join(f"`{code}`" for code in dict.fromkeys(codes)),
                "content": {problems.MEDIA_TYPE: {"schema": reference}},
            }
        responses["429"]["headers"] = {
            "Retry-After": {"schema": {"type": "integer"}, "description": "Seconds to wait."}
        }
        described["responses"] = dict(sorted(responses.items()))
        return described

    def _shared_errors(self) -> dict[int, str]:
        errors = {
            400: "invalid_request",
            429: "rate_limited",
            500: "server_error",
            503: "service_unavailable",
        }
        if self._rule != views.PUBLIC:
            errors[401] = "not_authenticated invalid_token"
        if self._rule not in (views.PUBLIC, views.ANY_TOKEN):
            errors[403] = "insufficient_scope"
        if "{" in self.path:
            errors[404] = "not_found"
        if self.method != "GET":
            errors[413] = "body_too_large"
        return errors
