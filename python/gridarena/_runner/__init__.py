"""The bot's side of the protocol in docs/reference/protocol.md. Nothing here is for a bot to import."""
