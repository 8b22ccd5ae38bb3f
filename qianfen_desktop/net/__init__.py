"""LAN play: the host, its guests and what passes between them. docs/protocol.md describes the wire."""
