"""Serves a folder to this machine alone, until it is interrupted."""

import argparse
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

LOOPBACK = "127.0.0.1"
TEXT = "text/plain; charset=utf-8"


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # A browser refuses modules and WebAssembly of another type, and systems' tables differ.
    extensions_map = {
        ".css": "text/css", ".html": "text/html; charset=utf-8", ".js": "text/javascript",
        ".json": "application/json", ".jsonl": TEXT, ".mjs": "text/javascript",
        ".svg": "image/svg+xml", ".txt": TEXT, ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A rebuilt site shows at once.
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if code == HTTPStatus.NOT_FOUND:
            super().log_request(code, size)

    def log_error(self, format: str, *args: object) -> None:
        """The request's own line says more."""

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            pass  # The reader went to another page.


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # Connections. The default of 5 is fewer than one browser opens.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("port", type=int, help="0 takes any free port")
    options = parser.parse_args()
    try:
        server = Server((LOOPBACK, options.port), partial(Handler, directory=str(options.folder)))
    except (OSError, OverflowError) as error:
        print(f"site: cannot listen on port {options.port}: {error}. "
              "Choose another with --port.", file=sys.stderr)
        return 2
    print(f"Serving the site at http://{LOOPBACK}:{server.server_port}/ (Ctrl-C stops it)",
          flush=True)
    with server:
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
