"""Arkadia for the terminal, the environments, the lab and the coach."""
