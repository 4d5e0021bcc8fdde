from typing import Any

from django import forms

from accounts.models import User
from games.models import Game
from games.moderation import deciding, reporting
from games.tournaments.models import Tournament


class DecisionForm(forms.Form):
    """A button's value holds the case's stamp and the offer's name, so one form serves a whole queue."""

    action = forms.RegexField(r"^[0-9]{1,18} [a-z_]+(:[0-9]+)?\Z")
    note = forms.CharField(required=False, max_length=deciding.MAX_NOTE_LENGTH)
    new_name = forms.CharField(required=False, max_length=200)
    silence_seconds = forms.IntegerField(required=False)
    extend_clock_seconds = forms.IntegerField(required=False)

    def arguments(self) -> dict[str, Any]:
        given = self.cleaned_data
        stamp, offer_name = given["action"].split()
        return {
            "offer_name": offer_name,
            "stamp": int(stamp),
            "note": given["note"],
            "new_name": given["new_name"],
            "seconds": given.get(f"{offer_name.partition(':')[0]}_seconds"),
        }


class CaseForm(forms.Form):
    """For what nobody has reported."""

    username = forms.CharField(required=False, max_length=200)
    game = forms.ModelChoiceField(
        Game.objects.all(), required=False, widget=forms.TextInput, label="Game's id"
    )
    tournament = forms.ModelChoiceField(
        Tournament.objects.all(), required=False, widget=forms.TextInput, label="Tournament's id"
    )
    reason = forms.CharField(max_length=reporting.MAX_REASON_LENGTH, widget=forms.Textarea({"rows": 3}))

    def __init__(self, moderator: User, *args: Any) -> None:
        super().__init__(*args)
        self.moderator = moderator

    def clean_username(self) -> User | None:
        name = self.cleaned_data["username"]
        user = reporting.user_named(name)
        if name and user is None:
            raise forms.ValidationError("Nobody has this name.")
        if user and user.person_id == self.moderator.pk:
            raise forms.ValidationError("Leave your own affairs to another moderator.")
        return user

    def clean(self) -> None:
        if not self.errors and not any(map(self.cleaned_data.get, ("username", "game", "tournament"))):
            raise forms.ValidationError("Name a person, a game or a tournament.")
