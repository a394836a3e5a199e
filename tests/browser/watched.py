"""The command line, made to refuse and log any look-up or connection beyond loopback."""

import runpy
import sys

LOOPBACK = ("127.0.0.1", "localhost", "::1")
STRAY = "Beyond loopback:"


def watch(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host and host not in LOOPBACK:
        print(STRAY, host, flush=True)
        raise OSError("The tests run offline.")


if __name__ == "__main__":
    sys.addaudithook(watch)
    runpy.run_module("rightsdesk", run_name="__main__")
