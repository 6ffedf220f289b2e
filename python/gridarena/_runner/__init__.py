"""The bot's side of docs/reference/protocol.md. Nothing here is for a bot to import."""
