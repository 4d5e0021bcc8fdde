"""The mail backend for a URL that may mean either kind of TLS."""

import ssl

from django.core.mail.backends import smtp


class EmailBackend(smtp.EmailBackend):
    """Implicit TLS, or STARTTLS if the server greets in plain text. Its certificate is always checked."""

    def open(self) -> bool | None:
        try:
            return super().open()
        except (ssl.SSLError, ConnectionResetError) as error:
            if not self.use_ssl or isinstance(error, ssl.SSLCertVerificationError):
                raise
        self.use_ssl, self.use_tls = False, True
        return super().open()
