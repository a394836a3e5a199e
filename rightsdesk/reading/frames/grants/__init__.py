"""The words of the grant itself, to be compared with the deal summary."""
