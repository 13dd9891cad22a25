"""The two ways in which a user can be told no."""


class Malformed(ValueError):
    """Input that cannot be read. The message is one line that names the cause, and the file and line."""


class Refused(Exception):
    """A well-formed request that the game does not allow. `rule` is its number in docs/rules.md."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason
