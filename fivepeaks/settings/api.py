"""DRF, and the API's description."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["fivepeaks.core.api.codec.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["fivepeaks.core.api.codec.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "fivepeaks.core.api.codec.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "fivepeaks.core.api.schema.AutoSchema",
    "EXCEPTION_HANDLER": "fivepeaks.core.api.problems.exception_handler",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Five Peaks",
    "VERSION": "1.1.0",
    "DESCRIPTION": (
        "Play the hiking board game Five Peaks against people and bots.\n\n"
        "To try it here: call `POST /api/v1/guests`, paste the token into **Authorize** (bearer), and call "
        "`POST /api/v1/games`. Whenever the game has a `prompt`, send the id of one of its actions, with "
        "the game's `version`, to `POST /api/v1/games/{id}/moves`.\n\n"
        "Replies omit a field instead of giving null. New fields, and new values of `kind` and `code`, "
        "may appear at any time. Texts follow `Accept-Language` (`en`, `pl`); ids never do."
    ),
    # In the order that a newcomer needs them. The others follow by name.
    "TAGS": [{"name": tag} for tag in ("signing-in", "games", "events", "lobby", "bots", "sandbox")],
    "OAS_VERSION": "3.0.3",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "GameStatus": ["waiting", "active", "finished", "aborted"],
        "SeatKind": ["me", "bot", "user", "open"],
        "Visibility": ["private", "public"],
    },
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "persistAuthorization": True, "validatorUrl": None},
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "bearer": {
                "type": "http",
                "scheme": "bearer",
                "description": "A token from `POST /api/v1/guests` or `/tokens`.",
            },
            "oauth": {
                "type": "oauth2",
                "description": "For third-party apps. PKCE (S256) is required.",
                "flows": {
                    "authorizationCode": {
                        "authorizationUrl": "/oauth/authorize",
                        "tokenUrl": "/oauth/token",
                        "refreshUrl": "/oauth/token",
                        "scopes": {
                            "read": "See your games and profile",
                            "play": "Create, join and play games",
                            "account": "Manage your account",
                        },
                    }
                },
            },
        }
    },
}
