"""The service's speed over HTTP on loopback, as ratios within one run. See docs/performance.md."""
