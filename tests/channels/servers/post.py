"""Signs the mail on standard input with dkimpy, or submits it over SMTP."""

import smtplib
import sys
from pathlib import Path

import dkim


def sign(mail, key, domain, *options):
    settings = dict(option.split("=") for option in options)
    signer = dkim.DKIM(mail, signature_algorithm=settings.get("a", "rsa-sha256").encode())
    signature = signer.sign(
        settings.get("s", "mail").encode(),
        domain.encode(),
        Path(key).read_bytes(),
        include_headers=settings["h"].encode().split(b":") if "h" in settings else None,
        length="l" in settings,
    )
    sys.stdout.buffer.write(signature + mail)


def submit(mail, port, password):
    with smtplib.SMTP("127.0.0.1", int(port), local_hostname="client.test") as server:
        server.login("owner", password)
        server.sendmail("owner@home.test", "assistant@mail.test", mail)


{"sign": sign, "submit": submit}[sys.argv[1]](sys.stdin.buffer.read(), *sys.argv[2:])
