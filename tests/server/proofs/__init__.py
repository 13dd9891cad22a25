"""The table's promises, put to the test. The test suite runs each briefly; `python -m` runs one at length."""
