"""A push service on loopback. It decrypts and verifies by the RFCs, not by the same library."""

import json
import os
import re
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from crenel.server.push import endpoints
from tests.servers import until

QUICK = ["--limit", "push_delay=0.05", "--limit", "sweep_seconds=0.2"]


def allow_only(origin):
    """Run in the server. With the real services off its list, no test can reach one."""
    endpoints.ENDPOINT = re.compile(rf"({re.escape(origin)})/\w+")


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.prepare = [__name__, "allow_only", self.origin]
        self.inboxes = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        for inbox in self.inboxes.values():
            inbox.may_answer.set()
        self.shutdown()
        self.server_close()

    def inbox(self):
        path = f"/{secrets.token_hex(8)}"
        self.inboxes[path] = Inbox(self.origin, path)
        return self.inboxes[path]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path]
        inbox.posts.append((self.headers, self.rfile.read(int(self.headers["content-length"]))))
        inbox.may_answer.wait()
        self.send_response(inbox.statuses.pop(0) if inbox.statuses else 201)
        self.send_header("location", inbox.location)
        self.end_headers()

    def log_message(self, *_):
        pass


class Inbox:
    """One browser's subscription, and what has been posted to it."""

    def __init__(self, origin, path):
        self.origin, self.location = origin, origin
        self.posts, self.statuses, self.may_answer = [], [], threading.Event()
        self.may_answer.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": origin + path, "expirationTime": None, "keys": keys}

    def wait_for(self, count):
        """That post, counted from 1."""
        until(lambda: len(self.posts) >= count, "a push")
        headers, body = self.posts[count - 1]
        assert headers["content-encoding"] == "aes128gcm"
        key, claims = self._verified(headers["authorization"])
        return SimpleNamespace(news=self._decrypted(body), headers=headers, key=key, claims=claims)

    def _verified(self, authorization):
        signed, signature, key = re.fullmatch(
            r"vapid t=(.+)\.(.+), ?k=(.+)", authorization
        ).groups()
        halves = decoded(signature)[:32], decoded(signature)[32:]
        der = utils.encode_dss_signature(*map(int.from_bytes, halves))
        public_key(decoded(key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", self.origin)
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        return key, claims

    def _decrypted(self, body):
        assert len(body) <= 4096
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])
