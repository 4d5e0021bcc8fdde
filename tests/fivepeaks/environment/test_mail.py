import ssl

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

from tests.fivepeaks.environment.support import make_certificate, read
from tests.sinks import MailSink
from tools.cluster import free_port


@pytest.fixture
def send(settings):
    def send_with(**variables):
        for name, value in vars(read(**variables)).items():
            if "EMAIL" in name:
                setattr(settings, name, value)
        return send_mail("Hello", "Your turn.", None, ["ala@example.org"])

    return send_with


@pytest.mark.parametrize(
    ("url", "port", "is_implicit"),
    [
        ("smtps://mail.test:465", 465, True),
        ("smtp+tls://mail.test:465", 465, True),
        ("smtp+ssl://mail.test", 465, True),
        ("smtps://mail.test:587", 587, False),
        ("smtps://mail.test", 587, False),
    ],
)
def test_the_port_chooses_the_kind_of_tls(url, port, is_implicit):
    found = read(FIVEPEAKS_EMAIL_URL=url)
    assert (port, is_implicit, not is_implicit) == (
        found.EMAIL_PORT,
        found.EMAIL_USE_SSL,
        found.EMAIL_USE_TLS,
    )


@pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")
@pytest.mark.parametrize("kind", ["ssl_context", "tls_context"], ids=["implicit", "starttls"])
def test_smtps_reaches_either_kind_of_server_and_checks_its_certificate(send, tmp_path, monkeypatch, kind):
    certificate, key = make_certificate(tmp_path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    logins = []

    def admit(server, session, envelope, mechanism, login):
        logins.append((*login, bool(server.transport.get_extra_info("ssl_object"))))
        return AuthResult(success=True)

    options = {kind: context, "authenticator": admit, "auth_require_tls": False}
    server = Controller(object(), "127.0.0.1", free_port(), ready_timeout=30, **options)
    server.start()
    try:
        url = f"smtps://me@club.test:p%2Fw@127.0.0.1:{server.port}"
        with pytest.raises(ssl.SSLCertVerificationError):
            send(FIVEPEAKS_EMAIL_URL=url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert send(FIVEPEAKS_EMAIL_URL=url) == 1
    finally:
        server.stop()
    assert logins == [(b"me@club.test", b"p/w", True)]


def test_smtps_never_sends_in_plain_text(send):
    with MailSink() as sink, pytest.raises(OSError, match="STARTTLS"):
        send(FIVEPEAKS_EMAIL_URL=sink.url.replace("smtp", "smtps"))


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Peaks, Club <a@b.example>", "Peaks, Club"),
        ('"Peaks, Club" <a@b.example>', "Peaks, Club"),
        ("Pięć Szczytów, Łódź <a@b.example>", "Pięć Szczytów, Łódź"),
        ("Peaks: club [PL] <a@b.example>", "Peaks: club [PL]"),
        ("a@b.example <a@b.example>", "a@b.example"),
        ("Five Peaks a@b.example", "Five Peaks"),
        ("<a@b.example>", ""),
        ("a@b.example", ""),
    ],
)
def test_a_sender_arrives_as_it_was_meant(send, written, name):
    with MailSink() as sink:
        send(FIVEPEAKS_EMAIL_URL=sink.url, FIVEPEAKS_EMAIL_FROM=written)
    (sender,) = sink.received[0]["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (name, "a@b.example")


@pytest.mark.parametrize(
    "written", ["a@b.example, c@d.example", "Club <a@>", "@b.example", "a@b@c", "A\nB <a@b.example>", "A <b>"]
)
def test_what_is_not_one_sender_is_refused(written):
    with pytest.raises(ImproperlyConfigured, match=r"^FIVEPEAKS_EMAIL_FROM must be one sender"):
        read(FIVEPEAKS_EMAIL_FROM=written)


def test_a_password_without_encryption_is_pointed_out():
    warnings = read(FIVEPEAKS_EMAIL_URL="smtp://me:hunter2@mail.test:587").warnings
    assert "not encrypted" in warnings and "hunter2" not in warnings
