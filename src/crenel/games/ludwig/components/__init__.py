"""The components file, its schema, and how it becomes the Config."""
