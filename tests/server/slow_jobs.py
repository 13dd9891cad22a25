"""Jobs for the tests of workers. A spawned process has to be able to import them."""

import os
import time

from studwise.errors import Malformed
from studwise.server.workers import report


def own_pid():
    return os.getpid()


def dawdle():
    report(0.5, "Halfway")
    time.sleep(60)


def refuse():
    raise Malformed("castle.ldr, line 3: no")


def crash():
    os._exit(1)
