"""Setting and marking homework, packs and plans, and the panels for them."""
