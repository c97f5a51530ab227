"""Benchmarks of the page in Chromium. docs/performance.md has their figures."""
