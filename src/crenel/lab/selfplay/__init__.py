"""Makes the datasets of `crenel selfplay`. `crenel.envs.datasets` holds their format."""
