"""Panel, its adapter, and the panels that lessons and races share. They hold no rules."""
