"""A summary's numbers as plain statements. None says more than its interval supports."""
