from django.urls import path

from accounts.api import access, blocking, bot_accounts, developers, me, sign_in

urlpatterns = [
    path("guests", sign_in.Guests.as_view()),
    path("users", sign_in.Users.as_view()),
    path("tokens", sign_in.Tokens.as_view()),
    path("tokens/current", sign_in.CurrentToken.as_view()),
    path("password-resets", sign_in.PasswordResets.as_view()),
    path("me", me.Me.as_view()),
    path("me/upgrade", me.Upgrade.as_view()),
    path("me/merge", me.Merge.as_view()),
    path("me/password", me.Password.as_view()),
    path("me/email", me.Email.as_view()),
    path("me/export", me.Export.as_view()),
    path("me/delete", me.Deletion.as_view()),
    path("me/tokens", access.MyTokens.as_view()),
    path("me/tokens/<int:id>", access.MyToken.as_view()),
    path("me/authorizations", access.Authorizations.as_view()),
    path("me/authorizations/<str:id>", access.Authorization.as_view()),
    path("me/blocks", blocking.Blocks.as_view()),
    path("me/blocks/<str:username>", blocking.OneBlock.as_view()),
    path("me/bots", bot_accounts.BotAccounts.as_view()),
    path("me/bots/<str:id>", bot_accounts.BotAccount.as_view()),
    path("me/bots/<str:id>/token", bot_accounts.BotToken.as_view()),
    path("apps", developers.Apps.as_view()),
    path("apps/<str:id>", developers.App.as_view()),
    path("apps/<str:id>/secret", developers.AppSecret.as_view()),
]
