"""The Swiss system at tables of two to four: points, standings and pairing. No I/O."""
