"""A plain file server, as any static host is."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar


class PlainHandler(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {".js": "text/javascript", ".wasm": "application/octet-stream"}

    def log_message(self, *_):
        pass

    def send_head(self):
        # Its dates are to the second, and a test may publish twice within one.
        del self.headers["If-Modified-Since"]
        return super().send_head()


@contextmanager
def file_server(folder, port=0, handler=PlainHandler):
    """Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
