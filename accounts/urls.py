from django.urls import path, re_path

from accounts.oauth import endpoints
from accounts.pages import consent, mailed

urlpatterns = [
    re_path(r"^oauth/authorize/?$", consent.authorize, name="oauth-authorize"),
    re_path(r"^oauth/token/?$", endpoints.token, name="oauth-token"),
    re_path(r"^oauth/revoke/?$", endpoints.revoke, name="oauth-revoke"),
    path(".well-known/oauth-authorization-server", endpoints.metadata),
    path("verify-email", mailed.verify_email, name="verify-email"),
    path("forgot-password", mailed.forgot_password, name="forgot-password"),
    path("reset-password", mailed.reset_password, name="reset-password"),
]
