"""Squares, outlines and sets of squares."""
