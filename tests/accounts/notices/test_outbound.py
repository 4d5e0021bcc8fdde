"""The guard against private addresses. Name resolution and sockets are mocks, or lead to our own sink."""

import datetime
import socket
import ssl
import threading
from unittest import mock

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from accounts.notices import outbound, outbox
from accounts.notices.models import Delivery, Webhook
from tests.sinks import WebhookSink

PUBLIC = "93.184.215.14"
PUBLIC_V6 = "2606:2800:21f::1"
NOT_PUBLIC = [
    *["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.7", "100.64.0.1"],
    *["192.0.0.9", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
    *["::1", "::", "fe80::1%1", "fc00::1", "fec0::1", "ff0e::1", "::ffff:10.0.0.1", "::10.0.0.1"],
    *["::ffff:0:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1"],
]


def entries(*addresses, port=443):
    return [
        (socket.AF_INET6 if ":" in address else socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, port))
        for address in addresses
    ]


@pytest.fixture
def network(monkeypatch):
    """In place of the socket module: nothing is looked up, and every connection is refused."""
    fake = mock.Mock(gaierror=socket.gaierror)
    fake.socket.return_value.connect.side_effect = ConnectionRefusedError
    monkeypatch.setattr(outbound, "socket", fake)
    return fake


def dialled(network):
    return [call.args[0][0] for call in network.socket.return_value.connect.call_args_list]


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_no_socket_opens_for_a_name_with_a_private_address(network, address):
    for answer in (entries(address), entries(PUBLIC, address)):
        network.getaddrinfo.return_value = answer
        with pytest.raises(outbound.PrivateAddressError):
            outbound.post("https://hook.test/", b"{}", {})
    network.socket.assert_not_called()


def test_the_checked_addresses_are_the_ones_dialled(network):
    network.getaddrinfo.side_effect = [entries(PUBLIC_V6, PUBLIC), entries("10.0.0.1")]
    with pytest.raises(ConnectionRefusedError):
        outbound.post("https://hook.test/", b"{}", {})
    assert dialled(network) == [PUBLIC_V6, PUBLIC]
    assert network.getaddrinfo.call_count == 1


def test_a_silent_resolver_counts_against_the_time_limit(network, monkeypatch):
    answered = threading.Event()
    network.getaddrinfo.side_effect = lambda *args, **options: answered.wait(5) and []
    monkeypatch.setattr(outbound, "TIME_LIMIT_SECONDS", 0.05)
    with pytest.raises(TimeoutError):
        outbound.post("https://hook.test/", b"{}", {})
    answered.set()


def test_an_unknown_host_is_reported(ada, hook, network, work):
    network.getaddrinfo.side_effect = socket.gaierror
    outbox.post(ada, "your_turn", {})
    work()
    assert Delivery.objects.get().outcome == "unknown_host"


def test_a_stored_webhook_is_checked_at_each_delivery(ada, hook, sink, work, settings):
    settings.WEBHOOK_ALLOW_PRIVATE = False
    outbox.post(ada, "your_turn", {})
    work()
    assert (Delivery.objects.get().outcome, sink.received) == ("private_address", [])


def test_proxies_in_the_environment_are_ignored(ada, hook, sink, work, monkeypatch):
    with WebhookSink(hook.secret) as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.port}")
        monkeypatch.setenv("no_proxy", "")
        outbox.post(ada, "your_turn", {})
        work()
    assert (len(sink.received), proxy.received) == (1, [])


@pytest.fixture
def certificate(tmp_path):
    """A file with a key and its self-signed certificate for hook.test."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=hook.test")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("hook.test")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, tmp_path / "hook.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(private + signed.public_bytes(pem))
    return path


@pytest.mark.parametrize(
    ("host", "trusted", "outcome"),
    [("hook.test", True, "accepted"), ("other.test", True, "tls_failed"), ("hook.test", False, "tls_failed")],
)
def test_https_checks_the_certificate(ada, hook, certificate, work, monkeypatch, host, trusted, outcome):
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(certificate)
    client = outbound._tls.__wrapped__()
    if trusted:
        client.load_verify_locations(certificate)
    monkeypatch.setattr(outbound, "_tls", lambda: client)
    with WebhookSink(hook.secret, tls=server) as secure:
        monkeypatch.setattr(outbound, "_resolve", lambda *args: entries("127.0.0.1", port=secure.port))
        Webhook.objects.update(url=f"https://{host}/hook")
        outbox.post(ada, "your_turn", {})
        work()
    assert Delivery.objects.get().outcome == outcome
    assert [call.headers["host"] for call in secure.received] == [host] * (outcome == "accepted")
