"""English names and rule texts, marked so that Django's makemessages collects them."""


def gettext_noop(message: str) -> str:
    return message


NAMES: dict[str, str] = {
    "mushroom": gettext_noop("mushroom"),
    "berry": gettext_noop("berry"),
    "herb": gettext_noop("herb"),
    "basket": gettext_noop("basket"),
    "jar": gettext_noop("jar"),
    "pouch": gettext_noop("pouch"),
    "endorphin": gettext_noop("endorphin"),
    "campfire": gettext_noop("campfire card"),
    "forest": gettext_noop("forest"),
    "meadow": gettext_noop("meadow"),
    "rock": gettext_noop("rock"),
    "walk": gettext_noop("Walk"),
    "march": gettext_noop("March"),
    "discovery": gettext_noop("Discovery"),
    "learning": gettext_noop("Learning"),
    "camp": gettext_noop("Camp"),
    "sightseeing": gettext_noop("Sightseeing"),
    "run": gettext_noop("Run"),
    "shortcut": gettext_noop("Shortcut"),
    "bicycle": gettext_noop("Bicycle"),
    "paraglider": gettext_noop("Paraglider"),
    "small_harvest": gettext_noop("Small Harvest"),
    "big_harvest": gettext_noop("Big Harvest"),
    "mushroom_basket": gettext_noop("Basket of Mushrooms"),
    "berry_jar": gettext_noop("Jar of Berries"),
    "herb_pouch": gettext_noop("Pouch of Herbs"),
    "lookout": gettext_noop("Lookout"),
    "extra_mushroom": gettext_noop("Extra Mushroom"),
    "extra_berry": gettext_noop("Extra Berry"),
    "extra_herb": gettext_noop("Extra Herb"),
    "extra_peak": gettext_noop("Extra Peak"),
    "tall_stone": gettext_noop("Tall Stone"),
    "basket_points": gettext_noop("Points for Baskets"),
    "jar_points": gettext_noop("Points for Jars"),
    "pouch_points": gettext_noop("Points for Pouches"),
    "endorphin_points": gettext_noop("Points for Endorphins"),
}

TEXTS: dict[str, str] = {
    "walk": gettext_noop("Take one step along a path."),
    "march": gettext_noop("Take exactly two steps along paths."),
    "discovery": gettext_noop(
        "Lay the next terrain tile beside yours and take the goods where the two meet, "
        "or sell mushrooms, berries and herbs for 1 endorphin each."
    ),
    "learning": gettext_noop(
        "Buy one card from the market, or retire bought cards from your hand for 2 endorphins each."
    ),
    "camp": gettext_noop(
        "Take 2 endorphins or buy your next panorama. Then all your played cards return to your hand."
    ),
    "sightseeing": gettext_noop("Take one or two steps along paths."),
    "run": gettext_noop("Take exactly four steps along paths."),
    "shortcut": gettext_noop("Step to a free field just north, south, east or west. No path is needed."),
    "bicycle": gettext_noop("Ride to any free bicycle field."),
    "paraglider": gettext_noop(
        "Fly down to a free field that gives endorphins: from rock to meadow or forest, "
        "from meadow to forest."
    ),
    "small_harvest": gettext_noop("Take a mushroom, berry or herb. Another one is left on your field."),
    "big_harvest": gettext_noop(
        "Twice, take a mushroom, berry or herb. Each time another one is left on your field."
    ),
    "mushroom_basket": gettext_noop(
        "Turn 2 mushrooms into a basket, as often as you like. Each time another is left on your field."
    ),
    "berry_jar": gettext_noop(
        "Turn 2 berries into a jar, as often as you like. Each time another is left on your field."
    ),
    "herb_pouch": gettext_noop(
        "Turn 2 herbs into a pouch, as often as you like. Each time another is left on your field."
    ),
    "lookout": gettext_noop("Deal a fresh market. You may then buy one card from it."),
    "extra_mushroom": gettext_noop("Every action that brings you mushrooms brings one more."),
    "extra_berry": gettext_noop("Every action that brings you berries brings one more."),
    "extra_herb": gettext_noop("Every action that brings you herbs brings one more."),
    "extra_peak": gettext_noop(
        "Each peak that you pay for is followed by a free one on the same tile, badge included."
    ),
    "tall_stone": gettext_noop("Your best-placed ×3 stone scores as a ×5."),
    "basket_points": gettext_noop("Each basket in your backpack scores 5 points."),
    "jar_points": gettext_noop("Each jar in your backpack scores 5 points."),
    "pouch_points": gettext_noop("Each pouch in your backpack scores 5 points."),
    "endorphin_points": gettext_noop("Each of your endorphins scores 1 point."),
}
