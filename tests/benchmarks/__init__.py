"""`./run bench`: every figure in docs/figures.md, as ratios within one run. Linux only."""
