"""The service's settings on a scratch folder. `TEST_DATABASE_URL` moves the tests to PostgreSQL."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("FIVEPEAKS_")] + ["DATABASE_URL", "REDIS_URL"]:
    os.environ.pop(_name, None)
_scratch = os.environ["FIVEPEAKS_DATA_DIR"] = tempfile.mkdtemp(prefix="fivepeaks-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

from fivepeaks.settings import *  # noqa: E402, F403
from fivepeaks.settings import DATABASES, env  # noqa: E402

if _url := os.environ.get("TEST_DATABASE_URL"):
    DATABASES["default"] = env.db_url_config(_url)
else:
    # A file, since tests of races need connections of their own.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
