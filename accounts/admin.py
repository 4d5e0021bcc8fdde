from functools import partial, update_wrapper
from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest
from oauth2_provider.models import Application

from accounts import services, tokens
from accounts.models import Block, User
from accounts.services import bot_accounts, recovery
from fivepeaks.core.errors import Refusal
from fivepeaks.core.live.costly import costly


class LoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except Refusal as refusal:  # Too many attempts.
            raise ValidationError(refusal.detail) from None


admin.site.login_form = LoginForm
for _name in ("login", "password_change"):
    _view = getattr(admin.site, _name)
    setattr(admin.site, _name, costly(update_wrapper(partial(_view), _view)))  # A method takes no mark.


class PasswordForm(AdminPasswordChangeForm):
    def save(self, commit: bool = True) -> Any:
        user: Any = super().save(commit=False)  # Hashes, which must hold no lock.
        with transaction.atomic():
            user.save(update_fields=["password"])
            recovery.evict_others(user)
        return user


class OwnsItsTokens(admin.ModelAdmin):
    """Deletes a row with all that hangs on it, though the admin lets nobody delete a token by itself."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(row) for row in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []


@admin.register(User)
class UserAdmin(OwnsItsTokens, auth_admin.UserAdmin):
    add_form = AdminUserCreationForm
    change_password_form = PasswordForm
    list_display = ["username", "is_guest", "email", "is_active", "created_at", "last_seen_at"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username", "username_key", "email"]
    ordering = ["-pk"]
    readonly_fields = [
        "public_id",
        "is_guest",
        "language",
        "email",
        "pending_email",
        "created_at",
        "last_seen_at",
        "closing_since",
    ]
    fieldsets = [
        (None, {"fields": ["username", "password", *readonly_fields]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]
    actions = ["revoke_tokens"]

    @admin.action(
        description="Revoke every token of the selected users and their bot accounts", permissions=["change"]
    )
    def revoke_tokens(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            with transaction.atomic():
                tokens.revoke_all(user)
                bot_accounts.revoke_tokens_of(user)

    @costly
    def add_view(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        # Django would hash inside the view's transaction.
        holder = User()
        is_usable = request.POST.get("usable_password") != "false"
        holder.set_password(request.POST.get("password1") if is_usable else None)
        request.hashed_password = holder.password
        return super().add_view(request, *args, **kwargs)

    def save_form(self, request: Any, form: Any, change: bool) -> Any:
        if not change:
            form.instance.password = request.hashed_password
        return ModelForm.save(form, commit=False)

    @costly
    def user_change_password(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return super().user_change_password(request, *args, **kwargs)

    @costly
    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return super().delete_view(request, *args, **kwargs)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        # The admin holds a transaction open, and closing an account must run outside one.
        transaction.on_commit(lambda: services.close(obj))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)


@admin.register(Block)
class BlockAdmin(admin.ModelAdmin):
    list_display = ["blocker", "blocked", "created_at"]
    list_select_related = ["blocker", "blocked"]
    raw_id_fields = ["blocker", "blocked"]
    search_fields = ["blocker__username", "blocked__username"]


class AppAdmin(OwnsItsTokens):
    """For looking and deleting. Owners make and change their apps through the API."""

    fields = ["name", "client_id", "user", "client_type", "redirect_uris", "created"]
    list_display = ["name", "user", "client_type", "created"]
    list_select_related = ["user"]
    search_fields = ["name", "client_id", "user__username"]
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Application | None = None) -> bool:
        return False
