"""The parts that pages are made of. They show things, and hold no logic."""
