"""Things to print. Each module has one function that gives the bytes of a PDF."""
