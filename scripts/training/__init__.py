"""The parts of `train_bots.py`."""
