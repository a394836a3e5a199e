"""The parts of the Check page. Each takes a checked request, so other pages can use them too."""
