"""Clients on the line: letting them in (`connections`), taking their requests in turn (`gateway`, `threads`),
and keeping them waiting (`holds`, `waiting`) until the `hub` wakes them."""
