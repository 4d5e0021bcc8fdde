"""The service's settings on a scratch folder.

With TEST_DATABASE_URL and TEST_REDIS_URL, which `make test-production` sets, they are those of production.
"""

import atexit
import os
import secrets
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("FIVEPEAKS_")] + ["DATABASE_URL", "REDIS_URL"]:
    os.environ.pop(_name, None)
_scratch = os.environ["FIVEPEAKS_DATA_DIR"] = tempfile.mkdtemp(prefix="fivepeaks-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

_production = {}
if "TEST_DATABASE_URL" in os.environ:
    # Tests empty Redis, so each process of a parallel run has a database number of its own.
    _number = 1 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    _production = {
        "DATABASE_URL": os.environ["TEST_DATABASE_URL"],
        "REDIS_URL": f"{os.environ['TEST_REDIS_URL'].rpartition('/')[0]}/{_number}",
        "FIVEPEAKS_SECRET_KEY": secrets.token_urlsafe(50),
        "FIVEPEAKS_EMAIL_URL": "memorymail://",
    }
os.environ.update(_production)

from fivepeaks.settings import *  # noqa: E402, F403
from fivepeaks.settings import DATABASES  # noqa: E402

for _name in _production:
    del os.environ[_name]
if not _production:
    # A file, since tests of races need connections of their own.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
