"""A trend small enough for a table's cell."""

from liftreport.formats.theme import RED, Theme
from liftreport.overview.rows import Point

WIDTH, HEIGHT, MARGIN = 90, 30, 3.5


def sparkline(points: list[Point], theme: Theme) -> str:
    """SVG. The scale holds the whole likely range, so that chance does not look like a slope."""
    estimates = [point.estimate for point in points]
    values = [each.value or 0.0 for each in estimates]
    lows = [value if each.low is None else each.low for each, value in zip(estimates, values, strict=True)]
    highs = [value if each.high is None else each.high for each, value in zip(estimates, values, strict=True)]
    middle, extent = (max(highs) + min(lows)) / 2, max(max(highs) - min(lows), abs(values[-1]) / 4) or 1.0

    def spots(figures: list[float]) -> list[tuple[float, float]]:
        step, scale = (WIDTH - 2 * MARGIN) / (len(figures) - 1), (HEIGHT - 2 * MARGIN) / extent
        return [(MARGIN + place * step, HEIGHT / 2 - (each - middle) * scale) for place, each in enumerate(figures)]

    def path(corners: list[tuple[float, float]]) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)

    line, band = spots(values), spots(lows) + spots(highs)[::-1]
    dots = [
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.4" fill="{theme.accent if point.passed else RED}"/>'
        for point, (x, y) in zip(points, line, strict=True)
        if point is points[-1] or not point.passed
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}">'
        f'<polygon points="{path(band)}" fill="{theme.wash}"/>'
        f'<polyline points="{path(line)}" fill="none" stroke="{theme.accent}" stroke-width="1.5" '
        f'stroke-linejoin="round"/>{"".join(dots)}</svg>'
    )
