"""What `junk-rules test` does: scenarios, random games under the invariants, the search for leaks, and coverage."""
