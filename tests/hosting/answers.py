"""Ways for the `loopback` server to answer."""

import time
from contextlib import suppress


def status(code, **headers):
    def answer(request):
        request.send_response(code)
        for name, value in {"Content_Length": "0", **headers}.items():
            request.send_header(name.replace("_", "-"), value)
        request.end_headers()

    return answer


def hang_up(request):
    request.connection.close()


def cut_short(request):
    status(200, Content_Length="1000")(request)
    request.wfile.write(b"{")


def trickle(start):
    """Never silent, and not done until the client has long given up."""

    def answer(request):
        with suppress(OSError):
            request.wfile.write(start)
            for _ in range(200):
                request.wfile.write(b"x")
                time.sleep(0.05)

    return answer


PASSING = {
    "429": (status(429), "429, too many requests"),
    "503": (status(503), "503, a fault on its side"),
    "no answer": (hang_up, "could not be reached"),
    "cut short": (cut_short, "broke off"),
    "slow body": (trickle(b"HTTP/1.0 200 OK\r\n\r\n"), "took over 2 seconds"),
    "slow headers": (trickle(b"HTTP/1.0 200 OK\r\nX-Slow: "), "took over 2 seconds"),
}
