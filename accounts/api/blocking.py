"""The users whom the caller has blocked."""

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import replies
from accounts.api.base import AccountView
from accounts.api.me import TAG
from accounts.models import User
from accounts.services import blocks
from fivepeaks.core.api.paging import PageQuery, page_of, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.errors import NotFound
from fivepeaks.core.scopes import ACCOUNT


class Blocks(AccountView):
    access = {"GET": ACCOUNT}

    @operation(
        "listBlocks",
        "List the users whom I block",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: page_of(replies.BlockedUserSerializer)},
    )
    def get(self, request: Request) -> Response:
        """Newest first. Nobody can list who blocks them."""
        rows = blocks.made_by(self.caller)
        return Response(paginate(request, self.query(PageQuery), rows, ["-id"], replies.blocked_user))


class OneBlock(AccountView):
    access = {"PUT": ACCOUNT, "DELETE": ACCOUNT}

    @operation(
        "blockUser",
        "Block a user",
        tag=TAG,
        responses={200: replies.BlockedUserSerializer},
        errors={409: "too_many_blocks"},
    )
    def put(self, request: Request, username: str) -> Response:
        """Neither of you can then invite the other, or join the other's games. Repeating changes nothing."""
        return Response(replies.blocked_user(blocks.block(blocker=self.caller, blocked=_user(username))))

    @operation("unblockUser", "Unblock a user", tag=TAG, responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Repeating changes nothing."""
        blocks.unblock(blocker=self.caller, blocked=_user(username))
        return Response(status=204)


def _user(username: str) -> User:
    """Suspended users count too, since they may come back."""
    try:
        return User.objects.get_by_natural_key(username)
    except User.DoesNotExist:
        raise NotFound(_("There is no user of that name.")) from None
