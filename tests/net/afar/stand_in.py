"""Stands in for `cloudflared tunnel`, as its documentation and source say that it behaves.

It has no address at first, then one that is not yet ready, and then it forwards. Its address is on
loopback, with no https. The files beside the script that starts it steer it, and show what it did.
"""

import argparse
import json
import os
import socket
import socketserver
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


def install(folder):
    """Returns the path of a program that runs this."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)
    return str(program)


def pump(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    for option in ("--config", "--metrics", "--url"):
        parser.add_argument(option, required=True)
    given = parser.parse_args()
    (given.folder / "pid").write_text(str(os.getpid()))
    if (given.folder / "offline").exists():
        sys.exit("failed to request quick Tunnel")

    class Edge(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", int(given.url.split(":")[2]))) as origin:
                head = self.request.recv(65536)
                added = b"\r\nCf-Connecting-Ip: 203.0.113.9\r\nX-Forwarded-For: 203.0.113.9\r\n"
                origin.sendall(head.replace(b"\r\n", added, 1))
                threading.Thread(target=pump, args=(self.request, origin), daemon=True).start()
                pump(origin, self.request)

    edge, asked = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Edge), []

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            is_up = asked.count(self.path) > 2 and not (given.folder / "offline").exists()
            if self.path == "/quicktunnel":
                status = 200
                body = {"hostname": f"http://127.0.0.1:{edge.server_address[1]}" if is_up else ""}
            else:
                status = 200 if is_up else 503
                body = {"status": status, "readyConnections": int(is_up)}
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    threading.Thread(target=edge.serve_forever, daemon=True).start()
    HTTPServer(("127.0.0.1", int(given.metrics.split(":")[1])), Metrics).serve_forever()


if __name__ == "__main__":
    main()
