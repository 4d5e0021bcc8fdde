"""What an app calls. Errors here have the shape of RFC 6749, which is what OAuth libraries read."""

import json
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from oauthlib.oauth2.rfc6749 import errors

from accounts import tokens
from accounts.oauth import site
from accounts.oauth.server import end_sign_in_from, known_parameters, server
from fivepeaks.core import limits
from fivepeaks.core.api.callers import address_of

GRANT_TYPES = ["authorization_code", "refresh_token"]
CLIENT_AUTHENTICATION = ["none", "client_secret_basic", "client_secret_post"]

_FORM = "application/x-www-form-urlencoded"


@csrf_exempt
@require_POST
def token(request: HttpRequest) -> HttpResponse:
    if request.content_type == _FORM and request.POST.get("grant_type") not in GRANT_TYPES:
        return _refusal(errors.UnsupportedGrantTypeError(f"grant_type is {' or '.join(GRANT_TYPES)}."))
    names = ["grant_type", "code", "code_verifier", "redirect_uri", "refresh_token", "scope"]
    response = _answer(request, server.create_token_response, names)
    if "code" in request.POST and json.loads(response.content).get("error") == "invalid_grant":
        end_sign_in_from(request.POST["code"], request.POST.get("code_verifier", ""))
    return response


@csrf_exempt
@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    return _answer(request, server.create_revocation_response, ["token"])


@require_safe
def metadata(request: HttpRequest) -> HttpResponse:
    """RFC 8414. The last two members are our own."""
    base = settings.PUBLIC_URL
    return JsonResponse(
        {
            "issuer": base,
            "authorization_endpoint": base + reverse("oauth-authorize"),
            "token_endpoint": base + reverse("oauth-token"),
            "revocation_endpoint": base + reverse("oauth-revoke"),
            "scopes_supported": tokens.ALL,
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": GRANT_TYPES,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": CLIENT_AUTHENTICATION,
            "revocation_endpoint_auth_methods_supported": CLIENT_AUTHENTICATION,
            "authorization_response_iss_parameter_supported": True,
            "ui_locales_supported": [code for code, _name in settings.LANGUAGES],
            "password_login_supported": settings.PASSWORD_LOGIN,
            **({"web_client_id": site.CLIENT_ID} if site.is_offered() else {}),
        }
    )


def _answer(
    request: HttpRequest, respond: Callable[..., tuple[dict[str, str], str, int]], names: list[str]
) -> HttpResponse:
    limits.spend("requests", address_of(request))
    if request.content_type != _FORM:
        return _refusal(errors.InvalidRequestError(f"Send the parameters as {_FORM}."))
    scheme, _space, value = request.headers.get("Authorization", "").partition(" ")
    credentials = {"HTTP_AUTHORIZATION": f"{scheme.capitalize()} {value}"}  # The toolkit minds the case.
    try:
        form = known_parameters(request.POST, [*names, "client_id", "client_secret"])
        headers, body, status = respond(request.path, "POST", form, credentials)
    except errors.OAuth2Error as error:
        return _refusal(error)
    except ObjectDoesNotExist:  # A rival request spent the code while this one was being checked.
        return _refusal(errors.InvalidGrantError())
    return _with_challenge(HttpResponse(body, status=status, headers=headers))


def _refusal(error: errors.OAuth2Error) -> HttpResponse:
    return _with_challenge(JsonResponse(dict(error.twotuples), status=error.status_code))


def _with_challenge(response: HttpResponse) -> HttpResponse:
    """Apps name themselves here by Basic (RFC 6749, 5.2), but oauthlib would ask for a bearer token."""
    if response.status_code == 401:
        response["WWW-Authenticate"] = 'Basic realm="Five Peaks apps"'
    return response
