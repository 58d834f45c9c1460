"""The connection to an Elasticsearch cluster: nodes, credentials, and giving up quickly."""

import logging
import time
from base64 import b64encode
from dataclasses import replace
from typing import Any

from elastic_transport import NodeConfig, Transport, TransportError
from elastic_transport.client_utils import url_to_node_config

from socialbot.errors import SettingsError, StorageError
from socialbot.knowledge.index import Unreachable
from socialbot.settings import Settings

_READ_TIMEOUT = 1.0
_WRITE_TIMEOUT = 120.0
_REST_SECONDS = 10.0

Json = dict[str, Any]


class Cluster:
    def __init__(self, settings: Settings) -> None:
        nodes = [_node(url, settings) for url in dict.fromkeys(settings.elasticsearch_url)]
        self.where = ", ".join(f"{node.host}:{node.port}" for node in nodes)
        self._headers = {"accept": "application/json"} | _credentials(settings)
        self._transport = Transport(nodes, max_retries=len(nodes) - 1, retry_on_timeout=True)
        self._resting_until = 0.0
        # It would log a traceback for every failure, where the store logs one line.
        logging.getLogger("elastic_transport").setLevel(logging.ERROR)

    def read(self, path: str, body: object) -> Json:
        """A call that a user waits for. After a failure, calls fail at once for a while."""
        if time.monotonic() < self._resting_until:
            raise Unreachable(f"The cluster at {self.where} has just failed.")
        try:
            return self._call("POST", path, body, _READ_TIMEOUT)
        except StorageError:
            self._resting_until = time.monotonic() + _REST_SECONDS
            raise

    def write(self, method: str, path: str, body: object = None) -> Json:
        """A call that may take its time. Bytes are sent as a bulk request."""
        return self._call(method, path, body, _WRITE_TIMEOUT)

    def _call(self, method: str, path: str, body: object, timeout: float) -> Json:
        kind = "application/x-ndjson" if isinstance(body, bytes) else "application/json"
        headers = self._headers | ({"content-type": kind} if body is not None else {})
        try:
            meta, reply = self._transport.perform_request(
                method, path, body=body, headers=headers, request_timeout=timeout
            )
        except TransportError as error:
            raise Unreachable(f"Cannot reach the cluster at {self.where}: {error}") from error
        if meta.status in (401, 403):
            raise StorageError(
                f"The cluster at {self.where} refused the credentials (HTTP {meta.status}). Check "
                "elasticsearch_api_key, or elasticsearch_user and elasticsearch_password."
            )
        if meta.status >= 300 or not isinstance(reply, dict):
            # Only the error's type: its reason may quote the user's words.
            problem = reply.get("error") if isinstance(reply, dict) else None
            kind = problem.get("type", "") if isinstance(problem, dict) else "not a search server?"
            raise StorageError(f"The cluster at {self.where} replied HTTP {meta.status} ({kind}).")
        return reply


def _node(url: str, settings: Settings) -> NodeConfig:
    try:
        node = url_to_node_config(url, use_default_ports_for_scheme=True)
    except ValueError:
        raise SettingsError(
            "Each elasticsearch_url must look like https://search.example.org:9200."
        ) from None
    if node.scheme == "https" and (ca_file := settings.elasticsearch_ca_file):
        if not ca_file.is_file():
            raise SettingsError(f"The elasticsearch_ca_file {ca_file} does not exist.")
        return replace(node, ca_certs=str(ca_file))
    return node


def _credentials(settings: Settings) -> dict[str, str]:
    user, password = settings.elasticsearch_user, settings.elasticsearch_password
    if key := settings.elasticsearch_api_key:
        return {"authorization": f"ApiKey {key.get_secret_value()}"}
    if user and password:
        token = b64encode(f"{user}:{password.get_secret_value()}".encode()).decode()
        return {"authorization": f"Basic {token}"}
    if user or password:
        raise SettingsError("Set both elasticsearch_user and elasticsearch_password, or neither.")
    return {}
