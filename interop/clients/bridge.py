"""Calls py-clob-client-v2 for the Go tests, which use the TypeScript client's names. bridge.mjs is its twin.

Usage: python bridge.py VENUE_URL
"""

import dataclasses
import inspect
import json
import logging
import re
import sys
import time
import typing
from collections import defaultdict

import httpx
from eth_account import Account
from eth_utils import to_checksum_address
from py_clob_client_v2 import ApiCreds, BookParams, ClobClient, PostOrdersV2Args
from py_clob_client_v2.config import get_contract_config
from py_clob_client_v2.order_utils.model.order_data_v1 import SignedOrderV1
from py_clob_client_v2.order_utils.model.order_data_v2 import SignedOrderV2

HOST, CHAIN = sys.argv[1], 80002
requests = []


class Recorder(logging.Handler):
    """Notes the client's requests, which httpx logs."""

    def emit(self, record):
        method, url, _, status, _ = record.args
        if url.path not in ("/rpc", "/remit/faucet"):
            requests.append({"method": method, "url": str(url), "status": status})


logging.getLogger("httpx").setLevel(logging.INFO)
logging.getLogger("httpx").addHandler(Recorder())
logging.getLogger().addHandler(logging.NullHandler())  # the replies carry the errors
http = httpx.Client(base_url=HOST, timeout=60)


def rpc(method, *params):
    reply = http.post("/rpc", json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).json()
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return reply["result"]


class Wallet:
    """What a bot does without the client."""

    def __init__(self):
        self.account = Account.create()
        self.client = ClobClient(HOST, CHAIN, key=self.account.key.to_0x_hex())

    def fund(self):
        http.post("/remit/faucet", json={"address": self.account.address}).raise_for_status()
        return self.account.address

    def contracts(self):
        config = get_contract_config(CHAIN)
        return {"dollar": config.collateral, "outcome_tokens": config.conditional_tokens, "exchange": config.exchange_v2}

    def send(self, to, data):
        call = {"from": self.account.address, "to": to_checksum_address(to), "data": data}
        nonce = rpc("eth_getTransactionCount", self.account.address, "pending")
        terms = {"chainId": CHAIN, "nonce": nonce, "gas": rpc("eth_estimateGas", call), "gasPrice": rpc("eth_gasPrice")}
        sent = rpc("eth_sendRawTransaction", self.account.sign_transaction(call | terms).raw_transaction.to_0x_hex())
        for _ in range(1200):
            if receipt := rpc("eth_getTransactionReceipt", sent):
                break
            time.sleep(0.05)
        if not receipt or receipt["status"] != "0x1":
            raise RuntimeError(f"{sent} gave {receipt}")

    def use(self, creds):
        self.client.set_api_creds(ApiCreds(creds["key"], creds["secret"], creds["passphrase"]))

    def methods(self):
        """Gives the client's public methods, but for the one that use calls."""
        owners = {"": self.client, "rfq.": self.client.rfq}
        names = [prefix + name for prefix, owner in owners.items() for name, _ in inspect.getmembers(owner, inspect.ismethod) if name[0] != "_"]
        return [re.sub(r"_(.)", lambda m: m[1].upper(), name) for name in names if name != "set_api_creds"]


def snake(name):
    return re.sub(r"(?<=[a-z])([A-Z0-9])|(?<=[0-9C])([A-Z])(?=[a-z])", r"_\g<0>", name).lower()


def typed(value, hint):
    """Turns JSON into the dataclass that a parameter takes."""
    if isinstance(value, list):
        return [typed(item, None) for item in value]
    if not isinstance(value, dict) or "bids" in value:
        return value
    if "signature" in value:
        return (SignedOrderV2 if "timestamp" in value else SignedOrderV1)(**value)
    if "order" in value:
        return PostOrdersV2Args(typed(value["order"], None), value["orderType"])
    kind = next(filter(dataclasses.is_dataclass, (hint, *typing.get_args(hint))), BookParams)
    fields = {field.name for field in dataclasses.fields(kind)}
    return kind(**{name if name in fields else snake(name): item for name, item in value.items()})


def plain(value):
    if isinstance(value, ApiCreds):
        return {"key": value.api_key, "secret": value.api_secret, "passphrase": value.api_passphrase}
    return dataclasses.asdict(value)


def call(wallet, method, args):
    if hasattr(wallet, method):
        return getattr(wallet, method)(*args)
    function = wallet.client
    for name in method.split("."):
        function = getattr(function, snake(name))
    parameters = inspect.signature(function).parameters.values()
    return function(*(typed(arg, parameter.annotation) for arg, parameter in zip(args, parameters)))


wallets = defaultdict(Wallet)
for line in sys.stdin:
    asked = json.loads(line)
    try:
        reply = {"value": call(wallets[asked["wallet"]], asked["method"], asked["args"])}
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps(reply | {"requests": requests}, default=plain), flush=True)
    requests.clear()
