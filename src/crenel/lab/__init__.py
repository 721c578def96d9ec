"""Playtests by the thousand: reports, comparisons and tuning. It needs the `lab` extra."""
