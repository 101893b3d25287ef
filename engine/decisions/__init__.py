"""Decision trees, folded back by expected utility."""
