"""Each package here is a bundle, downloaded when it is asked for: see `ui.browser.bundles`."""
