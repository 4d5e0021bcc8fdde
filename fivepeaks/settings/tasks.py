"""Celery's queues and schedule."""

from fivepeaks.settings.storage import STANDALONE

CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
# Celery would otherwise connect to the database anew for every task.
CELERY_DB_REUSE_MAX = 10_000
# With a limit, the memory transport pauses between tasks.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0 if STANDALONE else 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = not STANDALONE
CELERY_TASK_DEFAULT_QUEUE = "sweeps"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {
    queue: {"exchange": queue, "routing_key": queue} for queue in ("sweeps", "bots", "hints", "deliveries")
}
CELERY_TASK_ROUTES = {
    "accounts.notices.tasks.deliver": {"queue": "deliveries"},
    "bots.tasks.analyse": {"queue": "bots"},
    "bots.tasks.play_turn": {"queue": "bots"},
    "bots.tasks.work_out_hint": {"queue": "hints"},
    "games.plans.tasks.play_due": {"queue": "sweeps"},
    "games.tournaments.tasks.direct": {"queue": "sweeps"},
}
# Every schedule is an interval, so there is nothing to store.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 5)}}
    for task, seconds in {
        "games.tasks.sweep": 1,
        "games.tasks.prune_feeds": 600,
        "games.plans.tasks.play_due": 1,
        "games.plans.tasks.tidy": 600,
        "games.tournaments.tasks.direct": 1,
        "bots.tasks.sweep_analyses": 1,
        "games.chat.tasks.clean_up": 3600,
        "games.moderation.tasks.prune": 3600,
        "accounts.notices.tasks.sweep": 2,
        "accounts.notices.tasks.prune": 600,
        "accounts.tasks.clean_up": 600,
    }.items()
}
