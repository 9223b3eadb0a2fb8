"""From the written rules to the tree, and from the tree to steps that run."""
