"""Every route about players, as a method and a path under /api."""

from cardnight.server.routes import devices, listings, pairings, players, progress

ROUTES = [
    (method, route.path.removeprefix("/api/"))
    for module in (players, devices, progress, pairings, listings)
    for route in module.ROUTES
    for method in sorted(route.methods - {"HEAD"})
]
