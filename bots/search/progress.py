"""The lasting steps that a plan has taken (panoramas, stones, peaks, tiles), and the goals left open."""

from typing import Final

from bots.search.backpack import Appraiser, Load, Target, appraiser, effort
from bots.search.outlook import TALL_STONE_BONUS, Outlook
from bots.search.packed import Bundle, covers
from bots.search.situation import NO_STONE, Panorama, Summit
from bots.search.trails import FAR, RIDING_CARD_BITS, Edge
from games.engine.cards import EXTRA_PEAK, POINTS_FOR, TALL_STONE
from games.engine.rules.scoring import TALL_STONE_FROM
from games.engine.things import BASIC_GOODS, CONDITIONS_NEEDED, PANORAMA_LEVELS, ROCK, TERRAINS

FURTHER_DRAW: Final = 0.6  # the share kept by each further campfire draw of one plan


class Progress:
    """Shared by all positions that have taken the same steps. `climbed`, `built` and `cells` are bit sets."""

    def __init__(
        self, level: int, stones: tuple[int, ...], climbed: int, built: int, cells: int, bags: Appraiser
    ) -> None:
        self.level = level
        self.stones = stones
        self.climbed = climbed
        self.built = built
        self.cells = cells
        self.bags = bags
        self.number = 0
        self.value = 0.0
        self.ends_game = False
        self.tiles_placed = 0
        self.peaks_added = [0] * len(TERRAINS)
        self.draw = 0.0
        self.goals: list[Goal] = []
        self.pulls: dict[int, float] = {}


class Goal:
    __slots__ = ("cost", "field", "steps", "worth")

    def __init__(self, worth: float, steps: list[int], field: int = -1, cost: int = 0) -> None:
        self.worth = worth
        self.steps = steps
        self.field = field
        self.cost = cost


class Prospects:
    """Values the lasting steps, and draws a hiker towards the next ones."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.situation = situation = outlook.situation
        self.weights = outlook.weights
        self.me = outlook.me
        self.spots = situation.trails.spots
        self.offers = [self._offered(level) for level in range(PANORAMA_LEVELS)]
        self._rate = sum(card[2] for card in situation.face_down) / max(
            1.0, sum(effort(card[0]) for card in situation.face_down)
        )
        self._beyond_points = [self._prize(offers[0]) - offers[0][2] for offers in self.offers]
        self._rival_out_of_stones = any(not rival.stones for _, rival in outlook.rivals)
        self._rival_has_panoramas = any(rival.level == PANORAMA_LEVELS for _, rival in outlook.rivals)
        self._scoring = sum(
            1 << basic + BASIC_GOODS
            for basic in range(BASIC_GOODS)
            if POINTS_FOR[basic + BASIC_GOODS] in self.me.campfires
        )
        self._typical = [self._typical_summit(terrain) for terrain in range(len(TERRAINS))]
        self._typical_draws = [
            sum([_draw_share(peak.reward.draws) for peak in unseen]) / max(1, len(unseen))
            for unseen in situation.unseen_summits
        ]
        self._builders = [field for field, spot in enumerate(self.spots) if spot.peak_cost and spot.sites]
        self._site_fields = [field for field, spot in enumerate(self.spots) if spot.free_site]
        self._stone_kept = {size: outlook.stone_kept(size) for size in self.me.stones}
        self._stone_gains: dict[int, list[tuple[int, float, float]]] = {}
        self._known: dict[tuple[int, tuple[int, ...], int, int, int], Progress] = {}
        self._twins: dict[tuple[tuple[int, ...], int, int, int], list[Progress]] = {}
        self._bicycle = self.me.cards & RIDING_CARD_BITS > 0
        self._fetches: dict[int, list[int]] = {}
        self._appraisers: dict[int, Appraiser] = {}
        self._missing = [min(self.weights.site_missing, 0.95) ** goods for goods in range(13)]
        self.start = self.progress(self.me.level, self.me.stones, 0, 0, 0)

    def progress(self, level: int, stones: tuple[int, ...], climbed: int, built: int, cells: int) -> Progress:
        key = (level, stones, climbed, built, cells)
        progress = self._known.get(key)
        if progress is None:
            progress = self._known[key] = Progress(level, stones, climbed, built, cells, self._bags(level))
            progress.number = len(self._known)
            self._appraise(progress)
        return progress

    def pull(self, progress: Progress, load: Load, field: int) -> float:
        """Credit for being near the best goal, and near the goods that the next panorama needs."""
        closeness = self.outlook.closeness
        best = 0.0
        for goal in progress.goals:
            if goal.worth <= best:
                break
            worth = goal.worth * closeness[goal.steps[field]]
            if worth > best and goal.cost:
                missing, fetch = load.gap(goal.cost)
                if missing:
                    detour = self._steps_for(fetch, goal.field)[field]
                    worth = goal.worth * closeness[detour] * self._missing[missing if missing < 12 else 12]
            if worth > best:
                best = worth
        nearest = 0.0
        for good in load.wanted:
            worth = closeness[self._steps_for(good, -1)[field]] * (3.0 if good < BASIC_GOODS else 4.5)
            if worth > nearest:
                nearest = worth
        return best + nearest * (self.weights.source_pull + self.outlook.urgency * 0.8)

    def _steps_for(self, good: int, then: int) -> list[int]:
        """The steps to fetch a good: from where it lies, once the bank has run out."""
        steps = self._fetches.get(then * 8 + good)
        if steps is None:
            situation = self.situation
            sources = situation.trails.sources(good)
            if not situation.bank_goods >> 8 * good & 255:
                sources = tuple(
                    [field for field, goods in situation.dropped.items() if goods >> 8 * good & 255]
                )
            steps = self._fetches[then * 8 + good] = situation.trails.steps_to_use(
                sources, then, self._bicycle
            )
        return steps

    def summit(self, field: int) -> Summit:
        """The peak on a field; a typical one, if the plan itself puts it there."""
        return self.situation.summits.get(field) or self._typical[self.spots[field].terrain]

    def stone_gains(self, field: int) -> list[tuple[int, float, float]]:
        """For each stone that fits on a peak: its size, its points, and its credit for blocking."""
        gains = self._stone_gains.get(field)
        if gains is None:
            gains = self._stone_gains[field] = []
            summit = self.summit(field)
            for size in sorted(self._stone_kept):
                if size < summit.top and self.situation.seat not in summit.climbed_by:
                    points = size * summit.value
                    if size == TALL_STONE_FROM and TALL_STONE in self.me.campfires:
                        points += TALL_STONE_BONUS * max(0.0, summit.value - self.me.best_tall)
                    gains.append((size, points, self.outlook.blocking(field, summit, size)))
        return gains

    def draws(self, progress: Progress, field: int) -> float:
        """The worth of a peak's campfire cards. For an unseen peak, its chance of having them."""
        summit = self.situation.summits.get(field)
        if summit is not None:
            return progress.draw * _draw_share(summit.reward.draws)
        return progress.draw * self._typical_draws[self.spots[field].terrain]

    def stone_profit(self, progress: Progress, field: int) -> float:
        """The most that a stone on this peak brings beyond keeping the stone; 0 if none fits."""
        best = -1e9
        for size, points, _ in self.stone_gains(field):
            if size in progress.stones:
                best = max(best, points - self._stone_kept[size])
        return max(0.0, best + self.draws(progress, field) + 1.0)

    def climbing(self, progress: Progress, field: int, turn: int) -> float:
        """The credit for a stone placed here in `turn` turns: its campfire cards, and the race for it."""
        contest = self.outlook.patience * self.outlook.contest(field, turn)
        if field not in self.situation.summits:
            contest *= 0.5
        return self.draws(progress, field) + contest * self.stone_profit(progress, field)

    def with_stone(self, progress: Progress, field: int, size: int) -> Progress:
        place = progress.stones.index(size)
        stones = progress.stones[:place] + progress.stones[place + 1 :]
        return self.progress(
            progress.level, stones, progress.climbed | 1 << field, progress.built, progress.cells
        )

    def with_peak(self, progress: Progress, site: int) -> Progress:
        built = progress.built | 1 << site
        return self.progress(progress.level, progress.stones, progress.climbed, built, progress.cells)

    def with_tile(self, progress: Progress, edge: Edge) -> Progress:
        cells = progress.cells | 1 << edge.number
        return self.progress(progress.level, progress.stones, progress.climbed, progress.built, cells)

    def with_panorama(self, progress: Progress) -> Progress:
        return self.progress(
            progress.level + 1, progress.stones, progress.climbed, progress.built, progress.cells
        )

    def next_badge(self, progress: Progress, terrain: int) -> int:
        """Its points; -1 if no peak of that terrain is left."""
        badges = self.situation.badges[terrain]
        added = progress.peaks_added[terrain]
        return badges[added] if added < len(badges) else -1

    def badge_credit(self, field: int, badge: int, turn: int) -> float:
        return badge * (self.weights.badge_taken + 0.5 * self.outlook.contest(field, turn))

    def gift(self, site: int, turn: int) -> float:
        """What a new peak may hand to a rival."""
        arrival = self.outlook.rival_arrival(site)
        threat = 1.0 / arrival if turn == 0 else 0.7 / max(1.5, arrival - 0.3 * turn)
        return self.weights.gift * self.outlook.patience * threat * self.summit(site).value

    def exploring(self, progress: Progress, field: int, edge: Edge) -> float:
        """The credit for placing the next tile beyond this edge, while standing on `field`."""
        terrain = self.situation.tiles[progress.tiles_placed]
        steps = self.situation.trails.steps_to(edge.field)
        closeness = self.outlook.closeness
        rival = min(steps[hiker.field] for _, hiker in self.outlook.rivals)
        ahead = closeness[steps[field]] - closeness[rival]
        badge = max(0, self.next_badge(progress, terrain))
        return self._exploring(terrain) + self.weights.explore_first * badge * ahead * self.outlook.patience

    def _exploring(self, terrain: int) -> float:
        weights = self.weights
        worth = (weights.explore_forest, weights.explore_meadow, weights.explore_rock)[terrain]
        return worth - 2.0 + 10.0 * self.outlook.urgency

    def _prize(self, card: Panorama) -> float:
        """An early panorama is worth more than its points, as it opens the way to the later ones."""
        share = min(1.0, self.weights.panorama_effort) * self.outlook.panorama_chance
        worth = share * self._rate * effort(card[0]) + (1.0 - share) * card[2]
        return worth + self.weights.panorama_step * self.outlook.panorama_chance + 25.0 * self.outlook.urgency

    def _offered(self, level: int) -> list[Panorama]:
        """The panoramas that later turns can count on: not one that a rival is about to buy."""
        situation = self.situation
        offers = [
            card
            for card in situation.face_up[level]
            if not any(
                rival.level == level and covers(rival.goods, card[0]) for _, rival in self.outlook.rivals
            )
        ]
        if not offers and level <= self.me.level:
            offers = list(situation.face_up[level])
        if not offers or (level > self.me.level and situation.face_down[level] not in offers):
            offers.append(situation.face_down[level])
        return offers

    def _bags(self, level: int) -> Appraiser:
        if level in self._appraisers:
            return self._appraisers[level]
        targets: tuple[Target, ...] = ()
        after: Target = (0, 0.0)
        if level < PANORAMA_LEVELS:
            targets = tuple((card[0], self._prize(card)) for card in self.offers[level])
        if level + 1 < PANORAMA_LEVELS:
            card = self.offers[level + 1][0]
            after = (card[0], self._prize(card))
        bags = self._appraisers[level] = appraiser(
            self.weights, targets, after, self._scoring, self.outlook.patience, self.outlook.overdue
        )
        return bags

    def _typical_summit(self, terrain: int) -> Summit:
        unseen = self.situation.unseen_summits[terrain]
        count = max(1, len(unseen))
        endorphins = round(sum(peak.reward.endorphins + effort(peak.reward.goods) for peak in unseen) / count)
        return Summit(
            terrain, sum(peak.value for peak in unseen) / count, Bundle(0, endorphins), NO_STONE, frozenset()
        )

    def _appraise(self, progress: Progress) -> None:
        situation, outlook = self.situation, self.outlook
        peaks = list(situation.summits)
        for site in self._site_fields:
            if progress.built >> site & 1:
                progress.peaks_added[self.spots[site].terrain] += 1
                peaks.append(site)
        progress.tiles_placed = progress.cells.bit_count()
        progress.draw = outlook.draw
        for field in peaks:
            if progress.climbed >> field & 1 and (
                field not in situation.summits or self.summit(field).reward.draws
            ):
                progress.draw *= FURTHER_DRAW if field in situation.summits else 0.8
        progress.value = sum(self._stone_kept[size] for size in progress.stones)
        progress.value += 15.0 * outlook.urgency * progress.peaks_added[ROCK]
        for level in range(self.me.level, progress.level):
            progress.value += self._beyond_points[level]
        conditions = (
            progress.peaks_added[ROCK] >= situation.rock_peaks_missing,
            not progress.stones or self._rival_out_of_stones,
            progress.level == PANORAMA_LEVELS or self._rival_has_panoramas,
        )
        progress.ends_game = sum(conditions) >= CONDITIONS_NEEDED
        self._set_goals(progress, peaks)

    def _set_goals(self, progress: Progress, peaks: list[int]) -> None:
        """Goals, and their pulls, do not depend on which cells were explored, nor goals on panoramas."""
        tiles = self.situation.tiles
        terrain = tiles[progress.tiles_placed] if progress.tiles_placed < len(tiles) else -1
        twins = self._twins.setdefault((progress.stones, progress.climbed, progress.built, terrain), [])
        if twins:
            progress.goals = twins[0].goals
            for twin in twins:
                if twin.level == progress.level:
                    progress.pulls = twin.pulls
                    return
        else:
            self._add_stone_goals(progress, peaks)
            self._add_peak_goals(progress)
            if terrain >= 0:
                worth = 0.5 * (self._exploring(terrain) + 2.0)
                progress.goals.append(Goal(worth, self.situation.trails.steps_to_frontier()))
            progress.goals.sort(key=_worth, reverse=True)
        twins.append(progress)

    def _add_stone_goals(self, progress: Progress, peaks: list[int]) -> None:
        for field in peaks:
            if progress.stones and not progress.climbed >> field & 1:
                self._add_goal(
                    progress, field, self.weights.stone_pull * self.stone_profit(progress, field), 0
                )

    def _add_peak_goals(self, progress: Progress) -> None:
        weights = self.weights
        for field in self._builders:
            spot = self.spots[field]
            badge = self.next_badge(progress, spot.terrain)
            free = [site for site in spot.sites if not progress.built >> site & 1]
            if badge < 0 or not free or spot.peak_cost is None:
                continue
            worth = badge * (1.0 + weights.badge_taken) - weights.basic_good * effort(spot.peak_cost.goods)
            if len(free) > 1:
                worth += badge if EXTRA_PEAK in self.me.campfires else 0.4 * worth
            if progress.stones:
                worth += weights.site_stone * self.stone_profit(progress, free[0])
            if spot.terrain == ROCK:
                worth += 15.0 * self.outlook.urgency
            self._add_goal(progress, field, weights.site_pull * worth, spot.peak_cost.goods)

    def _add_goal(self, progress: Progress, field: int, worth: float, cost: int) -> None:
        steps = self.situation.trails.steps_to_use((field,), -1, self._bicycle)
        if worth > 0.0 and steps[self.me.field] < FAR and field not in self.situation.trails.pawns:
            turns = min(6, steps[self.me.field] // 2)
            worth *= 1.0 + self.outlook.patience * self.outlook.contest(field, turns)
            progress.goals.append(Goal(worth, steps, field, cost))


def _worth(goal: Goal) -> float:
    return goal.worth


def _draw_share(draws: int) -> float:
    return (1.0 - FURTHER_DRAW**draws) / (1.0 - FURTHER_DRAW)
