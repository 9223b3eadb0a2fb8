"""What a pack does: the tree of its rules, their types, and the compiler that turns them into steps."""
