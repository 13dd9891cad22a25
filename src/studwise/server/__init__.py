"""The table as a service: HTTP, WebSocket, seats and storage."""
