"""A sample of any command or query, made from its schema, so that new ones are covered by themselves."""

import random
from functools import cache

from scripts.generate_types import schemas

IDS = [
    "pia",
    "pia",
    "pia2",
    "minion",
    "here",
    "heroes",
    "foes",
    "shoot",
    "scuffle",
    "4D",
    "2D+1",
    "3001",
    "gm:1",
    "pia:1",
]
ODD_TEXTS = [
    "",
    " ",
    "\0",
    "<b>&",
    "../../x",
    "é" * 70,
    "'; DROP TABLE entries; --",
    "/roll 999D",
    "/roll 2D = x",
    "{0}%s",
]
ODD_NUMBERS = [-1, -7, 255, 1025, 2**31, -(2**31) - 1, 2**53, 2**63, -(2**63), 10**30]
JUNK = [None, True, 0.5, 1e300, "x", [], {}, [[[]]], {"type": "Nothing"}, {"type": []}]

defined = cache(schemas)


def plain(name, **fields):
    """Well-formed, with only the fields that it needs."""
    return _Sampler(random.Random(0), odd=0, optional=0).make(defined()[name]) | fields


def wild(chance, name):
    """Mostly well-formed, with odd values here and there."""
    return _Sampler(chance, odd=chance.choice([0, 0.05, 0.2]), optional=0.4).make(defined()[name])


class _Sampler:
    def __init__(self, chance, odd, optional):
        self.chance, self.odd, self.optional = chance, odd, optional
        self.budget = 300

    def make(self, schema):
        chance, strange = self.chance, self.chance.random() < self.odd
        self.budget -= 1
        if strange and chance.random() < 0.2:
            return chance.choice(JUNK)
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            if name == "Command" and (self.budget < 250 or not self.optional):
                return {"type": "EndEncounter"}
            return self.make(defined()[name])
        if "const" in schema:
            return schema["const"]
        if "enum" in schema:
            return chance.choice(schema["enum"])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.make(chance.choice(options))
        match schema.get("type"):
            case "object":
                return self._object(schema)
            case "array":
                return self._array(schema)
            case "integer" | "number":
                low = schema.get("minimum", 0)
                usual = chance.choice([low + 1, chance.randint(low, low + 12)])
                return chance.choice(ODD_NUMBERS) if strange else min(usual, schema.get("maximum", usual))
            case "string":
                return chance.choice(ODD_TEXTS if strange else IDS) if self.optional else "4D"
            case "boolean":
                return chance.random() < 0.5
            case "null":
                return None
        return {"shapes": [], "rows": []}

    def _object(self, schema):
        if "properties" not in schema:
            values = schema.get("additionalProperties")
            return (
                {self.chance.choice(IDS): self.make(values)}
                if isinstance(values, dict) and self._more()
                else {}
            )
        needed = schema.get("required", ())
        return {
            name: self.make(field)
            for name, field in schema["properties"].items()
            if name in needed or self._more()
        }

    def _array(self, schema):
        if "prefixItems" in schema:
            return [self.make(item) for item in schema["prefixItems"]]
        return [
            self.make(schema["items"]) for _ in range(schema.get("minItems", 0) + self._more() + self._more())
        ]

    def _more(self):
        return self.budget > 0 and self.chance.random() < self.optional
