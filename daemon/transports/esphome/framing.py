"""How ESPHome's messages lie on a TCP stream: encrypted with the Noise protocol."""

import asyncio
import struct

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from google.protobuf.message import DecodeError, Message
from noise.connection import NoiseConnection
from noise.exceptions import NoiseInvalidMessage, NoiseValueError

_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_ENCRYPTED = b"\1"  # the first byte of every frame
_NOISE_PROTOCOL = b"Noise_NNpsk0_25519_ChaChaPoly_SHA256"


class ProtocolError(Exception):
    """The peer does not speak the protocol, or lacks the key."""


class NoiseLink:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, key: bytes, hello: bytes) -> None:
        """`hello` names the device. It is sent in the clear."""
        self._reader, self._writer = reader, writer
        self._key, self._hello, self._noise = key, hello, NoiseConnection.from_name(_NOISE_PROTOCOL)

    def _write_frame(self, frame: bytes) -> None:
        self._writer.write(_ENCRYPTED + struct.pack(">H", len(frame)) + frame)

    async def _read_frame(self) -> bytes:
        if await self._reader.readexactly(1) != _ENCRYPTED:
            self._write_frame(b"\1Bad indicator byte")  # the client then asks its user for the key
            raise ProtocolError
        return await self._reader.readexactly(int.from_bytes(await self._reader.readexactly(2)))

    async def open(self) -> None:
        greeting = await self._read_frame()
        self._write_frame(b"\1" + self._hello)
        self._noise.set_as_responder()
        self._noise.set_psks(self._key)
        self._noise.set_prologue(b"NoiseAPIInit" + struct.pack(">H", len(greeting)) + greeting)
        self._noise.start_handshake()
        try:
            self._noise.read_message((await self._read_frame())[1:])
            self._write_frame(b"\0" + self._noise.write_message())
        except (InvalidTag, NoiseValueError, ValueError):
            self._write_frame(b"\1Handshake MAC failure")  # the client knows a wrong key by these very words
            raise ProtocolError from None

    async def _read_packet(self) -> tuple[int, bytes]:
        try:
            packet = self._noise.decrypt(await self._read_frame())
        except NoiseInvalidMessage:
            raise ProtocolError from None
        return int.from_bytes(packet[:2]), packet[4:]

    def _write_packet(self, number: int, body: bytes) -> None:
        self._write_frame(self._noise.encrypt(struct.pack(">HH", number, len(body)) + body))

    async def read(self) -> Message | None:
        """The next message, or None for a kind that is newer than the library."""
        number, body = await self._read_packet()
        try:
            return MESSAGE_TYPE_TO_PROTO[number].FromString(body) if number in MESSAGE_TYPE_TO_PROTO else None
        except DecodeError:
            raise ProtocolError from None

    def write(self, message: Message) -> None:
        self._write_packet(_NUMBERS[type(message)], message.SerializeToString())
