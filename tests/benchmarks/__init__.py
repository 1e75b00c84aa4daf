"""`make benchmark` runs all the parts, and `make benchmark PARTS=speed` one."""
