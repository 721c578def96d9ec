"""Arkadia, by Rüdiger Dorn: enclose buildings for seals, whose prices the castle moves."""
