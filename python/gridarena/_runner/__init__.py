"""The bot's side of the protocol in docs/protocol.md. Nothing here is for a bot to import."""
