"""A real nginx on loopback, running deploy/nginx.conf with a certificate made on the spot."""

import os
import re
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.services import Service, program

SHIPPED = Path(__file__).parents[1] / "deploy" / "nginx.conf"
NAME = "cardnight.test"
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Service):
    stop_signal = signal.SIGTERM

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://{NAME}:{self.port}/cards"
        self.certificate = Path(folder, "certificate.pem")
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-keyout", "key.pem"]
        names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME},IP:127.0.0.1"]
        make = [program("openssl", "openssl"), "req", "-x509", "-nodes", *key, *names]
        subprocess.run([*make, "-out", self.certificate], check=True, **self.options)

    def lead_to(self, upstream, changes=()):
        """Fills in what an operator would, makes any other `changes`, and starts."""
        site = SHIPPED.read_text()
        for shipped, here in [
            ("listen 443", f"listen 127.0.0.1:{self.port}"),
            ("example.org", NAME),
            ("/etc/ssl/cardnight", os.fspath(self.folder)),
            ("http://127.0.0.1:8013", upstream),
            *changes,
        ]:
            assert shipped in site
            site = site.replace(shipped, here)
        advised = "\n".join(re.findall(r"^# +((?:worker_|events).*)", site, re.MULTILINE))
        scratch = "".join(f"{name}_temp_path {name};" for name in SCRATCH)
        Path(self.folder, "nginx.conf").write_text(
            "daemon off; pid nginx.pid; error_log stderr;\n"
            f"{advised}\n"
            f"http {{ access_log access.log; {scratch}\n{site}}}"
        )
        self.start()

    def command(self):
        return [program("nginx", "nginx-light"), "-p", self.folder, "-c", "nginx.conf"]

    def answers(self):
        assert self.process.poll() is None, "nginx refused its configuration"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@contextmanager
def nginx():
    with TemporaryDirectory() as folder:
        proxy = Nginx(folder)
        try:
            yield proxy
        finally:
            proxy.stop()
