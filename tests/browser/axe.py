"""Accessibility checks, by the axe-core that the package axe-playwright-python bundles."""

from axe_playwright_python.base import AXE_SCRIPT

# Colours that are still fading in would be judged at half strength, so motion is ended first.
CHECK_BOTH_THEMES = """async () => {
    const root = document.documentElement;
    const chosen = root.getAttribute("data-theme");
    const findings = [];
    for (const theme of ["light", "dark"]) {
        root.dataset.theme = theme;
        for (const motion of document.getAnimations()) {
            if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
        }
        // The second theme changes nothing but colours.
        const only = theme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] };
        const options = { resultTypes: ["violations"], preload: false, ...only };
        const { violations } = await axe.run(options);
        for (const { id, impact, nodes } of violations) {
            if (impact !== "serious" && impact !== "critical") continue;
            for (const { target, failureSummary } of nodes) {
                findings.push(`${theme}: ${id}: ${target}: ${failureSummary}`);
            }
        }
    }
    if (chosen === null) root.removeAttribute("data-theme");
    else root.dataset.theme = chosen;
    return findings;
}"""


def assert_accessible(page):
    """Fails if axe finds anything serious or critical, in the light theme or the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")  # unlike a script tag, the CSP allows this
    findings = page.evaluate(CHECK_BOTH_THEMES)
    assert not findings, "\n".join(findings)
