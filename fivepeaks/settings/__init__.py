"""Every setting, read from the environment. With none set, the service runs alone on SQLite."""

from fivepeaks.settings.accounts import *
from fivepeaks.settings.address import *
from fivepeaks.settings.api import *
from fivepeaks.settings.framework import *
from fivepeaks.settings.limits import *
from fivepeaks.settings.monitoring import *
from fivepeaks.settings.notices import *
from fivepeaks.settings.storage import *
from fivepeaks.settings.tasks import *
