"""One run: start the service, let the activities work through the faults, and judge what is left."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tools.drill import verdict
from tools.drill.clients import DrillFailure, Network
from tools.drill.seeded import audits, players, pushes, queueing, rating, schedule, site, talk, tournaments
from tools.drill.seeded.disk import small_disk
from tools.drill.seeded.faults import Saboteur
from tools.drill.seeded.schedule import Planned
from tools.drill.seeded.stage import Activity, Stage
from tools.sinks import MailSink, WebhookSink

#: A feature joins the drill by adding its own here.
ACTIVITIES: list[type[Activity]] = [
    players.LiveGames,
    players.Correspondence,
    pushes.Pushes,
    queueing.Plans,
    rating.Ratings,
    talk.TableTalk,
    tournaments.Tournaments,
    audits.Storage,
    audits.Streams,
    audits.Notices,
    audits.Clocks,
    audits.Rates,
    audits.Logs,
]

REPLY_PATIENCE_SECONDS = 2
STREAM_PATIENCE_SECONDS = 6
SETTING_UP_SECONDS = 180
WINDING_UP_SECONDS = 90
#: A killed worker's lease on a delivery (90 s), and a wait between attempts (30 s).
SETTLING_SECONDS = 130
REPORT_SECONDS = 15


def plans_for(seed: int, count: int, standalone: bool, only: Sequence[str]) -> list[Planned]:
    kinds = schedule.STANDALONE if standalone else schedule.PRODUCTION
    chosen = [kind for kind in kinds if not only or any(words in str(kind) for words in only)]
    if not chosen:
        raise ValueError(f"--only matches none of: {', '.join(map(str, kinds))}")
    return schedule.draw(seed, count, chosen)


def run(seed: int, plans: list[Planned], standalone: bool, lossy_database: bool) -> int:
    started = time.monotonic()
    print(f"Seed {seed}: {len(plans)} faults over {plans[-1].at:.0f} s.", flush=True)
    with ExitStack() as exits:
        mail, hooks = exits.enter_context(MailSink()), exits.enter_context(WebhookSink())
        disk = exits.enter_context(small_disk())
        if disk is None:
            print("No tmpfs could be mounted (that takes root), so the disk is never filled.")
            plans = [plan for plan in plans if plan.kind.target != "disk"]
        variables = {
            "FIVEPEAKS_EMAIL_URL": mail.url,
            "FIVEPEAKS_TURN_MAIL_DELAY_SECONDS": "3",
            "FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE": "on",
            "FIVEPEAKS_RATE_INVITATIONS": "3600/hour",
            "PYTHONDONTWRITEBYTECODE": "",  # Or every restart compiles the service again.
        }
        service = exits.enter_context((site.standalone if standalone else site.production)(disk, variables))
        if lossy_database:
            verdict.make_lossy(service.environment["DATABASE_URL"])
        saboteur = Saboteur(service)
        network = Network(service.ports, give_up_at=time.monotonic() + SETTING_UP_SECONDS)
        stage = Stage(seed, service, network, mail, hooks, saboteur.inflicted)
        complaints: list[str] = []
        try:
            complaints.extend(_perform(stage, saboteur, plans))
        except Exception as error:  # The logs are wanted most when the drill itself could not go on.
            complaints.append(verdict.describe(error))
        finally:
            network.give_up_at = 0
        complaints += saboteur.complaints + network.complaints
        if complaints:
            history = ["The faults, with the times (UTC) at which they were in force:"]
            history += map(str, sorted(saboteur.inflicted, key=lambda fault: fault.plan))
            logs = {name: process.log_path for name, process in service.processes.items()}
            return verdict.fail(complaints, logs, history, f"Seed {seed}")
    print(f"Seed {seed} passed in {time.monotonic() - started:.0f} s.")
    return 0


def _perform(stage: Stage, saboteur: Saboteur, plans: list[Planned]) -> Iterator[str]:
    network = stage.network
    activities = [activity(stage) for activity in ACTIVITIES]
    print("The service and its people are ready.", flush=True)
    network.patience, network.stream_patience = REPLY_PATIENCE_SECONDS, STREAM_PATIENCE_SECONDS
    network.give_up_at = float("inf")
    jobs = [job for activity in activities for job in activity.jobs()]
    with ThreadPoolExecutor(len(jobs)) as threads:
        running = [threads.submit(job) for job in jobs]
        try:
            saboteur.run(plans)
            network.give_up_at = time.monotonic() + WINDING_UP_SECONDS
        except BaseException:
            network.give_up_at = 0
            raise
        finally:
            network.calm.set()
        for job in running:
            try:
                job.result()
            except DrillFailure as failure:
                yield str(failure)
        network.give_up_at = float("inf")  # For the streams.
    yield from _settle(activities)
    for activity in activities:
        yield from activity.check()
        if summary := activity.summary():
            print(f"{summary}.")
    hits = Counter(fault.plan.kind.action for fault in stage.faults if fault.hit)
    inside = sum(fault.hit and fault.plan.kind.part == "lock holder" for fault in stage.faults)
    print(
        f"{hits.total()} of {len(plans)} faults hit, {inside} inside a transaction: {verdict.listed(hits)}."
    )
    print(f"Clients met: {verdict.listed(network.tally)}.")
    print(f"The drill's own process used {time.process_time():.0f} s of CPU.")


def _settle(activities: list[Activity]) -> list[str]:
    started, reports = time.monotonic(), 0
    while awaited := [what for activity in activities for what in activity.awaited()]:
        waited = time.monotonic() - started
        if waited > SETTLING_SECONDS:
            break
        if waited > (reports + 1) * REPORT_SECONDS:
            print(f"After {waited:.0f} s, {len(awaited)} things are awaited: {awaited[0]}", flush=True)
            reports += 1
        time.sleep(1)
    return awaited
