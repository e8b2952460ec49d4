"""The teacher's page: notes, homework, packs and marking."""
