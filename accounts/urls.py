from django.urls import path, re_path

from accounts import pages
from accounts.oauth import consent, endpoints

urlpatterns = [
    re_path(r"^oauth/authorize/?$", consent.authorize, name="oauth-authorize"),
    re_path(r"^oauth/token/?$", endpoints.token, name="oauth-token"),
    re_path(r"^oauth/revoke/?$", endpoints.revoke, name="oauth-revoke"),
    path(".well-known/oauth-authorization-server", endpoints.metadata),
    path("verify-email", pages.verify_email, name="verify-email"),
    path("forgot-password", pages.forgot_password, name="forgot-password"),
    path("reset-password", pages.reset_password, name="reset-password"),
]
