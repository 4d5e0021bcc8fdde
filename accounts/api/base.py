from typing import cast

from accounts.tokens import Token
from fivepeaks.core.api.views import ApiView


class AccountView(ApiView):
    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)
