import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection


def together(*calls):
    """The results of calls that start at one moment, each on a thread and a connection of its own."""
    gate = threading.Barrier(len(calls))

    def run(call):
        connection.ensure_connection()
        gate.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
