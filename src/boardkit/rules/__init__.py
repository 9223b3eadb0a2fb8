"""What a pack does: the tree of its rules, their types, and the questions that tools ask of them."""
