"""The designer's lab: what does a change of rules do? `konigsberg lab` is its interface."""
