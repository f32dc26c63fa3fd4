"""Starts the browser, without the parts of it that no test looks at."""

from tests.programs import chromium_path

UNWANTED_FEATURES = (
    # Each new window would otherwise build its address bar's pop-ups in a process of their own.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so these are repeated from it.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)


def launch(browser_type, *flags):
    lean = ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"]
    return browser_type.launch(executable_path=chromium_path(), args=[*lean, *flags])
