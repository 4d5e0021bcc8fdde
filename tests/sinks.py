"""The mock mail server and webhook endpoint, which the tests share with the drill."""

from tools.sinks import Call, MailSink, WebhookSink

__all__ = ["Call", "MailSink", "WebhookSink"]
