"""The HTTP routes, one module to a topic. Each has a `router`."""

from importlib import import_module
from pkgutil import iter_modules

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return [module.router for module in modules if hasattr(module, "router")]
