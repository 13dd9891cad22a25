"""Parts as triangles for the browser: true shapes from a library, or else our own."""

from studwise.ldraw.drawing.parts import meshes

__all__ = ["meshes"]
