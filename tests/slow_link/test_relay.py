"""The other tests here prove nothing unless the link really is slow, and really is cut."""

import random
import socket
import socketserver
import threading
import time
from contextlib import suppress

import pytest

from bench.launch import free_port
from bench.relay import HOST, Relay


@pytest.fixture
def echo_port():
    class Echo(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                while data := self.request.recv(65_536):
                    self.request.sendall(data)

    with socketserver.ThreadingTCPServer((HOST, 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


def connect(relay):
    return socket.create_connection((HOST, relay.port), timeout=30)


def read_to_end(connection):
    with suppress(ConnectionError), connection.makefile("rb") as stream:
        return stream.read()
    return b""


def echo(relay, data):
    with connect(relay) as connection:
        with suppress(OSError):
            connection.sendall(data)
            connection.shutdown(socket.SHUT_WR)
        return read_to_end(connection)


def test_an_answer_waits_out_the_delay_both_ways(echo_port):
    with Relay(echo_port) as relay:
        start = time.monotonic()
        assert echo(relay, b"hello") == b"hello"
        assert time.monotonic() - start >= 0.3


def test_a_thousand_packets_travel_together_and_in_order(echo_port):
    data = random.Random(0).randbytes(16_000_000)  # one delay after another would time out
    with Relay(echo_port) as relay:
        assert echo(relay, data) == data


def test_bandwidth_is_limited(echo_port):
    with Relay(echo_port, delay=0, bytes_per_second=200_000) as relay:
        start = time.monotonic()
        assert len(echo(relay, bytes(100_000))) == 100_000
        assert time.monotonic() - start >= 0.5


def test_a_cut_drops_old_and_new_connections_until_it_is_mended(echo_port):
    with Relay(echo_port, delay=0) as relay, connect(relay) as connection:
        connection.sendall(b"a")
        assert connection.recv(1) == b"a"
        relay.cut()
        assert read_to_end(connection) == b""
        assert echo(relay, b"b") == b""
        relay.mend()
        assert echo(relay, b"c") == b"c"


def test_with_no_server_the_connection_is_closed():
    with Relay(free_port()) as relay:
        assert echo(relay, b"hello") == b""
