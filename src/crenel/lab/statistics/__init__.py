"""Sums games up as estimates with confidence intervals."""
